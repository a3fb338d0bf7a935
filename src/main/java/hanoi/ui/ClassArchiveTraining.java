package hanoi.ui;

import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Runs an example, and builds and paints the window, without a display. The application's build runs it, to learn which classes and lambdas to archive. */
public final class ClassArchiveTraining {
    private ClassArchiveTraining() {}

    public static void main(String[] args) throws InterruptedException, InvocationTargetException {
        StartUp.begin();
        Subject.open(Example.FACTORIAL.submission(), RunOptions.DEFAULT);
        SwingUtilities.invokeAndWait(() -> {
            Visualizer window = new Visualizer(Puzzle.of(3), BigInteger.ZERO);
            window.menuBar();
            BufferedImage image = new BufferedImage(1366, 728, BufferedImage.TYPE_INT_RGB);
            JPanel screen = new JPanel(new BorderLayout()) {
                @Override
                public Graphics getGraphics() {
                    return image.createGraphics();
                }
            };
            screen.add(window);
            screen.setSize(image.getWidth(), image.getHeight());
            screen.addNotify();
            for (int step : new int[] {0, 14}) {
                window.playback().seek(BigInteger.valueOf(step));
                screen.validate();
                screen.paint(screen.getGraphics());
            }
            // The events that are waiting would need a real window.
            System.exit(0);
        });
    }
}
