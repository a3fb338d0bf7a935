package hanoi.drawing;

import hanoi.util.IntList;
import java.awt.geom.Rectangle2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The shapes of a run, in the order in which they were drawn. Each background starts a page, and the first shape is one. */
public final class ShapeList {
    /** The shapes from one number up to, but not with, another. */
    public record Range(int from, int to) {
        public static final Range NONE = new Range(0, 0);

        public boolean isEmpty() {
            return to <= from;
        }

        public Range within(Range other) {
            int start = Math.min(Math.max(from, other.from), other.to);
            return new Range(start, Math.max(start, Math.min(to, other.to)));
        }
    }

    /** The bounds of this many shapes in a row are kept, so that the bounds of any range are found quickly. */
    private static final int BLOCK = 64;

    private final List<DrawnShape> shapes = new ArrayList<>();
    private final List<Rectangle2D> blocks = new ArrayList<>();
    private final IntList pages = new IntList();
    private final IntList uncounted = new IntList();

    /** Reads one shape. Returns whether the list has grown. */
    public boolean read(ByteBuffer in) {
        DrawnShape shape = DrawnShape.readFrom(in);
        if (shape.kind() == DrawnShape.Kind.BACKGROUND_COLOUR) {
            int background = pages.get(pages.size() - 1);
            shapes.set(background, shapes.get(background).in(shape.colour()));
            return false;
        }
        if (shape.kind() == DrawnShape.Kind.BACKGROUND) {
            pages.add(size());
        }
        if (!shape.kind().isFigure()) {
            uncounted.add(size());
        }
        if (size() % BLOCK == 0) {
            blocks.add(nothing());
        }
        grow(blocks.get(size() / BLOCK), shape);
        shapes.add(shape);
        return true;
    }

    public int size() {
        return shapes.size();
    }

    public DrawnShape get(int number) {
        return shapes.get(number);
    }

    /** How many lines, figures and texts there are in a range. */
    public int figuresIn(Range range) {
        return range.to - range.from - (uncounted.countUpTo(range.to - 1) - uncounted.countUpTo(range.from - 1));
    }

    public int figures() {
        return size() - uncounted.size();
    }

    /** The page that is on show when so many shapes have been drawn, with its background. A page with nothing else on it gives way to the next. */
    public Range pageAt(int drawn) {
        int page = Math.max(0, pages.countUpTo(drawn - 1) - 1);
        while (drawn == 0 && page + 1 < pages.size() && pages.get(page + 1) == pages.get(page) + 1) {
            page++;
        }
        return new Range(pages.get(page), page + 1 < pages.size() ? pages.get(page + 1) : size());
    }

    /** The box around the figures of a range. Its width is negative if none is visible. */
    public Rectangle2D boundsOf(Range range) {
        Rectangle2D box = nothing();
        int at = range.from;
        while (at < range.to) {
            if (at % BLOCK == 0 && at + BLOCK <= range.to) {
                grow(box, blocks.get(at / BLOCK));
                at += BLOCK;
            } else {
                grow(box, shapes.get(at++));
            }
        }
        return box;
    }

    /** The last figure of a range that comes this near to a point. */
    public OptionalInt figureAt(Range range, double x, double y, double reach) {
        Rectangle2D near = new Rectangle2D.Double(x - reach, y - reach, 2 * reach, 2 * reach);
        for (int at = range.to - 1; at >= range.from; at--) {
            DrawnShape shape = shapes.get(at);
            if (!blocks.get(at / BLOCK).intersects(near)) {
                at -= at % BLOCK;
            } else if (shape.kind().isFigure() && shape.bounds().intersects(near) && touches(shape, near)) {
                return OptionalInt.of(at);
            }
        }
        return OptionalInt.empty();
    }

    private static boolean touches(DrawnShape shape, Rectangle2D near) {
        return (shape.pen() == null ? shape.path() : shape.pen().createStrokedShape(shape.path())).intersects(near);
    }

    private static Rectangle2D nothing() {
        return new Rectangle2D.Double(0, 0, -1, -1);
    }

    private static void grow(Rectangle2D box, DrawnShape shape) {
        if (shape.kind() != DrawnShape.Kind.BACKGROUND && shape.isVisible()) {
            grow(box, shape.bounds());
        }
    }

    private static void grow(Rectangle2D box, Rectangle2D other) {
        if (box.getWidth() < 0) {
            box.setRect(other);
        } else if (other.getWidth() >= 0) {
            box.add(other);
        }
    }
}
