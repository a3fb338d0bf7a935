package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.export.paper.Block;
import hanoi.export.paper.Document;
import hanoi.export.paper.DocumentFormat;
import hanoi.export.paper.PaperSize;
import hanoi.export.picture.ExportFonts;
import hanoi.export.practical.Practical;
import hanoi.subject.Subject;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "practical",
        description = "Write a whole entry of a practical file, as PDF or as HTML for a word processor.",
        footer = {
            "  hanoi practical 3 -o practical.pdf",
            "  hanoi practical Sum.java --sample 5 --sample 0 -o practical.html"
        })
final class PracticalCommand implements Subcommand {
    @Parameters(
            paramLabel = "SUBJECT",
            description = "A number of disks for the lesson's dry run, a Java file or folder, or example:NAME.")
    String subject = "";

    @Option(
            names = "--sample",
            paramLabel = "INPUT",
            description =
                    "The typed input of a sample run; \\n starts a new line. For bare methods, a call. Give it once for each run.")
    List<String> samples = new ArrayList<>();

    @Option(names = "--title", paramLabel = "TEXT", description = "The title.")
    @Nullable
    String title;

    @Option(names = "--name", paramLabel = "TEXT", description = "The student's name.")
    String name = "";

    @Option(names = "--paper", paramLabel = "PAPER", description = "a4 (default) or letter.")
    String paper = "a4";

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        if (output.file == null || !output.file.matches("(?is).*\\.(pdf|html?)")) {
            throw new UserError("Give a file that ends in .pdf or .html, such as -o practical.pdf.");
        }
        PaperSize size = Usage.choice("--paper", paper, List.of(PaperSize.values()));
        Subject opened = subjectOptions.subject(subject, console);
        ExportFonts fonts = new ExportFonts();
        List<Block> blocks = Practical.of(
                opened,
                samples.stream().map(sample -> sample.replace("\\n", "\n")).toList(),
                fonts);
        Document document = Document.titled(Objects.requireNonNullElse(title, opened.title()), name, blocks, size);
        DocumentFormat format = output.format(null, List.of(DocumentFormat.values()));
        output.write(console, out -> document.write(format, fonts, share -> {}, out));
        if (format == DocumentFormat.PDF) {
            fonts.warning().ifPresent(console::printError);
        }
        return Cli.DONE;
    }
}
