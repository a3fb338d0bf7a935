package hanoi.export.table;

import hanoi.table.Column;
import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Columns lined up with spaces. Widths come from the first rows, and from each counter column's largest value. */
final class TextWriter implements TableWriter {
    private static final int ROWS_MEASURED = 500;
    private static final Pattern DOUBLE_WIDTH = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}"
            + "\\u3000-\\u303f\\u30fc\\uff01-\\uff60\\x{1f300}-\\x{1faff}]");
    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Cf}]");

    private final Table table;
    private final Writer out;
    private final int[] widths;
    private final List<List<String>> held = new ArrayList<>();
    private boolean measuring = true;

    TextWriter(Table table, Writer out) {
        this.table = table;
        this.out = out;
        widths = table.columns().stream().mapToInt(Column::widest).toArray();
    }

    @Override
    public void start() {
        measure(table.header());
    }

    @Override
    public void row(List<String> cells) throws IOException {
        if (!measuring) {
            write(cells);
            return;
        }
        measure(cells);
        held.add(cells);
        if (held.size() == ROWS_MEASURED) {
            finish();
        }
    }

    @Override
    public void finish() throws IOException {
        if (measuring) {
            measuring = false;
            write(table.header());
            write(Arrays.stream(widths).mapToObj("-"::repeat).toList());
            for (List<String> cells : held) {
                write(cells);
            }
        }
    }

    private void measure(List<String> cells) {
        for (int i = 0; i < widths.length; i++) {
            widths[i] = Math.max(widths[i], widthOf(cells.get(i)));
        }
    }

    private void write(List<String> cells) throws IOException {
        StringJoiner line = new StringJoiner("  ");
        for (int i = 0; i < widths.length; i++) {
            String cell = cells.get(i);
            String padding = " ".repeat(Math.max(0, widths[i] - widthOf(cell)));
            line.add(table.columns().get(i).numeric() ? padding + cell : cell + padding);
        }
        out.write(line.toString().stripTrailing());
        out.write('\n');
    }

    /** How many of a terminal's cells the text takes. */
    private static int widthOf(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > '~') {
                long extra = DOUBLE_WIDTH.matcher(text).results().count()
                        - NO_WIDTH.matcher(text).results().count();
                return text.codePointCount(0, text.length()) + (int) extra;
            }
        }
        return text.length();
    }
}
