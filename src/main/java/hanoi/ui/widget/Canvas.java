package hanoi.ui.widget;

import hanoi.draw.Surface;
import java.awt.Graphics;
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

    @Override
    protected final void paintComponent(Graphics graphics) {
        Look.paint(graphics, surface -> {
            draw(surface, Look.unscaled(getWidth()), Look.unscaled(getHeight()));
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
