package hanoi.export.paper;

import static java.math.BigInteger.ZERO;

import hanoi.export.picture.ExportFonts;
import hanoi.io.WholeFile;
import hanoi.marking.Report;
import hanoi.marking.Subject;
import hanoi.puzzle.Run;
import hanoi.questions.Suspect;
import hanoi.questions.Worksheets;
import hanoi.text.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Makes a subject's worksheets, and saves them with their key. */
public final class WorksheetFiles {
    private WorksheetFiles() {}

    public static Worksheets worksheetsOf(Subject subject) {
        Run run = subject.run();
        Optional<Report.Findings> program =
                subject instanceof Subject.HandedIn handedIn ? handedIn.report().program() : Optional.empty();
        Optional<Suspect> suspect = program.flatMap(Report.Findings::diagnosis)
                .map(found ->
                        new Suspect(found.line().file(), found.line().number(), found.what() + " " + found.advice()));
        return new Worksheets(
                run,
                program.map(Report.Findings::sources)
                        .orElse(List.of(run.trace().call(ZERO).method().file())),
                suspect,
                program.map(Report.Findings::input).orElse(""));
    }

    /**
     * Writes each booklet into its file, in the format of that file's extension. All are made before any is written.
     *
     * @return what the user should know about the files
     */
    public static Optional<String> save(Map<Path, Booklet> booklets, boolean replace, DoubleConsumer progress)
            throws IOException {
        for (Path file : booklets.keySet()) {
            formatOf(file);
            WholeFile.checkWritable(file, replace);
        }
        ExportFonts fonts = new ExportFonts();
        Map<Path, ByteArrayOutputStream> made = new LinkedHashMap<>();
        for (Map.Entry<Path, Booklet> booklet : booklets.entrySet()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            booklet.getValue()
                    .write(
                            formatOf(booklet.getKey()),
                            fonts,
                            share -> progress.accept((made.size() + share) / booklets.size()),
                            bytes);
            made.put(booklet.getKey(), bytes);
        }
        for (Map.Entry<Path, ByteArrayOutputStream> file : made.entrySet()) {
            WholeFile.write(file.getKey(), replace, file.getValue()::writeTo);
        }
        return fonts.warning();
    }

    private static Booklet.Format formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.matches("(?s).*\\.(pdf|html?)")) {
            throw new UserError("A worksheet or a key is a .pdf or an .html file, which " + file + " is not.");
        }
        return name.endsWith(".pdf") ? Booklet.Format.PDF : Booklet.Format.HTML;
    }
}
