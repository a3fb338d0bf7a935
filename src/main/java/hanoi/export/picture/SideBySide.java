package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.draw.tree.TreeFit;
import hanoi.draw.tree.TreeOptions;
import hanoi.explain.Comparison;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Paints two runs beside each other, each under its name and its counts. The window and the export share it. */
public record SideBySide(Comparison comparison, Palette palette, TextMeasurer measurer) {
    private static final double HEADER = 24;
    private static final double GAP = 16;
    private static final double MAX_SCALE = 1.4;
    private static final double ROW_HEIGHT = 19;
    private static final double MIN_SHARE = 0.3;

    /** What is painted of each run. */
    public enum Shown {
        TREES,
        WORKINGS
    }

    /** A slide. With no step, both runs are at their ends. */
    public Picture slide(Optional<BigInteger> step, Aspect aspect) {
        double width = aspect == Aspect.FIT ? Aspect.WIDE.width : aspect.width;
        double scale = 1.3;
        return new Picture(width, Aspect.HEIGHT, surface -> {
            surface.fill(new Rectangle2D.Double(0, 0, width, Aspect.HEIGHT), palette.of(ColourRole.SURFACE));
            paint(
                    surface.at(GAP, GAP, scale),
                    new Rectangle2D.Double(0, 0, (width - 2 * GAP) / scale, (Aspect.HEIGHT - 90) / scale),
                    step,
                    Shown.TREES,
                    0.6);
            TextStyle style = TextStyle.plain(22, palette.of(ColourRole.TEXT));
            surface.textLeft(
                    surface.ellipsize(comparison.inWords(), width - 4 * GAP, style),
                    2 * GAP,
                    Aspect.HEIGHT - 36,
                    style);
        });
    }

    /** {@code step} is of the first run. {@code leastScale} is the smallest at which a tree can be read. */
    public void paint(Surface surface, Rectangle2D area, Optional<BigInteger> step, Shown shown, double leastScale) {
        Run first = comparison.first().run();
        Run second = comparison.second().run();
        double own = Math.sqrt(first.trace().calls().doubleValue() + 1);
        double share = shown == Shown.WORKINGS
                ? 0.5
                : own / (own + Math.sqrt(second.trace().calls().doubleValue() + 1));
        double split = area.getWidth() * Math.max(MIN_SHARE, Math.min(1 - MIN_SHARE, share));
        Rectangle2D left = new Rectangle2D.Double(0, 0, split - GAP / 2, area.getHeight());
        Rectangle2D right =
                new Rectangle2D.Double(split + GAP / 2, 0, area.getWidth() - split - GAP / 2, area.getHeight());
        Snapshot one =
                step.map(number -> Snapshot.at(first, Position.of(number))).orElseGet(() -> Snapshot.pastTheEnd(first));
        Snapshot other = step.map(number ->
                        Snapshot.at(second, Position.of(comparison.alignment().stepBeside(number))))
                .orElseGet(() -> Snapshot.pastTheEnd(second));
        paintRun(surface, one, left, shown, leastScale);
        paintRun(surface, other, right, shown, leastScale);
        paintHeader(surface, comparison.firstTitle(), first.trace(), left);
        paintHeader(surface, comparison.secondTitle(), second.trace(), right);
        surface.stroke(Shapes.line(split, 4, split, area.getHeight() - 4), palette.of(ColourRole.BORDER), 1);
    }

    private void paintHeader(Surface surface, String title, Trace trace, Rectangle2D side) {
        TextStyle bold = TextStyle.bold(14, palette.of(ColourRole.TEXT));
        TextStyle plain = TextStyle.plain(13, palette.of(ColourRole.MUTED));
        String counts = Comparison.countsOf(trace);
        String name =
                surface.ellipsize(title, Math.max(40, side.getWidth() - 26 - surface.widthOf(counts, plain)), bold);
        double end = side.getX() + 18 + surface.widthOf(name, bold);
        surface.textLeft(name, side.getX() + 8, HEADER / 2, bold);
        surface.textLeft(surface.ellipsize(counts, side.getMaxX() - end, plain), end, HEADER / 2, plain);
    }

    private void paintRun(Surface surface, Snapshot now, Rectangle2D side, Shown shown, double leastScale) {
        Run run = now.run();
        Rectangle2D area = new Rectangle2D.Double(side.getX(), HEADER, side.getWidth(), side.getHeight() - HEADER);
        Surface inside = surface.at(area.getX(), area.getY(), 1);
        RunPainter painter = new RunPainter(run, palette, measurer);
        if (run.trace().calls().signum() == 0) {
            paintSource(inside, run.trace().call(BigInteger.ZERO).method().file(), area);
        } else if (shown == Shown.WORKINGS && DryRun.Kind.WORKING.fits(run.trace())) {
            painter.paintWorking(inside.at(0, 0, 0.8), now, area.getWidth() / 0.8, area.getHeight() / 0.8);
        } else {
            Rectangle2D room = new Rectangle2D.Double(0, 0, area.getWidth(), area.getHeight() - painter.legendHeight());
            TreeFit fit = TreeFit.of(
                            run,
                            TreeOptions.DEFAULT,
                            room,
                            new TreeFit.LeastScales(Math.max(leastScale, 0.85), leastScale),
                            measurer)
                    .orElseGet(() ->
                            new TreeFit(TreeFit.forFolding(run, TreeOptions.DEFAULT), Math.max(leastScale, 0.85)));
            Rectangle2D around =
                    new Rectangle2D.Double(side.getX() - GAP / 2, 0, side.getWidth() + GAP, side.getHeight());
            painter.with(fit.options()).paintTree(surface, now, area, Math.min(MAX_SCALE, fit.scale()), around);
        }
    }

    /** A loop has no tree, so its code is shown. */
    private void paintSource(Surface surface, SourceFile file, Rectangle2D area) {
        List<String> lines = file.text()
                .lines()
                .filter(line -> !line.isBlank() && !line.strip().startsWith("//"))
                .limit((long) (area.getHeight() / ROW_HEIGHT))
                .toList();
        TextStyle style = new TextStyle(13, TextStyle.Face.CODE, palette.of(ColourRole.TEXT));
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replace("\t", "    ");
            double indent = 8 + (line.length() - line.stripLeading().length()) * 6;
            surface.textLeft(
                    surface.ellipsize(line.strip(), area.getWidth() - indent, style),
                    indent,
                    (i + 0.6) * ROW_HEIGHT,
                    style);
        }
    }
}
