package hanoi.export.table;

import static java.util.stream.Collectors.joining;

import hanoi.export.web.Html;
import hanoi.table.Table;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A pipe table, as GitHub reads it. */
record MarkdownWriter(Table table, Writer out) implements TableWriter {
    // Brackets alone are harmless, as in String[]; only "](" makes a link.
    private static final Pattern MARKUP = Pattern.compile("[\\\\|`*_~$]|(?<=])\\(");

    @Override
    public void start() throws IOException {
        row(table.header());
        write(table.columns().stream().map(column -> column.numeric() ? "---:" : "---"));
    }

    @Override
    public void row(List<String> cells) throws IOException {
        write(cells.stream().map(cell -> MARKUP.matcher(Html.escaped(cell)).replaceAll("\\\\$0")));
    }

    private void write(Stream<String> cells) throws IOException {
        out.write(cells.collect(joining(" | ", "| ", " |\n")));
    }
}
