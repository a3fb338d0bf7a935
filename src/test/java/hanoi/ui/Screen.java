package hanoi.ui;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.WindowEvent;
import java.util.stream.Stream;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.agent.ByteBuddyAgent;
import net.bytebuddy.dynamic.loading.ClassReloadingStrategy;
import net.bytebuddy.implementation.Implementation;
import net.bytebuddy.implementation.StubMethod;
import net.bytebuddy.matcher.ElementMatchers;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Before the window's tests: binds AWT to its headless native library, then installs Caciocavallo. */
public final class Screen implements LauncherSessionListener {
    private static boolean done;

    @Override
    public void launcherSessionOpened(LauncherSession session) {
        if (done || !Boolean.getBoolean("inMemoryScreen")) {
            return;
        }
        done = true;
        try {
            System.setProperty("java.awt.headless", "true");
            for (String c : ("Component Container Window Frame Dialog Insets Font Cursor AWTEvent Event "
                            + "KeyboardFocusManager event.InputEvent event.KeyEvent event.MouseEvent")
                    .split(" ", -1)) {
                Class.forName("java.awt." + c);
            }
            System.setProperty("java.awt.headless", "false");
            var headless = java.awt.GraphicsEnvironment.class.getDeclaredField("headless");
            headless.setAccessible(true);
            headless.set(null, false);
            ByteBuddyAgent.install();
            stub("java.awt.AWTEvent", "nativeSetSource");
            stub("sun.awt.SunToolkit", "closeSplashScreen");
            Class.forName("com.github.caciocavallosilano.cacio.ctc.junit.CacioExtension");
            Toolkit.getDefaultToolkit().addAWTEventListener(Screen::activateNextWindow, AWTEvent.WINDOW_EVENT_MASK);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * When the focused window closes, a window manager activates the one below it. Caciocavallo fails to do that about
     * once in 200 times. This acts only when a window closes, so a focus that the product loses stays lost.
     */
    private static void activateNextWindow(AWTEvent event) {
        if (event.getID() != WindowEvent.WINDOW_CLOSED) {
            return;
        }
        Window focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow();
        if (focused == null || !focused.isShowing()) {
            Stream.of(Window.getWindows())
                    .filter(window -> window.isShowing() && window.isFocusableWindow())
                    .reduce((older, newer) -> newer)
                    .map(Window::getMostRecentFocusOwner)
                    .ifPresent(Component::requestFocus);
        }
    }

    private static void stub(String type, String method) throws ClassNotFoundException {
        new ByteBuddy()
                .with(Implementation.Context.Disabled.Factory.INSTANCE)
                .redefine(Class.forName(type, false, null))
                .method(ElementMatchers.named(method))
                .intercept(StubMethod.INSTANCE)
                .make()
                .load(null, ClassReloadingStrategy.fromInstalledAgent());
    }
}
