package hanoi.export.marks;

import hanoi.export.gradebook.Gradebook;
import hanoi.export.table.TableFormat;
import hanoi.grading.Criterion;
import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.io.WholeFile;
import hanoi.table.Column;
import hanoi.table.Table;
import hanoi.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;

/** A class's marks as a table. Each criterion has its own column, which is blank where we cannot tell. */
public final class Marks {
    private static final List<String> CRITERIA =
            Criterion.YES_OR_NO.stream().map(Words::of).toList();

    private static final List<String> COUNTS = List.of("disks", "moves", "calls", "first_bad_move", "suspect_line");

    private static final List<Column> COLUMNS = Stream.of(
                    List.of("name", "verdict"), CRITERIA, COUNTS, List.of("message"))
            .flatMap(List::stream)
            .map(name -> new Column(name, COUNTS.contains(name), 0))
            .toList();

    private Marks() {}

    public static Table of(List<Report> reports) {
        List<Column> columns = Stream.concat(
                        COLUMNS.stream(), AccountColumns.NAMES.stream().map(Column::text))
                .toList();
        Stream<List<String>> rows = reports.stream()
                .map(report -> Stream.concat(cellsOf(report).stream(), AccountColumns.cellsOf(report).stream())
                        .toList());
        return Table.of("Marks", columns, rows.toList());
    }

    private static List<String> cellsOf(Report report) {
        List<String> cells = new ArrayList<>(List.of(report.name(), report.verdict()));
        for (Criterion criterion : Criterion.YES_OR_NO) {
            cells.add(criterion.cellOf(report));
        }
        OptionalInt moves = OptionalInt.of(report.moveCount());
        Stream.of(report.disks(), moves, report.calls(), report.firstBadMove(), report.suspectLine())
                .forEach(number -> cells.add(textOf(number)));
        cells.add(report.message());
        return cells;
    }

    /**
     * Writes marks.csv, marks.xlsx and a feedback page for each student into a folder, which is made if need be. It adds feedback.zip where the
     * platform takes one, and the gradebook if there is one. If one of them is open in another program, none is changed.
     */
    public static void save(
            List<MarkedWork> work, Optional<Gradebook> gradebook, Path folder, boolean replace, DoubleConsumer progress)
            throws IOException {
        List<Report> reports = work.stream().map(MarkedWork::report).toList();
        AtomicInteger made = new AtomicInteger();
        List<String> pages = work.parallelStream()
                .map(each -> {
                    progress.accept(made.getAndIncrement() / (double) work.size());
                    return FeedbackPage.html(each);
                })
                .toList();
        Map<String, IOConsumer<OutputStream>> files = new LinkedHashMap<>();
        List<String> names = pageNames(reports.stream().map(Report::name).toList());
        for (int i = 0; i < reports.size(); i++) {
            String page = pages.get(i);
            files.put(names.get(i), WholeFile.utf8(out -> out.write(page)));
        }
        files.put("marks.xlsx", out -> MarksWorkbook.write(reports, out));
        if (reports.stream().anyMatch(report -> FeedbackZip.nameOf(report).isPresent())) {
            files.put("feedback.zip", out -> FeedbackZip.write(reports, pages, out));
        }
        gradebook.ifPresent(book -> files.put("gradebook.csv", out -> out.write(book.filledIn(reports))));
        files.put("marks.csv", WholeFile.utf8(out -> TableFormat.CSV.write(of(reports), out)));
        Files.createDirectories(folder);
        for (String name : files.keySet()) {
            WholeFile.checkWritable(folder.resolve(name), replace);
            WholeFile.checkNotOpen(folder.resolve(name));
        }
        for (Map.Entry<String, IOConsumer<OutputStream>> file : files.entrySet()) {
            WholeFile.write(folder.resolve(file.getKey()), replace, file.getValue());
        }
    }

    /** Throws what {@link #save} would if the folder cannot be made or written. Ask before the marking, which is slow. */
    public static void checkWritable(Path folder) throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new FileSystemException(
                    existing.toString(), null, existing.getFileName() + " is a file, not a folder");
        }
        // Only trying it finds a disk that is read-only.
        Files.delete(Files.createTempFile(existing, ".hanoi-", ".part"));
    }

    /** The first file that saving would replace. Ask before the marking, which is slow. */
    public static Optional<Path> existingFile(List<String> students, Path folder) {
        Stream<String> names = Stream.concat(
                Stream.of("marks.csv", "marks.xlsx", "feedback.zip", "gradebook.csv"), pageNames(students).stream());
        return names.map(folder::resolve)
                .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
    }

    /** Names that every file system takes, and that differ even on one that ignores case. */
    private static List<String> pageNames(List<String> students) {
        Set<String> taken = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String student : students) {
            String safe = student.replaceAll(canName(student) ? "[^\\p{L}\\p{M}\\p{N} ._-]" : "[^\\w .-]", "_")
                    .replaceAll("(?i)^(?=[ .-]|(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))", "_");
            String stem =
                    safe.substring(0, safe.offsetByCodePoints(0, Math.min(safe.codePointCount(0, safe.length()), 60)));
            String name = stem;
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = stem + "-" + copy;
            }
            names.add(name + ".html");
        }
        return names;
    }

    /** In an ASCII locale, Java cannot create a file name with other letters in it. */
    private static boolean canName(String student) {
        try {
            return !Path.of(student.replaceAll("\\p{ASCII}", "_")).isAbsolute();
        } catch (InvalidPathException e) {
            return false;
        }
    }

    static String textOf(OptionalInt known) {
        return known.isPresent() ? String.valueOf(known.getAsInt()) : "";
    }
}
