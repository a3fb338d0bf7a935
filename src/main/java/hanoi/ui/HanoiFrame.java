package hanoi.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import javax.swing.JFrame;

/** The thin frame around the {@link Visualizer}. */
final class HanoiFrame extends JFrame {
    private static final Dimension USUAL_SIZE = new Dimension(1440, 860);

    HanoiFrame(Visualizer visualizer) {
        super("Hanoi");
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        setJMenuBar(visualizer.menuBar());
        add(visualizer);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        Dimension wanted = UIScale.scale(USUAL_SIZE);
        setMinimumSize(new Dimension(Math.min(640, screen.width), Math.min(480, screen.height)));
        setSize(Math.min(wanted.width, screen.width), Math.min(wanted.height, screen.height));
        setLocation(screen.x + (screen.width - getWidth()) / 2, screen.y + (screen.height - getHeight()) / 2);
    }
}
