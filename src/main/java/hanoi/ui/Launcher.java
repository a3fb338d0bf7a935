package hanoi.ui;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.puzzle.Puzzle;
import hanoi.ui.widget.Look;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import javax.swing.SwingUtilities;

/** Opens the window, where there is a display to open it on. */
public final class Launcher {
    private Launcher() {}

    /** Answers false if there is no display. */
    public static boolean open(Puzzle puzzle, BigInteger step, Optional<Theme> theme, OptionalInt zoomPercent) {
        if (!hasDisplay()) {
            return false;
        }
        SwingUtilities.invokeLater(() -> {
            Look.install(theme.orElse(Theme.LIGHT), new Zoom(zoomPercent.orElse(Zoom.NORMAL.percent())));
            new HanoiFrame(new Visualizer(puzzle, step)).setVisible(true);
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
