package hanoi.draw.pegs;

import hanoi.draw.Shapes;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Peg;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.IntStream;

/** Where things go in a panel of any size. From the top: room for a moving disk, pegs, base, names and badges. */
final class PegsLayout {
    // Thinner than this, a disk cannot carry its own number.
    private static final double MIN_NUMBERED_HEIGHT = 11;
    private static final double ROOMY_NUMBERED_HEIGHT = 17;

    private static final double MIN_HEIGHT_WITH_TWO_ROWS = 160;

    private final int disks;
    private final boolean hasOneRowOfLabels;
    private final double unit;
    private final double margin;
    private final double left;
    private final double column;
    private final double diskHeight;
    private final double ceiling;
    private final double floor;

    /** {@code nameEnd} is how far, in units, the longest name would reach past its peg if it stood beside its badge. */
    PegsLayout(double width, double height, int disks, double nameEnd) {
        this.disks = disks;
        unit = Math.max(0.9, Math.min(width / 560, height / 280));
        hasOneRowOfLabels =
                height < MIN_HEIGHT_WITH_TWO_ROWS && 2 * nameEnd * unit <= Math.min(width / 3, height * 0.9);
        margin = height < MIN_HEIGHT_WITH_TWO_ROWS ? 4 : 10 * unit;
        column = Math.min(Math.max(1, width - 2 * margin) / 3, height * 0.9);
        left = (width - 3 * column) / 2;
        double labels = (hasOneRowOfLabels ? 31 : 56) * unit;
        double room = Math.max(1, height - 2 * margin - labels);
        double levels = disks * 1.04 + 1.6;
        // Small disks are a little thicker, to hold their numbers.
        double thickness = Math.max(column * 0.17, Math.min(ROOMY_NUMBERED_HEIGHT, column * 0.23));
        diskHeight = Math.min(thickness, room / levels);
        // In a tall panel the pegs grow, up to a point, and the disks keep their shape.
        double used = Math.min(room, Math.max(diskHeight * levels, column * 1.0));
        ceiling = margin + (room - used) / 2;
        floor = ceiling + used;
    }

    /** 1 in a panel of 600 by 300. Text and lines grow with it. */
    double unit() {
        return unit;
    }

    double column() {
        return column;
    }

    double diskHeight() {
        return diskHeight;
    }

    boolean disksCarryNumbers() {
        return diskHeight >= MIN_NUMBERED_HEIGHT;
    }

    double pegX(Peg peg) {
        return left + column * (peg.index() + 0.5);
    }

    Rectangle2D pole(Peg peg) {
        double height = Math.min(
                floor - ceiling - diskHeight * (1.15 + disks * 0.02),
                Math.max(diskHeight * (disks + 1), (floor - ceiling) * 0.72));
        return Shapes.centred(pegX(peg), floor - height / 2 + unit, 7 * unit, height + 2 * unit);
    }

    Rectangle2D base() {
        return new Rectangle2D.Double(left, floor, 3 * column, 8 * unit);
    }

    /** In a low panel, a peg's name and its badge share one row, unless a name is too long for that. */
    boolean hasOneRowOfLabels() {
        return hasOneRowOfLabels;
    }

    double nameY() {
        return floor + 21 * unit;
    }

    double badgeY() {
        return hasOneRowOfLabels ? nameY() : floor + 45 * unit;
    }

    /** The way that a disk takes, from the top of one peg to the top of another. */
    QuadCurve2D arc(Peg from, Peg to) {
        double low = pole(from).getY() - 3 * unit;
        double rise = Math.min(low - margin / 2, Math.abs(pegX(to) - pegX(from)) * 0.25);
        return new QuadCurve2D.Double(pegX(from), low, (pegX(from) + pegX(to)) / 2, low - 2 * rise, pegX(to), low);
    }

    /** A disk at rest. {@code level} is the number of disks under it. */
    Rectangle2D disk(Disk disk, Peg peg, int level) {
        return box(disk, pegX(peg), bottomAt(level));
    }

    /** The moving disks' boxes, bottom first, at a time from 0 to 1. They rise above every tower, cross and drop. */
    List<Rectangle2D> boxesOf(MovingDisks moving, int fromLevel, int toLevel, double time) {
        double top = ceiling + moving.disks().size() * diskHeight;
        double x = Shapes.lerp(pegX(moving.from()), pegX(moving.to()), Shapes.ease(time, 0.28, 0.72));
        double bottom = time < 0.5
                ? Shapes.lerp(bottomAt(fromLevel), top, Shapes.ease(time, 0, 0.33))
                : Shapes.lerp(top, bottomAt(toLevel), Shapes.ease(time, 0.67, 1));
        return IntStream.range(0, moving.disks().size())
                .mapToObj(i -> box(moving.disks().get(i), x, bottom - i * diskHeight))
                .toList();
    }

    private double bottomAt(int level) {
        return floor - level * diskHeight;
    }

    private Rectangle2D box(Disk disk, double x, double bottom) {
        // Thin disks leave room beside them for their numbers.
        double widest = disksCarryNumbers() ? column * 0.94 : Math.max(column * 0.5, column - 42 * unit);
        double narrowest = Math.min(widest, column * (0.12 + 0.85 / (disks + 0.2)));
        double width = Shapes.lerp(narrowest, widest, disks == 1 ? 0 : (disk.size() - 1.0) / (disks - 1));
        return new Rectangle2D.Double(x - width / 2, bottom - diskHeight, width, diskHeight);
    }
}
