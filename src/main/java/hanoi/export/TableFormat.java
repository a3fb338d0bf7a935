package hanoi.export;

import hanoi.table.Table;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** The ways to write a table. Each writes a row as soon as it is made, and ends its lines in {@code \n}. */
public enum TableFormat {
    TEXT,
    CSV,
    MARKDOWN,
    HTML,
    /** What spreadsheets take from the clipboard. */
    TSV;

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
            table.rows().forEach(row -> {
                try {
                    writer.row(row);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        writer.finish();
    }

    /** The whole table at once, for one that is known to be small. */
    public String toText(Table table) {
        StringWriter text = new StringWriter();
        try {
            write(table, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }
}
