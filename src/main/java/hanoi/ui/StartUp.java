package hanoi.ui;

import hanoi.draw.GraphicsSurface;
import hanoi.draw.Palette;
import hanoi.draw.Surface;
import hanoi.draw.Theme;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.pegs.PegsPainter;
import hanoi.draw.stack.StackOutline;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeOptions;
import hanoi.draw.tree.TreePainter;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.ui.look.AppIcon;
import hanoi.ui.look.Fonts;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.math.BigInteger;

/** Drawing is slow the first time, while Java loads its fonts and classes. Another core gets that done while Swing builds the window. */
final class StartUp {
    private static final int SIZE = 900;

    private StartUp() {}

    static void begin() {
        Thread thread = new Thread(StartUp::drawOnce, "start-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Draws a small run off screen, to load the fonts and classes. It shares no run or image with the window, and does not use Swing. */
    private static void drawOnce() {
        Fonts.load();
        AppIcon.allSizes();
        Run run = Run.solving(Puzzle.of(2));
        Step step = run.trace().stepAt(BigInteger.ZERO);
        Palette palette = Theme.LIGHT.palette();
        Graphics2D graphics = new BufferedImage(SIZE, SIZE / 3, BufferedImage.TYPE_INT_RGB).createGraphics();
        Surface surface = new GraphicsSurface(graphics, Fonts.text(Font.PLAIN), Fonts.text(Font.BOLD));
        new StackOutline(run, step, run.trace().detail().orElseThrow().at(Position.of(BigInteger.ZERO)), false, false)
                .paint(surface, palette, SIZE);
        TreeLayout.View view = new TreeLayout.View(SIZE, SIZE / 3.0, new Point2D.Double());
        new TreePainter(surface, palette, run).paint(TreeLayout.of(run, step, TreeOptions.DEFAULT, view, surface));
        PegScene scene = PegScene.at(run.game().orElseThrow(), step);
        new PegsPainter(surface, palette, view.width(), view.height(), scene).paint(scene, 1);
        graphics.dispose();
    }
}
