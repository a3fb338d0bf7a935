package hanoi.draw;

import java.util.ArrayList;
import java.util.List;

/** Measures text, which is all that a layout needs to know about a surface. */
@FunctionalInterface
public interface Ruler {
    double widthOf(String text, Pen pen);

    /** The text in lines of at most this width. A word is broken only if it is wider than that by itself. */
    default List<String> wrapped(String text, double width, Pen pen) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (widthOf(rest, pen) > width && rest.codePointCount(0, rest.length()) > 1) {
            int end = rest.offsetByCodePoints(0, 1);
            while (widthOf(rest.substring(0, rest.offsetByCodePoints(end, 1)), pen) <= width) {
                end = rest.offsetByCodePoints(end, 1);
            }
            int space = rest.lastIndexOf(' ', end);
            end = space > 0 && !rest.substring(0, space).isBlank() ? space : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        lines.add(rest);
        return lines;
    }
}
