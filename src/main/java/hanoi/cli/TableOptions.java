package hanoi.cli;

import hanoi.export.table.TableFormat;
import hanoi.table.Table;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command whose result is a table. */
final class TableOptions {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), csv, markdown, html or tsv.")
    @Nullable
    String format;

    @Mixin
    OutputOptions output = new OutputOptions();

    void write(Console console, Table table) throws IOException {
        TableFormat chosen = output.format(format, List.of(TableFormat.values()));
        output.checkFileSize(table.size(), "Narrow it with --steps A..B.");
        output.writeText(console, out -> chosen.write(table, out));
    }
}
