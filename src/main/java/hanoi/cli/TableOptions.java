package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.export.paper.PaperSize;
import hanoi.export.paper.Printout;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.PdfSurface;
import hanoi.export.picture.Picture;
import hanoi.export.table.TableFormat;
import hanoi.table.Table;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command whose result is a table. */
final class TableOptions {
    private enum Format {
        TEXT,
        CSV,
        MARKDOWN,
        HTML,
        TSV,
        PDF
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), csv, markdown, html, tsv or pdf.")
    @Nullable
    String format;

    @Mixin
    OutputOptions output = new OutputOptions();

    /** The table format to use. A PDF uses the same cells as HTML. */
    TableFormat format() {
        return chosen() == Format.PDF ? TableFormat.HTML : TableFormat.valueOf(chosen().name());
    }

    void checkSize(Table table) {
        output.checkFileSize(table.size(), "Narrow it with --steps A..B.");
    }

    void write(Console console, Table table) throws IOException {
        if (chosen() == Format.PDF) {
            writePdf(console, table);
        } else {
            checkSize(table);
            output.writeText(console, out -> format().write(table, out));
        }
    }

    private void writePdf(Console console, Table table) throws IOException {
        if (output.file == null) {
            throw new UserError("A PDF needs a file, such as -o table.pdf.");
        }
        ExportFonts fonts = new ExportFonts();
        List<Picture> pages = Printout.pages(Optional.empty(), table, PaperSize.A4, fonts);
        output.write(console, out -> PdfSurface.write(pages, table.title(), fonts, share -> {}, out));
        fonts.warning().ifPresent(console::printError);
    }

    private Format chosen() {
        return output.format(format, List.of(Format.values()));
    }
}
