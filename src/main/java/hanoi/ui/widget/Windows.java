package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.time.Duration;
import javax.swing.JComponent;
import javax.swing.MenuSelectionManager;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Shows a second window. */
public final class Windows {
    private static final int FOCUS_POLL_MILLIS = 20;
    private static final Duration MAX_FOCUS_WAIT = Duration.ofMillis(400);

    private Windows() {}

    /** Shows a window over its owner, and no larger than it. It closes on Escape, and when its owner closes. */
    public static <W extends Window & RootPaneContainer> void showBeside(
            W window, JComponent content, Dimension size, JComponent owner, Runnable onClose) {
        Window main = SwingUtilities.getWindowAncestor(owner);
        WindowAdapter closer = new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                if (event.getWindow().equals(window)) {
                    window.dispose();
                }
            }

            @Override
            public void windowClosed(WindowEvent event) {
                // Full screen may close the main window only to show it again.
                if (!event.getWindow().isDisplayable()) {
                    main.removeWindowListener(this);
                    window.removeWindowListener(this);
                    window.dispose();
                    onClose.run();
                }
            }
        };
        main.addWindowListener(closer);
        window.addWindowListener(closer);
        window.getRootPane()
                .registerKeyboardAction(
                        event -> closeMenuOr(window), Keys.stroke("ESCAPE"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        window.setContentPane(content);
        window.setSize(
                Math.min(UIScale.scale(size.width), owner.getWidth()),
                Math.min(UIScale.scale(size.height), owner.getHeight()));
        window.setLocationRelativeTo(owner);
        window.setVisible(true);
    }

    /**
     * Runs the work once the owner's window has the focus back from a dialog that has just closed. A window that opened
     * sooner could lose the focus to the owner, and end up behind it. If the focus goes elsewhere, the work runs anyway.
     */
    public static void afterFocusReturns(Component owner, Runnable work) {
        Window window = SwingUtilities.getWindowAncestor(owner);
        long giveUp = System.nanoTime() + MAX_FOCUS_WAIT.toNanos();
        Timer timer = new Timer(FOCUS_POLL_MILLIS, null);
        timer.addActionListener(event -> {
            boolean isBack = window == null || window.getFocusOwner() != null;
            if (isBack || System.nanoTime() > giveUp) {
                timer.stop();
                work.run();
            }
        });
        timer.start();
    }

    /** Escape on the root pane hides the same key of an open menu. */
    private static void closeMenuOr(Window window) {
        MenuSelectionManager menus = MenuSelectionManager.defaultManager();
        if (menus.getSelectedPath().length > 0) {
            menus.clearSelectedPath();
        } else {
            window.dispose();
        }
    }
}
