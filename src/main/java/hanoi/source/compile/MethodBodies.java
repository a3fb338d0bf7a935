package hanoi.source.compile;

import hanoi.source.Lexemes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the methods of a source by its braces alone, so that it works on code that no parser can read. */
final class MethodBodies {
    private static final Pattern HEADER = Pattern.compile(
            "(?<!new |record |[\\w.])(?!(?:if|for|while|switch|catch|try|synchronized)\\b)(\\w++)\\s*+\\([^(){};]*+\\)\\s*+(?:throws[\\w\\s,.]++)?\\{");

    /** A method or a constructor. Its body lies between {@code open} and {@code close}, which are the offsets of its braces. */
    record Body(String name, int open, int close) {}

    private MethodBodies() {}

    /** Only the outermost ones. */
    static List<Body> in(String source) {
        String code = Lexemes.blanked(source);
        List<Body> bodies = new ArrayList<>();
        Matcher header = HEADER.matcher(code);
        for (int from = 0; from < code.length() && header.find(from); ) {
            int close = header.end();
            for (int depth = 1; close < code.length(); close++) {
                depth += code.charAt(close) == '{' ? 1 : 0;
                depth -= code.charAt(close) == '}' ? 1 : 0;
                if (depth == 0) {
                    bodies.add(new Body(header.group(1), header.end() - 1, close));
                    break;
                }
            }
            from = close;
        }
        return bodies;
    }
}
