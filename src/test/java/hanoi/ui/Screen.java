package hanoi.ui;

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
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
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
