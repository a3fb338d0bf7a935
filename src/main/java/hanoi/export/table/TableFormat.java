package hanoi.export.table;

import hanoi.table.Table;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.Locale;
import org.apache.commons.io.function.Uncheck;

/** The ways to write a table. Each writes a row as soon as it is made, and ends its lines in {@code \n}. */
public enum TableFormat {
    TEXT,
    CSV,
    MARKDOWN,
    HTML,
    /** What spreadsheets take from the clipboard. */
    TSV;

    // A pipe can be closed, but a file would grow until the disk is full.
    private static final BigInteger MAX_LINES_IN_A_FILE = BigInteger.valueOf(20_000_000);

    public static void checkFileSize(BigInteger lines, String advice) {
        if (lines.compareTo(MAX_LINES_IN_A_FILE) > 0) {
            throw new UserError("That is " + Numbers.plural(lines, "line") + ", and a file takes at most "
                    + Numbers.withCommas(MAX_LINES_IN_A_FILE) + ". " + advice);
        }
    }

    public String extension() {
        return switch (this) {
            case TEXT -> "txt";
            case MARKDOWN -> "md";
            default -> name().toLowerCase(Locale.ROOT);
        };
    }

    public void write(Table table, Writer out) throws IOException {
        TableWriter writer = switch (this) {
            case TEXT -> new TextWriter(table, out);
            case CSV -> new SeparatedWriter(table, out, ',');
            case MARKDOWN -> new MarkdownWriter(table, out);
            case HTML -> new HtmlWriter(table, out);
            case TSV -> new SeparatedWriter(table, out, '\t');
        };
        writer.start();
        try {
            table.rows().forEach(row -> Uncheck.run(() -> writer.row(row)));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        writer.finish();
    }

    /** The whole table at once, for one that is known to be small. */
    public String toText(Table table) {
        StringWriter text = new StringWriter();
        Uncheck.run(() -> write(table, text));
        return text.toString();
    }
}
