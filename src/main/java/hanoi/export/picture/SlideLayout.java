package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.data.DataLayout;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeOptions;
import hanoi.draw.tree.TreePainter;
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
final class SlideLayout implements Frames {
    private static final double MARGIN = 20;
    private static final double GAP = 14;
    private static final double CAPTION_SIZE = 22;
    private static final double TITLE_SIZE = 14;
    private static final double TITLE_ROOM = 125;
    private static final double TOP = MARGIN + 4 * CAPTION_SIZE;
    private static final double PADDING = 11;
    private static final double MIN_SCALE = 0.8;
    private static final double STACK_WIDTH = 250;
    private static final double NARROW_TREE = 300;

    private final RunPainter painter;
    private final SourcePicture source;
    private final Rectangle2D page;
    private final Map<View, Rectangle2D> areas = new EnumMap<>(View.class);
    private final Map<View, Double> scales = new EnumMap<>(View.class);

    /** Under the source of a chain of calls. */
    private Optional<Rectangle2D> working = Optional.empty();

    SlideLayout(RunPainter painter, View view, List<Snapshot> steps, Aspect aspect) {
        this.painter = painter;
        source = new SourcePicture(steps);
        page = new Rectangle2D.Double(0, 0, aspect.width, Aspect.HEIGHT);
        arrange(
                view.partsOf(painter.run()),
                new Rectangle2D.Double(MARGIN, TOP, aspect.width - 2 * MARGIN, Aspect.HEIGHT - TOP - MARGIN));
        areas.forEach((part, area) -> scales.put(part, scaleOf(part, area, steps, areas.size() == 1 ? 2.2 : 1.4)));
    }

    private void arrange(List<View> parts, Rectangle2D room) {
        View picture = parts.contains(View.PEGS) ? View.PEGS : View.DATA;
        if (!parts.contains(View.TREE) || parts.size() == 1) {
            addRow(parts, room, parts.size() == 1 ? new double[] {1} : new double[] {0.42, 0.58});
        } else if (!parts.contains(picture) && isNarrowTree()) {
            addRow(List.of(View.SOURCE, View.STACK, View.TREE), room, 0.5, 0.28, 0.22);
            if (DryRun.Kind.suiting(painter.run()) == DryRun.Kind.WORKING) {
                Rectangle2D left = Objects.requireNonNull(areas.get(View.SOURCE));
                double height = (left.getHeight() - GAP) / 2 - PADDING;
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
        return PictureLayout.hasSmallTree(run.trace())
                && TreeLayout.sizeOfWhole(run, painter.measurer()).width <= NARROW_TREE;
    }

    private void addRow(List<View> parts, Rectangle2D room, double... shares) {
        double x = room.getX();
        for (int i = 0; i < parts.size(); i++) {
            double width = (room.getWidth() - GAP * (parts.size() - 1)) * shares[i];
            areas.put(
                    parts.get(i),
                    Shapes.grow(new Rectangle2D.Double(x, room.getY(), width, room.getHeight()), -PADDING));
            x += width + GAP;
        }
    }

    /** One scale for all the steps: the largest at which the view is whole. Below a size that can be read, it is folded or scrolled. */
    private double scaleOf(View part, Rectangle2D area, List<Snapshot> steps, double max) {
        double width = area.getWidth();
        double height = area.getHeight();
        if (part == View.TREE) {
            double legend = TreePainter.hasRepeats(painter.run().trace()) ? TreePainter.LEGEND_HEIGHT : 0;
            double whole = TreeLayout.scaleToFit(
                    painter.run(), TreeOptions.DEFAULT, width, height - legend, painter.measurer());
            return whole < MIN_SCALE ? 1 : Math.min(max, whole);
        }
        double scale = part == View.PEGS ? 1 : max;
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

    @Override
    public Picture between(Snapshot before, Snapshot now, double time) {
        Palette palette = painter.palette();
        return new Picture(page.getWidth(), page.getHeight(), surface -> {
            surface.fill(page, palette.of(ColourRole.SURFACE));
            if (areas.containsKey(View.TREE)) {
                painter.paintTree(surface, now, areas.get(View.TREE), scales.getOrDefault(View.TREE, 1.0), page);
            }
            areas.forEach((part, area) -> {
                paintBorder(surface, area, titleOf(part));
                double scale = scales.getOrDefault(part, 1.0);
                paint(
                        part,
                        surface.at(area.getX(), area.getY(), scale),
                        area.getWidth() / scale,
                        area.getHeight() / scale,
                        before,
                        now,
                        time);
            });
            if (areas.containsKey(View.TREE)) {
                paintTreeLegend(surface, areas.get(View.TREE));
            }
            working.ifPresent(area -> {
                paintBorder(surface, area, "Working");
                painter.paintWorking(surface.at(area.getX(), area.getY(), 1), now, area.getWidth(), area.getHeight());
            });
            painter.paintCaption(surface.at(MARGIN, MARGIN, 1), now, page.getWidth() - 2 * MARGIN, CAPTION_SIZE);
        });
    }

    private void paintBorder(Surface surface, Rectangle2D area, String title) {
        surface.stroke(
                Shapes.rounded(Shapes.grow(area, PADDING), 10),
                painter.palette().of(ColourRole.BORDER),
                1.5);
        // The title interrupts the border, and so takes no room from the view.
        TextStyle style = TextStyle.bold(TITLE_SIZE, painter.palette().of(ColourRole.MUTED));
        double y = area.getY() - PADDING;
        surface.fill(
                new Rectangle2D.Double(area.getX() + 3, y - 2, surface.widthOf(title, style) + 10, 4),
                painter.palette().of(ColourRole.SURFACE));
        surface.textLeft(title, area.getX() + 8, y, style);
    }

    /** On the border too, across from the title. */
    private void paintTreeLegend(Surface surface, Rectangle2D area) {
        Palette palette = painter.palette();
        Legend legend =
                new TreePainter(surface, palette, painter.run()).legend().within(area.getWidth() - TITLE_ROOM, surface);
        double width = legend.width(surface);
        double y = area.getY() - PADDING;
        if (width > 0) {
            surface.fill(
                    new Rectangle2D.Double(area.getMaxX() - width - 6, y - 2, width + 6, 4),
                    palette.of(ColourRole.SURFACE));
            legend.paint(surface, palette, area.getMaxX() - width, y);
        }
    }

    private static String titleOf(View part) {
        return switch (part) {
            case PEGS -> "Pegs";
            case DATA -> "Data";
            case STACK -> "Call stack";
            case SOURCE -> "Source";
            default -> "Recursion tree";
        };
    }

    private void paint(
            View part, Surface surface, double width, double height, Snapshot before, Snapshot now, double time) {
        switch (part) {
            case PEGS -> painter.paintPegs(surface, width, height, before.step(), now, time);
            case DATA -> {
                DataLayout data = painter.dataAt(now, width);
                data.paint(surface.at(Math.max(0, width - data.width()) / 2, 0, 1), painter.palette());
            }
            case STACK -> painter.paintStack(surface, now, width, height);
            case SOURCE -> source.paint(surface, painter.palette(), now, width, height);
            default -> {}
        }
    }
}
