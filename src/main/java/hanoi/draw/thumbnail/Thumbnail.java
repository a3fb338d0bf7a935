package hanoi.draw.thumbnail;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.data.DataLayout;
import hanoi.draw.drawing.DrawingPainter;
import hanoi.draw.drawing.DrawingScene;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.pegs.PegsPainter;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import java.awt.geom.Point2D;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Paints what is most typical of a run: its pegs, its data, the shape of its tree, or its one chain of calls. */
public record Thumbnail(Surface surface, Palette palette, double width, double height) {
    private static final double MARGIN = 8;
    private static final int MAX_NODES = 100;
    private static final int MAX_CHAIN = 5;

    public void paint(Run run) {
        Trace trace = run.trace();
        boolean branches = trace.calls().compareTo(BigInteger.valueOf(trace.greatestDepth())) > 0;
        if (run.game().isPresent()) {
            paintPegs(run);
        } else if (run.drawing().isPresent()) {
            new DrawingPainter(DrawingScene.finished(run.drawing().get()), width, height).paint(surface, palette);
        } else if (lastData(trace).isPresent()) {
            paintData(trace, lastData(trace).orElseThrow());
        } else if (branches && trace.calls().compareTo(BigInteger.valueOf(MAX_NODES)) <= 0) {
            paintTree(trace);
        } else {
            paintChain(trace);
        }
    }

    private void paintPegs(Run run) {
        Step middle = run.trace()
                .stepAt(run.trace().steps().min(BigInteger.valueOf(40)).shiftRight(1));
        PegScene scene = PegScene.at(run.game().orElseThrow(), middle).withoutJob();
        // Paint 20 units taller, so that the unused space for the badges falls below the thumbnail.
        new PegsPainter(surface.at(0, 0, 0.6), palette, width / 0.6, height / 0.6 + 20, scene).paint(scene, 1);
    }

    /** The start of the last call that has an array, a collection or an object. */
    private static Optional<Moment> lastData(Trace trace) {
        for (int i = trace.calls().min(BigInteger.valueOf(MAX_NODES)).intValue(); i > 0; i--) {
            Position start = Position.of(trace.call(BigInteger.valueOf(i)).firstStep());
            Optional<Moment> moment = trace.detail().flatMap(detail -> detail.at(start));
            if (moment.isPresent()
                    && Stream.concat(
                                    moment.get().running().variables().values().stream(),
                                    moment.get().fields().values().stream())
                            .anyMatch(Value.Reference.class::isInstance)) {
                return moment;
            }
        }
        return Optional.empty();
    }

    private double scaleOf(DataLayout data) {
        return Math.min(1, Math.min(width / data.width(), height / data.height()));
    }

    private void paintData(Trace trace, Moment moment) {
        Optional<Moment> now = Optional.of(moment);
        DataLayout data = Stream.of(2.0, 1.5, 1.0)
                .map(times -> new DataLayout(trace.detail().orElseThrow(), now, now, times * width, surface))
                .max(Comparator.comparingDouble(this::scaleOf))
                .orElseThrow();
        double scale = scaleOf(data);
        data.paint(
                surface.at((width - data.width() * scale) / 2, (height - data.height() * scale) / 2, scale), palette);
    }

    private void paintTree(Trace trace) {
        Call root = trace.call(BigInteger.ONE);
        paintBranch(trace, root, MARGIN, (width - 2 * MARGIN) / leavesOf(trace, root));
    }

    /** Returns the middle of its node. */
    private Point2D paintBranch(Trace trace, Call call, double left, double leafWidth) {
        double rowHeight = (height - 3 * MARGIN) / Math.max(1, trace.greatestDepth() - 1);
        Point2D node = new Point2D.Double(
                left + leavesOf(trace, call) * leafWidth / 2, 1.5 * MARGIN + (call.depth() - 1) * rowHeight);
        double radius = Math.min(5, leafWidth / 2.5);
        double next = left;
        for (Call inner : callsOf(trace, call)) {
            Point2D child = paintBranch(trace, inner, next, leafWidth);
            surface.stroke(
                    Shapes.line(node.getX(), node.getY(), child.getX(), child.getY() - radius),
                    palette.of(ColourRole.OUTLINE),
                    1);
            next += leavesOf(trace, inner) * leafWidth;
        }
        surface.fill(
                Shapes.rounded(Shapes.centred(node.getX(), node.getY(), 2 * radius, 2 * radius), radius),
                palette.of(ColourRole.ACCENT));
        return node;
    }

    private static int leavesOf(Trace trace, Call call) {
        return Math.max(
                1,
                callsOf(trace, call).stream()
                        .mapToInt(inner -> leavesOf(trace, inner))
                        .sum());
    }

    private static List<Call> callsOf(Trace trace, Call call) {
        return trace.partsOf(call).stream()
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .toList();
    }

    private void paintChain(Trace trace) {
        int count = trace.calls().min(BigInteger.valueOf(MAX_CHAIN)).intValue();
        double rowHeight = (height - 2 * MARGIN) / MAX_CHAIN;
        TextStyle style = TextStyle.plain(11, palette.of(ColourRole.TEXT));
        for (int i = 0; i < count; i++) {
            Call call = trace.call(BigInteger.valueOf(i + 1L));
            double x = 1.5 * MARGIN + i * 8;
            double y = height / 2 + (i - (count - 1) / 2.0) * rowHeight;
            surface.fill(Shapes.rounded(Shapes.centred(x, y, 3, rowHeight - 4), 1.5), palette.of(ColourRole.ACCENT));
            String text = call.written() + (call.result() == null ? "" : " = " + Call.visible(call.result()));
            surface.textLeft(surface.ellipsize(text, width - x - 2 * MARGIN, style), x + 7, y, style);
        }
    }
}
