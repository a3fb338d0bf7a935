package hanoi.ui;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import hanoi.io.ErrorLog;
import hanoi.ui.look.AppIcon;
import hanoi.ui.settings.Settings;
import hanoi.ui.widget.Widgets;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import javax.swing.JFrame;
import javax.swing.JOptionPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The thin frame around the {@link Visualizer}. It remembers its size. */
final class HanoiFrame extends JFrame {
    private static final Dimension DEFAULT_SIZE = new Dimension(1440, 860);

    private static final Dimension MIN_SIZE = new Dimension(640, 480);

    private @Nullable Visualizer visualizer;

    HanoiFrame(Settings settings) {
        super("Hanoi");
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        setIconImages(AppIcon.allSizes());

        // The remembered size may come from a larger screen.
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension wanted = settings.windowSize().orElse(UIScale.scale(DEFAULT_SIZE));
        setMinimumSize(new Dimension(Math.min(MIN_SIZE.width, screen.width), Math.min(MIN_SIZE.height, screen.height)));
        setSize(
                Math.min(Math.max(wanted.width, MIN_SIZE.width), screen.width),
                Math.min(Math.max(wanted.height, MIN_SIZE.height), screen.height));
        setLocation(screen.x + (screen.width - getWidth()) / 2, screen.y + (screen.height - getHeight()) / 2);
        setExtendedState(settings.isMaximized() ? MAXIMIZED_BOTH : NORMAL);
        Widgets.onResize(this, () -> saveSize(settings));
        addWindowStateListener(event -> saveSize(settings));
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                saveSize(settings);
                if (mayClose()) {
                    dispose();
                }
            }
        });
    }

    /** Shows the frame with its panes, and then brings back a draft that was left open. */
    void open(Visualizer content) {
        setContent(content);
        // On macOS, Cmd+Q and logging out come this way. Asking elsewhere would load libraries for nothing.
        if (SystemInfo.isMacOS && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
            Desktop.getDesktop().setQuitHandler((event, response) -> {
                if (mayClose()) {
                    response.performQuit();
                } else {
                    response.cancelQuit();
                }
            });
        }
        // Cmd+Q and Ctrl+C end the program without closing the window.
        Runtime.getRuntime().addShutdownHook(new Thread(content.drafts()::flush));
        content.offerTheTourOnce();
        setVisible(true);
        SwingUtilities.invokeLater(content::restoreDraft);
    }

    /** Without this, a bug would be seen only on a console, which a double click does not open. */
    void showUncaughtErrors() {
        Thread.setDefaultUncaughtExceptionHandler((thread, problem) -> {
            String message = ErrorLog.messageFor(problem).text();
            SwingUtilities.invokeLater(() -> {
                if (visualizer == null) {
                    JOptionPane.showMessageDialog(null, Widgets.label(message));
                    dispose();
                } else {
                    visualizer.notice().show(message);
                }
            });
        });
    }

    void setContent(Visualizer content) {
        visualizer = content;

        setJMenuBar(content.menuBar());
        add(content);
    }

    private boolean mayClose() {
        return visualizer == null || visualizer.mayClose();
    }

    private void saveSize(Settings settings) {
        if (isShowing() && visualizer != null && !visualizer.isFullScreen()) {
            boolean maximized = (getExtendedState() & MAXIMIZED_BOTH) == MAXIMIZED_BOTH;
            settings.setMaximized(maximized);
            if (!maximized) {
                settings.setWindowSize(getSize());
            }
        }
    }
}
