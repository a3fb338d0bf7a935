package hanoi.ui;

import com.formdev.flatlaf.util.SystemInfo;
import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.subject.Subject;
import hanoi.trace.Position;
import hanoi.ui.look.AppIcon;
import hanoi.ui.look.Look;
import hanoi.ui.settings.Settings;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Taskbar;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Opens the window, where there is a display to open it on. */
public final class Launcher {
    private Launcher() {}

    /** Opens the window, or returns false if there is no display. The given theme and zoom are not saved. */
    public static boolean open(
            Subject subject, Position position, Optional<Theme> theme, OptionalInt zoomPercent, Consumer<String> warn) {
        // macOS reads these when AWT starts, and other systems ignore them.
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Hanoi");
        System.setProperty("apple.awt.application.appearance", "system");

        if (!hasDisplay()) {
            return false;
        }
        StartUp.begin();
        Settings settings = Settings.ofUser(warn);
        // Cmd+Q and Ctrl+C end the program without closing the window.
        Runtime.getRuntime().addShutdownHook(new Thread(settings::save));
        SwingUtilities.invokeLater(() -> {
            Look.install(
                    theme.orElse(settings.theme()),
                    new Zoom(zoomPercent.orElse(settings.zoom().percent())));
            HanoiFrame frame = new HanoiFrame(settings);
            frame.showUncaughtErrors();
            frame.open(new Visualizer(subject, position, settings));
            if (SystemInfo.isMacOS
                    && Taskbar.isTaskbarSupported()
                    && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
                Taskbar.getTaskbar().setIconImage(AppIcon.sized(512));
            }
        });

        return true;
    }

    private static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError unreachable) {
            // DISPLAY names a server that is not there, or this Java has no graphics library.
            return false;
        }
    }
}
