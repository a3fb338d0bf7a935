package hanoi.ui.widget;

import hanoi.draw.Surface;
import hanoi.ui.look.Look;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;

/** A component that a painter fills. It can be reached by Tab, and shows when it has the focus. */
public abstract class Canvas extends JComponent implements Accessible {
    private final AccessibleRole role;

    @SuppressWarnings("this-escape") // the listener runs only once the component is on screen
    protected Canvas(AccessibleRole role) {
        this.role = role;
        setFocusable(true);
        Widgets.repaintOnFocus(this);
    }

    /** Draws on a surface of this size, before zoom. */
    protected abstract void draw(Surface surface, double width, double height);

    /** The extra scale of {@link #draw}, on top of the window's zoom. */
    public double scale() {
        return 1;
    }

    /** Draws on top, without the {@link #scale}. */
    protected void drawUnscaled(Surface surface, double width, double height) {}

    @Override
    protected final void paintComponent(Graphics graphics) {
        double width = Look.unscaled(getWidth());
        double height = Look.unscaled(getHeight());
        double scale = scale();
        Graphics2D scaled = (Graphics2D) graphics.create();
        scaled.scale(scale, scale);
        Look.paint(scaled, surface -> draw(surface, width / scale, height / scale));
        scaled.dispose();
        Look.paint(graphics, surface -> {
            drawUnscaled(surface, width, height);
            if (isFocusOwner()) {
                Look.markFocus(surface, new Rectangle(getSize()));
            }
        });
    }

    @Override
    public final AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJComponent() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return role;
                }
            };
        }
        return accessibleContext;
    }
}
