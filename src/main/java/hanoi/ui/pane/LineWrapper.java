package hanoi.ui.pane;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.text.Segment;
import org.fife.ui.rsyntaxtextarea.Token;

/**
 * Wraps Java lines as a programmer would: between tokens, and indented. A text area's own wrapping continues at the
 * left margin, which hides the program's structure. Lines and rows count from 1.
 */
final class LineWrapper {
    static final int TAB = 4;

    private static final int HANGING_INDENT = 4;
    private static final int NEAR_THE_END = 12;
    /** With fewer columns, indents are halved, and a comment after code is left out if it does not fit. */
    static final int NARROW = 56;
    /** With fewer columns, indents are halved if that keeps some line on one row. */
    private static final int ROOMY = 80;

    private final boolean halvesIndents;
    private final List<String> rows = new ArrayList<>();
    private final BitSet lostComments = new BitSet();
    /** The first row of each line, and one more entry for the row after the last. */
    private final int[] firstRows;

    LineWrapper(List<String> lines, int columns) {
        halvesIndents =
                columns < NARROW || (columns < ROOMY && lines.stream().anyMatch(line -> fitsOnlyHalved(line, columns)));
        firstRows = new int[lines.size() + 1];
        for (int i = 0; i < lines.size(); i++) {
            firstRows[i] = rows.size() + 1;
            add(i + 1, lines.get(i), columns);
        }
        firstRows[lines.size()] = rows.size() + 1;
    }

    private static boolean fitsOnlyHalved(String line, int columns) {
        return line.stripTrailing().length() > columns
                && halved(line).stripTrailing().length() <= columns;
    }

    private static String halved(String line) {
        return line.substring((line.length() - line.stripLeading().length()) / 2);
    }

    List<String> rows() {
        return rows;
    }

    boolean hasLostComment(int line) {
        return lostComments.get(line);
    }

    int firstRowOf(int line) {
        return firstRows[line - 1];
    }

    int lastRowOf(int line) {
        return firstRows[line] - 1;
    }

    int lineOf(int row) {
        int found = Arrays.binarySearch(firstRows, row);
        return Math.min(firstRows.length - 1, found >= 0 ? found + 1 : -found - 1);
    }

    private void add(int number, String line, int columns) {
        String rest = line.replace("\t", " ".repeat(TAB));
        if (halvesIndents) {
            rest = halved(rest);
        }
        if (columns < NARROW) {
            String code = withoutComment(rest);
            if (rest.stripTrailing().length() > columns
                    && !code.isBlank()
                    && rest.substring(code.length()).strip().startsWith("//")) {
                rest = code;
                lostComments.set(number);
            }
        }
        if (rest.stripTrailing().length() <= columns) {
            String whole = halvesIndents ? rest : line;
            rows.add(whole.length() > columns ? whole.stripTrailing() : whole);
            return;
        }
        int depth = rest.length() - rest.stripLeading().length();
        String indent = " ".repeat(Math.min(columns / 2, depth + hangingIndentOf(rest)));
        for (int cut = breakIn(rest, columns); cut > 0; cut = breakIn(rest, columns)) {
            rows.add(rest.substring(0, cut).stripTrailing());
            rest = indent + (isComment(rest) ? "// " : "") + rest.substring(cut).strip();
        }
        rows.add(rest);
    }

    /** Where to wrap: before a comment, else after a late comma, else at the last space outside a literal. Else 0. */
    private static int breakIn(String row, int columns) {
        int start = row.length() - row.stripLeading().length();
        if (row.stripTrailing().length() <= columns) {
            return 0;
        }
        if (isComment(row)) {
            int space = row.lastIndexOf(' ', columns);
            return space > start + "// ".length() ? space : 0;
        }
        String code = masked(row);
        int comment = code.stripTrailing().length();
        if (comment > start
                && comment <= columns
                && row.substring(comment).strip().startsWith("//")) {
            return comment;
        }
        int comma = code.lastIndexOf(", ", columns - 1);
        if (comma > Math.max(start, columns - NEAR_THE_END)) {
            return comma + 1;
        }
        return IntStream.rangeClosed(start + 1, columns)
                .filter(at -> (code.charAt(at) == ' ' && row.charAt(at) == ' ') || code.startsWith("(\"", at - 1))
                .max()
                .orElse(0);
    }

    static String withoutComment(String row) {
        return row.substring(0, masked(row).stripTrailing().length());
    }

    /** The row with spaces in place of its comments, and quotation marks in place of its strings and characters. */
    private static String masked(String row) {
        char[] chars = row.toCharArray();
        Token token = new JavaTokens().getTokenList(new Segment(row.toCharArray(), 0, chars.length), Token.NULL, 0);
        for (; token != null && token.isPaintable(); token = token.getNextToken()) {
            if (token.isComment() || token.charAt(0) == '"' || token.charAt(0) == '\'') {
                Arrays.fill(chars, token.getOffset(), token.getEndOffset(), token.isComment() ? ' ' : '"');
            }
        }
        return new String(chars);
    }

    /** A line that opens a block is indented further, or its second row would line up with the block. */
    private static int hangingIndentOf(String line) {
        return isComment(line) ? 0 : line.stripTrailing().endsWith("{") ? 2 * HANGING_INDENT : HANGING_INDENT;
    }

    private static boolean isComment(String row) {
        return row.stripLeading().startsWith("//");
    }
}
