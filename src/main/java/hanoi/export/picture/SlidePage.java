package hanoi.export.picture;

import hanoi.draw.Shapes;
import hanoi.draw.tree.TreeFit;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeOptions;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import java.awt.geom.Rectangle2D;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Lays out slides of a fixed shape: the sentence on top, and the views under it much as the window has them. */
final class SlidePage {
    private static final double MARGIN = 20;
    private static final double GAP = 14;
    private static final double CAPTION_SIZE = 22;

    private static final double TOP = MARGIN + 4 * CAPTION_SIZE;

    private static final double MIN_SCALE = 0.8;
    private static final double STACK_WIDTH = 250;
    private static final double NARROW_TREE = 300;

    private final RunPainter painter;
    private final SourcePicture source;

    private TreeOptions labels = TreeOptions.DEFAULT;
    private final Map<View, Rectangle2D> areas = new EnumMap<>(View.class);

    /** Under the source of a chain of calls. */
    private Optional<Rectangle2D> working = Optional.empty();

    SlidePage(RunPainter painter, SourcePicture source) {
        this.painter = painter;
        this.source = source;
    }

    /** Lays out the slide. Call this only once for each {@code SlidePage}. */
    ViewLayout layOut(View view, List<Snapshot> steps, Aspect aspect) {
        arrange(
                view.partsOf(painter.run()),
                new Rectangle2D.Double(MARGIN, TOP, aspect.width - 2 * MARGIN, Aspect.HEIGHT - TOP - MARGIN));
        Map<View, ViewLayout.Place> places = new EnumMap<>(View.class);
        double maxScale = areas.size() == 1 ? 2.2 : 1.4;
        areas.forEach(
                (part, area) -> places.put(part, new ViewLayout.Place(area, scaleOf(part, area, steps, maxScale))));
        Rectangle2D page = new Rectangle2D.Double(0, 0, aspect.width, Aspect.HEIGHT);
        return new ViewLayout(page, places, new ViewLayout.Style(MARGIN, CAPTION_SIZE, true), working, labels);
    }

    private void arrange(List<View> parts, Rectangle2D room) {
        View picture = View.pictureOf(painter.run());
        if (!parts.contains(View.TREE) || parts.size() == 1) {
            addRow(parts, room, parts.size() == 1 ? new double[] {1} : new double[] {0.42, 0.58});
        } else if (parts.contains(View.DRAWING)) {
            // A canvas is about square, so it gets the whole height.
            double side = room.getWidth() * 0.37;
            addRow(List.of(View.DRAWING), new Rectangle2D.Double(room.getX(), room.getY(), side, room.getHeight()), 1);
            Rectangle2D half = new Rectangle2D.Double(
                    room.getX() + side + GAP,
                    room.getY(),
                    room.getWidth() - side - GAP,
                    (room.getHeight() - GAP) * 0.45);
            addRow(List.of(View.TREE), half, 1);
            half.setRect(half.getX(), half.getMaxY() + GAP, half.getWidth(), room.getHeight() - GAP - half.getHeight());
            addRow(List.of(View.STACK, View.SOURCE), half, 0.38, 0.62);
        } else if (!parts.contains(picture) && isNarrowTree()) {
            addRow(List.of(View.SOURCE, View.STACK, View.TREE), room, 0.5, 0.28, 0.22);
            if (DryRun.Kind.suiting(painter.run()) == DryRun.Kind.WORKING) {
                Rectangle2D left = Objects.requireNonNull(areas.get(View.SOURCE));
                double height = (left.getHeight() - GAP) / 2 - Frames.PADDING;
                working = Optional.of(
                        new Rectangle2D.Double(left.getX(), left.getMaxY() - height, left.getWidth(), height));
                left.setRect(left.getX(), left.getY(), left.getWidth(), height);
            }
        } else {
            Rectangle2D top =
                    new Rectangle2D.Double(room.getX(), room.getY(), room.getWidth(), (room.getHeight() - GAP) / 2);
            Rectangle2D bottom =
                    new Rectangle2D.Double(room.getX(), top.getMaxY() + GAP, room.getWidth(), top.getHeight());
            if (parts.contains(picture)) {
                addRow(List.of(picture, View.TREE), top, 0.3, 0.7);
            } else {
                addRow(List.of(View.TREE), top, 1);
            }
            addRow(List.of(View.STACK, View.SOURCE), bottom, 0.3, 0.7);
        }
    }

    private boolean isNarrowTree() {
        Run run = painter.run();
        return FittedPage.hasSmallTree(run.trace())
                && TreeLayout.sizeOfWhole(run, TreeOptions.DEFAULT, painter.measurer()).width <= NARROW_TREE;
    }

    private void addRow(List<View> parts, Rectangle2D room, double... shares) {
        double x = room.getX();
        for (int i = 0; i < parts.size(); i++) {
            double width = (room.getWidth() - GAP * (parts.size() - 1)) * shares[i];
            areas.put(
                    parts.get(i),
                    Shapes.grow(new Rectangle2D.Double(x, room.getY(), width, room.getHeight()), -Frames.PADDING));
            x += width + GAP;
        }
    }

    /** One scale for all the steps: the largest at which the view is whole. Below a size that can be read, it is folded or scrolled. */
    private double scaleOf(View part, Rectangle2D area, List<Snapshot> steps, double max) {
        double width = area.getWidth();
        double height = area.getHeight();
        if (part == View.TREE) {
            Rectangle2D room = new Rectangle2D.Double(0, 0, width, height - painter.legendHeight());
            Optional<TreeFit> fit = TreeFit.of(
                    painter.run(),
                    TreeOptions.DEFAULT,
                    room,
                    new TreeFit.LeastScales(MIN_SCALE, MIN_SCALE),
                    painter.measurer());
            labels = fit.map(TreeFit::options).orElseGet(() -> TreeFit.forFolding(painter.run(), TreeOptions.DEFAULT));
            return fit.map(found -> Math.min(max, found.scale())).orElse(1.0);
        }
        double scale = part == View.PEGS || part == View.DRAWING ? 1 : max;
        while (scale > (part == View.DATA ? MIN_SCALE / 4 : MIN_SCALE)
                && !fits(part, width / scale, height / scale, steps)) {
            scale *= 0.93;
        }
        return scale;
    }

    private boolean fits(View part, double width, double height, List<Snapshot> steps) {
        return switch (part) {
            case SOURCE -> source.fullWidth() <= width && source.fullHeight(width) <= height;
            case STACK ->
                STACK_WIDTH <= width
                        && steps.stream()
                                .allMatch(now -> painter.stackAt(now).height(width, painter.measurer()) <= height);
            case DATA ->
                steps.stream()
                        .map(now -> painter.dataAt(now, width))
                        .allMatch(data -> data.width() <= width && data.height() <= height);
            default -> true;
        };
    }
}
