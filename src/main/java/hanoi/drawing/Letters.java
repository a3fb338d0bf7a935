package hanoi.drawing;

import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The outlines of the letters in a picture. A small 3 lies within a pixel or two of an 8, so pixels cannot tell texts apart. */
final class Letters {
    /** In pixels, once two outlines start at the same point. */
    private static final double FORM_TOLERANCE = 0.75;

    /** Each closed outline's points, by how many they are. */
    private final Map<Integer, List<List<Point2D>>> outlines = new HashMap<>();

    Letters(ShapeList shapes) {
        IntStream.range(0, shapes.size())
                .mapToObj(shapes::get)
                .filter(shape -> shape.kind() == DrawnShape.Kind.TEXT)
                .forEach(this::add);
    }

    private void add(DrawnShape text) {
        List<Point2D> outline = new ArrayList<>();
        float[] point = new float[6];
        for (PathIterator path = text.path().getPathIterator(null); !path.isDone(); path.next()) {
            if (path.currentSegment(point) != PathIterator.SEG_CLOSE) {
                outline.add(new Point2D.Float(point[0], point[1]));
            } else if (!outline.isEmpty()) {
                outlines.computeIfAbsent(outline.size(), any -> new ArrayList<>())
                        .add(outline);
                outline = new ArrayList<>();
            }
        }
    }

    boolean isEmpty() {
        return outlines.isEmpty();
    }

    /** Whether the other picture has each of these letters, at most {@code reach} pixels to the side and up or down. */
    boolean areAllIn(Letters other, int reach) {
        return outlines.values().stream()
                .flatMap(List::stream)
                .allMatch(outline -> other.outlines.getOrDefault(outline.size(), List.of()).stream()
                        .anyMatch(twin -> areAlike(outline, twin, reach)));
    }

    private static boolean areAlike(List<Point2D> one, List<Point2D> other, int reach) {
        double right = other.get(0).getX() - one.get(0).getX();
        double down = other.get(0).getY() - one.get(0).getY();
        return Math.max(Math.abs(right), Math.abs(down)) < reach + 1
                && IntStream.range(0, one.size())
                        .allMatch(i -> other.get(i)
                                        .distance(
                                                one.get(i).getX() + right,
                                                one.get(i).getY() + down)
                                <= FORM_TOLERANCE);
    }
}
