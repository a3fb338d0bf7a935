package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.data.DataLayout;
import hanoi.draw.drawing.DrawingPainter;
import hanoi.draw.tree.TreePainter;
import hanoi.playback.Snapshot;
import java.awt.geom.Rectangle2D;
import java.util.Objects;
import java.util.function.Consumer;

/** Paints the pictures of a run's steps, with the views where a {@link ViewLayout} has them. */
record Frames(RunPainter painter, SourcePicture source, ViewLayout layout) {
    /** Between a view and its border. */
    static final double PADDING = 11;

    private static final double TITLE_SIZE = 14;
    private static final double TITLE_ROOM = 125;

    Picture at(Snapshot now) {
        return between(now, now, 1);
    }

    /** One frame of the animation between two steps. The time goes from 0 to 1. */
    Picture between(Snapshot before, Snapshot now, double time) {
        Rectangle2D page = layout.page();
        return new Picture(page.getWidth(), page.getHeight(), surface -> {
            surface.fill(page, painter.palette().of(ColourRole.SURFACE));
            // The tree comes first, since it paints over all that lies outside its own place.
            ViewLayout.Place tree = layout.places().get(View.TREE);
            if (tree != null) {
                painter.paintTree(surface, now, tree.area(), tree.scale(), page);
            }
            layout.places().forEach((view, place) -> {
                if (layout.style().hasBorders()) {
                    paintBorder(surface, place.area(), view.title);
                }
                paintView(view, surface, place, new Glide(before.step(), now, time));
            });
            if (tree != null && layout.style().hasBorders()) {
                paintTreeLegend(surface, tree.area());
            }
            paintWorkingAndCaption(surface, now);
        });
    }

    /** The same frame as {@link #between}, for an image that has an earlier frame of that move. Only the pegs differ. */
    Consumer<Surface> pegsBetween(Snapshot before, Snapshot now, double time) {
        ViewLayout.Place pegs = Objects.requireNonNull(layout.places().get(View.PEGS));
        return surface -> {
            surface.fill(pegs.area(), painter.palette().of(ColourRole.SURFACE));
            paintView(View.PEGS, surface, pegs, new Glide(before.step(), now, time));
        };
    }

    private void paintView(View view, Surface page, ViewLayout.Place place, Glide glide) {
        Surface surface = page.at(place.area().getX(), place.area().getY(), place.scale());
        double width = place.area().getWidth() / place.scale();
        double height = place.area().getHeight() / place.scale();
        switch (view) {
            case PEGS -> painter.paintPegs(surface, width, height, glide);
            case DRAWING ->
                new DrawingPainter(painter.drawingAt(glide.now()), width, height).paint(surface, painter.palette());
            case DATA -> {
                DataLayout data = painter.dataAt(glide.now(), width);
                data.paint(surface.at(Math.max(0, width - data.width()) / 2, 0, 1), painter.palette());
            }
            case STACK -> painter.paintStack(surface, glide.now(), width, height);
            case SOURCE -> source.paint(surface, painter.palette(), glide.now(), width, height);
            case TREE, ONE_LEVEL, ALL -> {}
        }
    }

    private void paintWorkingAndCaption(Surface surface, Snapshot now) {
        layout.working().ifPresent(area -> {
            paintBorder(surface, area, "Working");
            painter.paintWorking(surface.at(area.getX(), area.getY(), 1), now, area.getWidth(), area.getHeight());
        });
        double margin = layout.style().margin();
        if (layout.style().captionSize() > 0) {
            painter.paintCaption(
                    surface.at(margin, margin, 1),
                    now,
                    layout.page().getWidth() - 2 * margin,
                    layout.style().captionSize());
        }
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

    /** Paints the tree's legend on the top border, opposite the title. */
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
}
