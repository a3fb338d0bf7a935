package hanoi.draw;

import java.util.ArrayList;
import java.util.List;

/** Measures text, which is all that a layout needs to know about a surface. */
@FunctionalInterface
public interface TextMeasurer {
    double widthOf(String text, TextStyle style);

    /** The text in lines of at most this width. A word is broken only if it is wider than that by itself. */
    default List<String> wrapped(String text, double width, TextStyle style) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (widthOf(rest, style) > width && rest.codePointCount(0, rest.length()) > 1) {
            // Binary search for the longest prefix that fits.
            int fits = 1;
            for (int tooMany = rest.codePointCount(0, rest.length()); tooMany - fits > 1; ) {
                int middle = (fits + tooMany) / 2;
                if (widthOf(rest.substring(0, rest.offsetByCodePoints(0, middle)), style) <= width) {
                    fits = middle;
                } else {
                    tooMany = middle;
                }
            }
            int end = rest.offsetByCodePoints(0, fits);
            int space = rest.lastIndexOf(' ', end);
            end = space > 0 && !rest.substring(0, space).isBlank() ? space : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest);
        return lines;
    }
}
