package hanoi.draw;

/** Measures text, which is all that a layout needs to know about a surface. */
@FunctionalInterface
public interface Ruler {
    double widthOf(String text, Pen pen);
}
