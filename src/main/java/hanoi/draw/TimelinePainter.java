package hanoi.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.ToIntFunction;

/** Paints the depth of the stack along a run, with the part that has been played in colour. */
public record TimelinePainter(Surface surface, Palette palette, DepthProfile profile, Rectangle2D area) {
    /** A deeper run has a logarithmic scale. */
    public static final int MAX_LINEAR_DEPTH = 16;

    /** Paints the timeline. {@code share} is the cursor's position, from 0 to 1. */
    public void paint(double share, boolean withFuture) {
        double x = area.getX() + share * area.getWidth();
        paintPart(area.getX(), x, palette.of(ColourRole.ACCENT));
        if (withFuture) {
            paintPart(
                    x,
                    area.getMaxX(),
                    Palette.mix(palette.of(ColourRole.OUTLINE), palette.of(ColourRole.BACKGROUND), 0.45));
        } else {
            surface.fill(
                    new Rectangle2D.Double(x, area.getMaxY(), area.getMaxX() - x, 2), palette.of(ColourRole.OUTLINE));
        }
        Color mark = palette.of(ColourRole.RUNNING_MARK);
        surface.stroke(Shapes.line(x, area.getY() - 2, x, area.getMaxY() + 2), palette.of(ColourRole.BACKGROUND), 4);
        surface.stroke(Shapes.line(x, area.getY() - 2, x, area.getMaxY() + 2), mark, 2);
        surface.fill(Shapes.rounded(Shapes.centred(x, area.getMaxY() + 1, 10, 10), 5), mark);
    }

    // Solid up to the least depth of each range, and pale from there to the greatest.
    private void paintPart(double from, double to, Color colour) {
        surface.fill(
                outline(from, to, DepthProfile.Range::max),
                Palette.mix(colour, palette.of(ColourRole.BACKGROUND), 0.3));
        surface.fill(outline(from, to, DepthProfile.Range::min), colour);
    }

    private Shape outline(double from, double to, ToIntFunction<DepthProfile.Range> depth) {
        List<DepthProfile.Range> ranges = profile.ranges();
        double each = area.getWidth() / ranges.size();
        Path2D path = Shapes.line(from, area.getMaxY() + 2);
        double level = area.getMaxY() + 2;
        for (int i = 0; i < ranges.size(); i++) {
            double y = area.getMaxY() - area.getHeight() * heightOf(depth.applyAsInt(ranges.get(i)));
            double left = Math.max(from, area.getX() + i * each);
            if (y != level && left < Math.min(to, area.getX() + (i + 1) * each)) {
                path.lineTo(left, level);
                path.lineTo(left, y);
                level = y;
            }
        }
        path.lineTo(to, level);
        path.lineTo(to, area.getMaxY() + 2);
        path.closePath();
        return path;
    }

    // A deep run varies mostly at small depths, so a logarithmic scale gives those more of the height.
    private double heightOf(int depth) {
        int greatest = Math.max(1, profile.greatest());
        return greatest <= MAX_LINEAR_DEPTH ? depth / (double) greatest : Math.log1p(depth) / Math.log1p(greatest);
    }
}
