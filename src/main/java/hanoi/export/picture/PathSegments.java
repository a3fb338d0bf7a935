package hanoi.export.picture;

import java.awt.Shape;
import java.awt.geom.PathIterator;

/** Walks a shape as lines and cubic curves, which is what both SVG and PDF can take. */
public final class PathSegments {
    /** Receives each segment: its SVG operator (M, L, C or Z), and its points as x, y, x, y and so on. */
    @FunctionalInterface
    interface Visitor {
        void add(char operator, double... points);
    }

    private PathSegments() {}

    static void walk(Shape shape, Visitor visitor) {
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(p);
            switch (kind) {
                case PathIterator.SEG_MOVETO -> visitor.add('M', p[0], p[1]);
                case PathIterator.SEG_LINETO -> visitor.add('L', p[0], p[1]);
                case PathIterator.SEG_QUADTO -> {
                    double[] pull = {2 * p[0] / 3, 2 * p[1] / 3};
                    visitor.add(
                            'C', x / 3 + pull[0], y / 3 + pull[1], p[2] / 3 + pull[0], p[3] / 3 + pull[1], p[2], p[3]);
                }
                case PathIterator.SEG_CUBICTO -> visitor.add('C', p);
                default -> visitor.add('Z');
            }
            int last = switch (kind) {
                case PathIterator.SEG_CUBICTO -> 4;
                case PathIterator.SEG_QUADTO -> 2;
                default -> 0;
            };
            x = p[last];
            y = p[last + 1];
        }
    }

    /** The {@code d} of an SVG path. */
    public static String svgPathOf(Shape shape) {
        StringBuilder path = new StringBuilder();
        walk(shape, (operator, points) -> {
            path.append(operator);
            for (int i = 0; i < points.length; i++) {
                appendNumber(i == 0 ? path : path.append(' '), points[i]);
            }
        });
        return path.toString();
    }

    /** Formats with up to two decimals, and with a decimal point in every locale. */
    static String number(double value) {
        StringBuilder text = new StringBuilder();
        appendNumber(text, value);
        return text.toString();
    }

    private static void appendNumber(StringBuilder text, double value) {
        long hundredths = Math.round(value * 100);
        long size = Math.abs(hundredths);
        text.append(hundredths < 0 ? "-" : "").append(size / 100);
        if (size % 100 != 0) {
            text.append('.').append(size / 10 % 10);
        }
        if (size % 10 != 0) {
            text.append(size % 10);
        }
    }
}
