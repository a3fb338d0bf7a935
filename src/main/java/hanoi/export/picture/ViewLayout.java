package hanoi.export.picture;

import hanoi.draw.tree.TreeOptions;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Optional;

/**
 * Where the views of a run are placed on a page, and at what scale. All the steps of an export share one layout, so that
 * nothing jumps from one picture to the next. {@link FittedPage} and {@link SlidePage} make one.
 *
 * @param working the place of the working, which only a slide may have
 */
record ViewLayout(
        Rectangle2D page, Map<View, Place> places, Style style, Optional<Rectangle2D> working, TreeOptions tree) {
    record Place(Rectangle2D area, double scale) {}

    /**
     * @param captionSize the size of the sentence above the views, or 0 if there is none
     * @param hasBorders whether each view has a border with its title
     */
    record Style(double margin, double captionSize, boolean hasBorders) {}
}
