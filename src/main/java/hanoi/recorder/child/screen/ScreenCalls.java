package hanoi.recorder.child.screen;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Toolkit;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** What a program calls in place of the methods that need a screen. */
public final class ScreenCalls {
    /** A class has a static field with this name if its source has an applet tag: the width times 65,536, plus the height. */
    public static final String APPLET_SIZE = "size$";

    private ScreenCalls() {}

    /** A new white canvas for one of the drawing libraries. */
    public static Graphics2D canvas(int width, int height) {
        return new RecordingGraphics(new Page(width, height, Color.WHITE, false), Color.WHITE);
    }

    /** A DrawingPanel's background lies behind all that has been drawn. */
    public static void recolour(Graphics2D graphics) {
        ((RecordingGraphics) graphics).page.recolour(graphics.getBackground());
    }

    public static Dimension getScreenSize(@Nullable Toolkit toolkit) {
        return new Dimension(1366, 768);
    }

    /** Text that is added to a window is the program's output. */
    public static void append(JTextArea area, String text) {
        System.out.print(text);
        area.append(text);
    }

    @SuppressWarnings("DoNotCallSuggester") // Only a program calls it.
    public static void start(javax.swing.Timer timer) {
        throw Screen.lacks("a running javax.swing.Timer");
    }

    public static void setLookAndFeel(String name) {}

    public static void setDefaultLookAndFeelDecorated(boolean isDecorated) {}

    /** Starts a class that has a paint method and no main, as a browser starts an applet. */
    public static void show(Method method, @Nullable Object made) throws ReflectiveOperationException {
        if (!(made instanceof Component component)) {
            method.setAccessible(true);
            method.invoke(made, canvas(Window.USUAL_SIZE.width, Window.USUAL_SIZE.height));
            return;
        }
        Dimension size = sizeOf(component);
        Window window = component instanceof Window own ? own : new Window.SwingFrame();
        if (!window.equals(component)) {
            window.add(component);
        }
        window.setSize(size);
        window.init();
        window.setVisible(true);
        window.start();
    }

    private static Dimension sizeOf(Component component) throws IllegalAccessException {
        for (Field field : component.getClass().getDeclaredFields()) {
            if (field.getName().equals(APPLET_SIZE)) {
                field.setAccessible(true);
                return new Dimension(field.getInt(null) >> 16, field.getInt(null) & 0xffff);
            }
        }
        if (component.getWidth() > 0 && component.getHeight() > 0) {
            return component.getSize();
        }
        Dimension preferred = component.getPreferredSize();
        // An empty panel asks for the 10 pixels of its margins.
        return preferred.width > 10 && preferred.height > 10 ? preferred : Window.USUAL_SIZE;
    }
}
