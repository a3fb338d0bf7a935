package hanoi.ui;

import hanoi.draw.IconPainter;
import hanoi.ui.widget.Look;
import java.awt.Graphics;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** What the window holds for the moment that it takes to build the panes. */
final class Splash extends JComponent {
    private static final int ICON = 96;

    private final Runnable onFirstPaint;
    private boolean painted;

    Splash(Runnable onFirstPaint) {
        this.onFirstPaint = onFirstPaint;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Look.paint(
                graphics,
                surface -> IconPainter.paint(
                        surface.at((Look.unscaled(getWidth()) - ICON) / 2, (Look.unscaled(getHeight()) - ICON) / 2, 1),
                        ICON));
        if (!painted) {
            painted = true;
            SwingUtilities.invokeLater(onFirstPaint);
        }
    }
}
