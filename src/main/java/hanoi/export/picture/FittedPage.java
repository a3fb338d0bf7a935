package hanoi.export.picture;

import static java.math.BigInteger.ZERO;

import hanoi.draw.TextMeasurer;
import hanoi.draw.data.DataLayout;
import hanoi.draw.stack.StackOutline;
import hanoi.draw.tree.TreeFit;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeOptions;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Lays out pictures that are as large as their views need: a row of the pegs or data, the stack and the source, above the tree. */
final class FittedPage {
    /** The 255 calls and 127 moves of seven disks are about as wide as a PDF's page can be. */
    static final int MAX_NODES = 400;

    private static final double MARGIN = 16;
    private static final double GAP = 12;
    private static final double CAPTION_SIZE = 17;
    private static final double CAPTION_HEIGHT = 72;
    private static final Dimension PEGS = new Dimension(720, 380);
    private static final Dimension PEGS_AMONG_OTHERS = new Dimension(480, 300);
    private static final Dimension FOLDED_TREE = new Dimension(1400, 560);

    /** Its text can still be read when it fills a slide or a page. */
    private static final Rectangle2D LARGEST_TREE = new Rectangle2D.Double(0, 0, 1900, 900);

    private static final double MAX_STACK_WIDTH = 1100;
    private static final double MAX_SOURCE_HEIGHT = 40 * SourcePicture.LINE_HEIGHT;
    /** The width that is kept beside the source for each line's values. */
    private static final double ROOM_FOR_NOTES = 120;

    private static final double MIN_WIDTH = 560;
    private static final double DATA_WIDTH = 900;

    private final RunPainter painter;
    private final SourcePicture source;
    private final List<Snapshot> steps;
    private final List<View> parts;
    private final boolean captioned;
    private final double scale;
    private final double dataWidth;
    private TreeOptions labels = TreeOptions.DEFAULT;

    private final Map<View, Rectangle2D> areas = new EnumMap<>(View.class);

    FittedPage(RunPainter painter, SourcePicture source, View view, List<Snapshot> steps) {
        this.painter = painter;
        this.source = source;
        this.steps = steps;
        parts = view.partsOf(painter.run());
        captioned = view == View.ALL || steps.size() > 1;
        scale = view == View.ALL ? 1 : 1.3;
        dataWidth = view == View.ALL ? PEGS_AMONG_OTHERS.width : DATA_WIDTH;
    }

    /** Unless the tree must be {@code whole}, one that is too wide gets short labels, or else is folded around the running call, as in the window. */
    ViewLayout layOut(boolean whole) {
        Rectangle2D page = arrange(whole);
        Rectangle2D data = areas.get(View.DATA);
        if (data != null) {
            // The data must wrap as it did when it was measured. It is painted in the middle of its place.
            double width = dataWidth * scale;
            double left = data.getWidth() < width ? data.getCenterX() - width / 2 : data.getX();
            data.setRect(left, data.getY(), Math.max(width, data.getWidth()), data.getHeight());
        }
        Map<View, ViewLayout.Place> places = new EnumMap<>(View.class);
        areas.forEach((part, area) -> places.put(
                part,
                new ViewLayout.Place(
                        area, part == View.PEGS || part == View.DRAWING || part == View.TREE ? 1 : scale)));
        return new ViewLayout(
                page,
                places,
                new ViewLayout.Style(MARGIN, captioned ? CAPTION_SIZE : 0, false),
                Optional.empty(),
                labels);
    }

    /** Returns the page that holds the parts. */
    private Rectangle2D arrange(boolean whole) {
        double top = MARGIN + (captioned ? CAPTION_HEIGHT : 0);
        Rectangle2D row = new Rectangle2D.Double(MARGIN, top, 0, 0);
        double x = MARGIN;
        for (View part : parts) {
            if (part != View.TREE) {
                Dimension size = sizeOf(part, parts.size() > 1);
                Rectangle2D area = new Rectangle2D.Double(x, top, size.width, size.height);
                areas.put(part, area);
                row.add(area);
                x += size.width + GAP;
            }
        }
        Dimension tree = parts.contains(View.TREE) ? treeSize(whole) : new Dimension();
        double inner = Math.max(Math.max(row.getWidth(), tree.width), captioned ? MIN_WIDTH : 0);
        double indent = (inner - row.getWidth()) / 2;
        areas.values().forEach(area -> area.setRect(area.getX() + indent, top, area.getWidth(), area.getHeight()));
        double treeTop = row.getMaxY() + (tree.width > 0 && !areas.isEmpty() ? GAP : 0);
        if (tree.width > 0) {
            areas.put(
                    View.TREE,
                    new Rectangle2D.Double(MARGIN + (inner - tree.width) / 2, treeTop, tree.width, tree.height));
        }
        return new Rectangle2D.Double(0, 0, Math.ceil(inner + 2 * MARGIN), Math.ceil(treeTop + tree.height + MARGIN));
    }

    /** How many calls and lines the whole tree has. Every step is one of them, or a return. */
    static BigInteger nodesOf(Trace trace) {
        return trace.steps().subtract(trace.call(ZERO).finished() ? trace.calls() : ZERO);
    }

    static boolean hasSmallTree(Trace trace) {
        return nodesOf(trace).compareTo(BigInteger.valueOf(MAX_NODES)) <= 0;
    }

    private Dimension sizeOf(View part, boolean isAmongOthers) {
        TextMeasurer measurer = painter.measurer();
        if (part == View.PEGS) {
            return isAmongOthers ? PEGS_AMONG_OTHERS : PEGS;
        }
        if (part == View.DRAWING) {
            return painter.drawingAt(steps.get(steps.size() - 1))
                    .sizeWithin(isAmongOthers ? 480 : 900, isAmongOthers ? 380 : 640);
        }
        if (part == View.SOURCE) {
            double width = source.fullWidth() + ROOM_FOR_NOTES;
            return scaled(width, Math.min(MAX_SOURCE_HEIGHT, source.fullHeight(width)));
        }
        if (part == View.DATA) {
            List<DataLayout> data =
                    steps.stream().map(now -> painter.dataAt(now, dataWidth)).toList();
            return scaled(largest(data, DataLayout::width), largest(data, DataLayout::height));
        }
        List<StackOutline> stacks = steps.stream().map(painter::stackAt).toList();
        double widest = Math.ceil(Math.min(MAX_STACK_WIDTH, largest(stacks, stack -> stack.fullWidth(measurer))));
        return scaled(widest, largest(stacks, stack -> stack.height(widest - 0.01, measurer)));
    }

    private Dimension scaled(double width, double height) {
        return new Dimension((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
    }

    private static <T> double largest(List<T> all, ToDoubleFunction<T> size) {
        return all.stream().mapToDouble(size).max().orElse(0);
    }

    private Dimension treeSize(boolean whole) {
        Run run = painter.run();
        Optional<TreeFit> fit = hasSmallTree(run.trace())
                ? TreeFit.of(run, labels, LARGEST_TREE, new TreeFit.LeastScales(1, 0.55), painter.measurer())
                : Optional.empty();
        labels = whole
                ? labels
                : fit.map(TreeFit::options).orElseGet(() -> TreeFit.forFolding(run, TreeOptions.DEFAULT));
        Dimension size =
                whole || fit.isPresent() ? TreeLayout.sizeOfWhole(run, labels, painter.measurer()) : FOLDED_TREE;
        return new Dimension(size.width, size.height + (int) painter.legendHeight());
    }
}
