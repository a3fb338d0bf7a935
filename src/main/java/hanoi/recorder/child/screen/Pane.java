package hanoi.recorder.child.screen;

import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@link JPanel}. It paints its background and the panes inside it, but no button and no text box. */
@SuppressWarnings({"serial", "this-escape"
}) // It is never stored, and only JPanel's own setters run before a subclass is made.
public class Pane extends JPanel {
    static final Color SWING_GREY = new Color(238, 238, 238);

    /** Takes the place of {@code JComponent}, which has no background. */
    public static class Bare extends Pane {
        public Bare() {
            super(null);
            setOpaque(false);
        }
    }

    /** The page that it has cleared, while it is being painted. */
    private @Nullable Page cleared;

    public Pane() {
        this(new FlowLayout());
    }

    public Pane(boolean isBuffered) {
        this();
    }

    public Pane(@Nullable LayoutManager layout, boolean isBuffered) {
        this(layout);
    }

    public Pane(@Nullable LayoutManager layout) {
        super(layout, false);
        setOpaque(true);
        super.setBackground(SWING_GREY);
        setForeground(new Color(51, 51, 51));
        setFont(new Font(Font.DIALOG, Font.PLAIN, 12));
    }

    /** It needs no look and feel, which is slow to load. */
    @Override
    public void updateUI() {}

    @Override
    public void revalidate() {}

    @Override
    public void repaint(long delay, int x, int y, int width, int height) {
        Window window = window();
        if (window != null) {
            window.needsPainting = true;
        }
    }

    @Override
    public void paintImmediately(int x, int y, int width, int height) {
        repaint();
        Screen.catchUp();
    }

    /** Swing would paint a second time, with the new colour. We change the first picture, so that the calls are made once. */
    @Override
    public void setBackground(Color colour) {
        super.setBackground(colour);
        if (cleared != null) {
            cleared.recolour(colour);
        }
    }

    @Override
    public @Nullable Graphics getGraphics() {
        Window window = window();
        return window == null ? null : window.graphicsFor(this);
    }

    @Override
    public Image createImage(int width, int height) {
        throw Screen.lacks("createImage");
    }

    @Override
    public void paint(Graphics graphics) {
        paintComponent(graphics.create());
        paintChildren(graphics);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (isOpaque()) {
            clear(graphics);
        }
    }

    @Override
    protected void paintChildren(Graphics graphics) {
        paintInside(this, graphics);
    }

    final void clear(Graphics graphics) {
        if (graphics instanceof RecordingGraphics recording
                && recording.clear(new Rectangle(getSize()), getBackground())) {
            cleared = recording.page;
        }
    }

    /** Paints it as its window would. */
    void paintWhole(Graphics graphics) {
        graphics.setColor(getForeground());
        graphics.setFont(getFont());
        ((Graphics2D) graphics).setBackground(getBackground());
        paint(graphics);
        cleared = null;
    }

    private static void paintInside(Container parent, Graphics graphics) {
        for (int i = parent.getComponentCount() - 1; i >= 0; i--) {
            Component child = parent.getComponent(i);
            if (child.isVisible() && child.getWidth() > 0 && child.getHeight() > 0) {
                Graphics inner = graphics.create(child.getX(), child.getY(), child.getWidth(), child.getHeight());
                if (child instanceof Pane pane) {
                    pane.paintWhole(inner);
                } else if (Window.paintsItself(child)) {
                    throw Screen.lacks(
                            "drawing on a " + child.getClass().getSuperclass().getSimpleName());
                } else if (child instanceof Container container) {
                    paintInside(container, inner);
                }
            }
        }
    }

    private @Nullable Window window() {
        Container top = this;
        while (top.getParent() != null) {
            top = top.getParent();
        }
        return top instanceof Window window ? window : null;
    }
}
