package hanoi.recorder.child.screen;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.values.ObjectTypes;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Graphics;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.WindowListener;
import java.lang.reflect.Method;
import javax.swing.JMenuBar;
import org.jspecify.annotations.Nullable;

/** Takes the place of AWT's frames, applets, panels and canvases. Its public methods are those that programs call on them. */
@SuppressWarnings({"serial", "this-escape"}) // As in Pane.
public class Window extends Pane {
    /** For a program that asks for no size. */
    static final Dimension USUAL_SIZE = new Dimension(800, 600);

    /** Takes the place of {@code Applet}, {@code Panel} and {@code Canvas}. */
    public static class Panel extends Window {
        public Panel() {
            this(new FlowLayout());
        }

        public Panel(LayoutManager layout) {
            setLayout(layout);
        }

        /** An empty one asks for the size that it has. */
        @Override
        public Dimension getPreferredSize() {
            return isPreferredSizeSet() || getComponentCount() > 0 ? super.getPreferredSize() : getSize();
        }
    }

    /** Takes the place of {@code JFrame} and {@code JApplet}. */
    public static class SwingFrame extends Window {
        public SwingFrame() {
            setBackground(SWING_GREY);
        }

        public SwingFrame(String title) {
            this();
        }

        @Override
        public void paint(Graphics graphics) {
            clear(graphics);
            paintChildren(graphics);
        }
    }

    volatile boolean needsPainting = true;
    private boolean isShown;
    private @Nullable Container content;
    private @Nullable RecordingGraphics graphics;

    public Window() {
        super(new BorderLayout());
        setBackground(Color.WHITE);
        setForeground(Color.BLACK);
    }

    public Window(String title) {
        this();
    }

    public Container getContentPane() {
        return content == null ? this : content;
    }

    public void setContentPane(Container next) {
        content = null;
        removeAll();
        setLayout(new BorderLayout());
        add(next);
        content = next;
    }

    @Override
    protected void addImpl(Component child, @Nullable Object constraints, int index) {
        if (content == null) {
            super.addImpl(child, constraints, index);
        } else {
            content.add(child, constraints, index);
        }
    }

    @Override
    public void setLayout(@Nullable LayoutManager layout) {
        if (content == null) {
            super.setLayout(layout);
        } else {
            content.setLayout(layout);
        }
    }

    public void pack() {
        setSize(getPreferredSize());
    }

    public void setExtendedState(int state) {
        if (state == java.awt.Frame.MAXIMIZED_BOTH) {
            setSize(ScreenCalls.getScreenSize(null));
        }
    }

    public @Nullable String getParameter(String name) {
        return null;
    }

    @Override
    public void setVisible(boolean visible) {
        if (visible && !isShown && getParent() == null) {
            isShown = true;
            Screen.get().windows.add(this::paintIfNeeded);
            layOut(this);
        }
    }

    @Override
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public void show() {
        setVisible(true);
    }

    /** AWT calls no {@code paintComponent}. */
    @Override
    public void paint(Graphics graphics) {
        paintChildren(graphics);
    }

    /** The system clears a window before it is painted. */
    @Override
    final void paintWhole(Graphics graphics) {
        clear(graphics);
        super.paintWhole(graphics);
    }

    private void paintIfNeeded() {
        Page shown = Screen.get().page;
        // A typed call has drawn on a canvas of its own, which must stay on show.
        boolean isCovered = shown != null && !shown.isOfAWindow;
        if (needsPainting && !isCovered) {
            layOut(this);
            Rectangle painted = paintedAreaOf(this);
            if (!painted.isEmpty()) {
                paintWhole(newPage(painted).create());
            }
            needsPainting = false;
        }
    }

    /** For a program that draws without waiting for {@code paint}. Null if the window is not shown, as in AWT. */
    final @Nullable Graphics graphicsFor(Component part) {
        if (!isShown) {
            return null;
        }
        if (graphics == null) {
            layOut(this);
            paintWhole(newPage(new Rectangle(getSize())).create());
            needsPainting = false;
        }
        Rectangle place = new Rectangle(part.getSize());
        for (Component at = part; !equals(at); at = at.getParent()) {
            place.translate(at.getX(), at.getY());
        }
        return requireNonNull(graphics).create(place.x, place.y, place.width, place.height);
    }

    private RecordingGraphics newPage(Rectangle area) {
        RecordingGraphics made =
                new RecordingGraphics(new Page(area.width, area.height, getBackground(), true), getBackground());
        made.translate(-area.x, -area.y);
        graphics = made;
        return made;
    }

    private static void layOut(Container container) {
        if (container.getParent() == null && (container.getWidth() <= 0 || container.getHeight() <= 0)) {
            container.setSize(USUAL_SIZE);
        }
        container.doLayout();
        for (Component child : container.getComponents()) {
            if (child instanceof Container inner) {
                layOut(inner);
            }
        }
    }

    /** The box around the parts that the program paints itself. The rest has buttons and text boxes, which we do not show. */
    private static Rectangle paintedAreaOf(Component component) {
        Rectangle all = new Rectangle(component.getSize());
        if (paintsItself(component)) {
            return all;
        }
        Rectangle painted = new Rectangle(0, 0, -1, -1);
        for (Component child : component instanceof Container parent ? parent.getComponents() : new Component[0]) {
            Rectangle inner = paintedAreaOf(child);
            if (child.isVisible() && !inner.isEmpty()) {
                inner.translate(child.getX(), child.getY());
                painted.add(inner);
            }
        }
        return painted.intersection(all);
    }

    static boolean paintsItself(Component component) {
        for (Class<?> type = component.getClass(); !ObjectTypes.isJdkClass(type); type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals("paint") || method.getName().equals("paintComponent")) {
                    return true;
                }
            }
        }
        return false;
    }

    public void setTitle(String title) {}

    public void setResizable(boolean resizable) {}

    public void setUndecorated(boolean undecorated) {}

    public void setAlwaysOnTop(boolean onTop) {}

    public void setDefaultCloseOperation(int operation) {}

    public void setLocationRelativeTo(@Nullable Component other) {}

    public void setLocationByPlatform(boolean byPlatform) {}

    public void setJMenuBar(JMenuBar bar) {}

    public void addWindowListener(WindowListener listener) {}

    public void showStatus(String text) {}

    public void toFront() {}

    public void dispose() {}

    public void init() {}

    public void start() {}

    public void stop() {}

    public void destroy() {}
}
