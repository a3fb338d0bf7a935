package hanoi.source.syntax;

import hanoi.source.Lexemes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Wraps Java lines as a programmer would: between tokens, and indented. A text area's own wrapping continues at the
 * left margin, which hides the program's structure. Lines and rows count from 1.
 */
public final class LineWrapper {
    public static final int TAB = 4;

    private static final int HANGING_INDENT = 4;
    private static final int NEAR_THE_END = 12;
    /** With fewer columns, indents are halved, and a comment after code is left out if it does not fit. */
    public static final int NARROW = 56;
    /** With fewer columns, indents are halved if that keeps some line on one row. */
    private static final int ROOMY = 80;

    /**
     * One row of a line.
     *
     * @param margin how many characters at the start of the text were added: an indent, and a comment's slashes
     * @param start where the rest of the text starts in the line, once its tabs are spaces
     */
    public record Row(String text, int margin, int start) {}

    private final boolean cutsTokens;
    private final boolean halvesIndents;
    private final List<Row> rows = new ArrayList<>();
    private final BitSet lostComments = new BitSet();
    /** The first row of each line, and one more entry for the row after the last. */
    private final int[] firstRows;

    /** For a view that can scroll sideways: a token that is too long for a row sticks out. */
    public LineWrapper(List<String> lines, int columns) {
        this(lines, columns, false);
    }

    /** For a picture, where nothing may stick out: such a token goes on in the next row. */
    public static LineWrapper forPicture(List<String> lines, int columns) {
        return new LineWrapper(lines, columns, true);
    }

    private LineWrapper(List<String> lines, int columns, boolean cutsTokens) {
        this.cutsTokens = cutsTokens;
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

    public List<String> rows() {
        return rows.stream().map(Row::text).toList();
    }

    public List<Row> rowsOf(int line) {
        return rows.subList(firstRowOf(line) - 1, lastRowOf(line));
    }

    public boolean hasLostComment(int line) {
        return lostComments.get(line);
    }

    public int firstRowOf(int line) {
        return firstRows[line - 1];
    }

    public int lastRowOf(int line) {
        return firstRows[line] - 1;
    }

    public int lineOf(int row) {
        int found = Arrays.binarySearch(firstRows, row);
        return Math.min(firstRows.length - 1, found >= 0 ? found + 1 : -found - 1);
    }

    private void add(int number, String line, int columns) {
        String spaced = line.replace("\t", " ".repeat(TAB));
        String rest = halvesIndents ? halved(spaced) : spaced;
        int start = spaced.length() - rest.length();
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
            rows.add(new Row(whole.length() > columns ? whole.stripTrailing() : whole, 0, start));
            return;
        }
        int depth = rest.length() - rest.stripLeading().length();
        String indent = " ".repeat(Math.min(columns / 2, depth + hangingIndentOf(rest)));
        int margin = 0;
        for (int cut = cutIn(rest, columns); cut > 0; cut = cutIn(rest, columns)) {
            rows.add(new Row(rest.substring(0, cut).stripTrailing(), margin, start));
            String next = rest.substring(cut).stripLeading();
            String added = indent + (isComment(rest) ? "// " : "");
            start += rest.length() - next.length() - margin;
            margin = added.length();
            rest = added + next.stripTrailing();
        }
        rows.add(new Row(rest, margin, start));
    }

    /** Where this row ends, or 0 if it stays whole. */
    private int cutIn(String row, int columns) {
        int cut = breakIn(row, columns);
        if (cut > 0 || !cutsTokens || row.stripTrailing().length() <= columns) {
            return cut;
        }
        // The cut must lie past the next row's margin, or that row would be no shorter.
        int least = columns / 2 + "// ".length() + 1;
        int space = row.lastIndexOf(' ', columns);
        return Math.min(
                row.length(), space >= least && !row.substring(0, space).isBlank() ? space : Math.max(least, columns));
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
        String code = Lexemes.masked(row);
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

    public static String withoutComment(String row) {
        return row.substring(0, Lexemes.masked(row).stripTrailing().length());
    }

    /** A line that opens a block is indented further, or its second row would line up with the block. */
    private static int hangingIndentOf(String line) {
        if (isComment(line)) {
            return 0;
        }
        return line.stripTrailing().endsWith("{") ? 2 * HANGING_INDENT : HANGING_INDENT;
    }

    private static boolean isComment(String row) {
        return row.stripLeading().startsWith("//");
    }
}
