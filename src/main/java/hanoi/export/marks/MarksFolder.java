package hanoi.export.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.export.gradebook.Gradebook;
import hanoi.export.table.TableFormat;
import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.io.WholeFile;
import hanoi.io.WholeFolder;
import hanoi.submission.OwnOutput;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;
import org.jsoup.parser.Parser;

/** The folder that a class's marks are saved in. It holds one marking at a time, and files that marking did not write are never touched. */
public final class MarksFolder {
    private static final String TABLE = "marks.csv";
    private static final String WORKBOOK = "marks.xlsx";
    private static final String FEEDBACK = "feedback.zip";

    /** The file that holds a filled gradebook's SHA-256. We recognise the gradebook by that, since we cannot put a marker inside it. */
    private static final String GRADEBOOK_HASH = ".gradebook.sha256";

    private static final int MAX_NAME_LENGTH = 60;
    private static final int BYTES_UP_TO_TITLE = 2048;
    private static final Duration MAX_TIME_TO_SAVE = Duration.ofSeconds(5);

    private final Path folder;

    public MarksFolder(Path folder) {
        this.folder = folder;
    }

    /** Throws what {@link #save} would, as far as that is known before the marking, which is slow. */
    public void checkWritable(Optional<String> gradebookName) throws IOException {
        WholeFolder.checkWritable(folder);
        checkFree(
                Stream.concat(Stream.of(TABLE, WORKBOOK), gradebookName.stream())
                        .toList(),
                earlierMarks());
    }

    /** The files of an earlier marking, which saving takes away. */
    public List<Path> earlierMarks() throws IOException {
        List<Path> ours = new ArrayList<>();
        for (Path file : files()) {
            String name = nameOf(file);
            if (Files.isRegularFile(file)
                    && (name.equals(GRADEBOOK_HASH) || isOurGradebook(file) || isOurOutput(file))) {
                ours.add(name.equals(TABLE) ? 0 : ours.size(), file);
            }
        }
        return ours;
    }

    /**
     * Replaces any earlier marking by marks.csv, marks.xlsx, a feedback page for each student, feedback.zip where the platform takes one, and the
     * gradebook. It changes all of these or nothing.
     *
     * @return sentences on what the teacher has to do by hand
     */
    public List<String> save(List<MarkedWork> work, Optional<Gradebook.Filled> gradebook, DoubleConsumer progress)
            throws IOException {
        List<Report> reports = work.stream().map(MarkedWork::report).toList();
        AtomicInteger made = new AtomicInteger();
        List<String> pages = work.parallelStream()
                .map(each -> {
                    progress.accept(made.getAndIncrement() / (double) work.size());
                    return FeedbackPage.html(each);
                })
                .toList();
        List<Path> earlier = earlierMarks();
        List<String> others = files().stream()
                .filter(file -> !earlier.contains(file))
                .map(MarksFolder::nameOf)
                .toList();
        Map<String, IOConsumer<OutputStream>> files = new LinkedHashMap<>();
        List<String> names = pageNames(reports.stream().map(Report::name).toList(), others);
        for (int i = 0; i < pages.size(); i++) {
            String page = pages.get(i);
            files.put(names.get(i), WholeFile.utf8(out -> out.write(page)));
        }
        files.put(WORKBOOK, out -> MarksWorkbook.write(reports, out));
        FeedbackZip zip = new FeedbackZip(work, pages);
        if (!zip.isEmpty()) {
            files.put(FEEDBACK, zip::write);
        }
        gradebook.ifPresent(book -> {
            files.put(book.fileName(), out -> out.write(book.bytes()));
            files.put(GRADEBOOK_HASH, WholeFile.utf8(out -> out.write(DigestUtils.sha256Hex(book.bytes()))));
        });
        // The table is removed first and written last, so that even after a power cut it never lies beside the pages of
        // another marking.
        files.put(TABLE, WholeFile.utf8(out -> TableFormat.CSV.write(Marks.of(reports), out)));
        checkFree(files.keySet(), earlier);
        WholeFolder.replace(folder, earlier, files);
        List<String> remarks = new ArrayList<>(zip.remarks());
        others.stream()
                .filter(OwnOutput.GRADEBOOK_NAME.asMatchPredicate())
                .forEach(name -> remarks.add(name
                        + " in that folder is your own file, so it was left as it is. It does not have these marks."));
        return remarks;
    }

    private void checkFree(Collection<String> names, List<Path> earlier) throws IOException {
        for (String name : names) {
            Path file = folder.resolve(name);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !earlier.contains(file)) {
                throw new FileSystemException(
                        file.toString(),
                        null,
                        "its " + name
                                + " is not as Hanoi wrote it, and is never replaced. Move it, or choose another folder");
            }
        }
    }

    /** Whether marking wrote this file. A copy that the teacher has renamed does not count. */
    private static boolean isOurOutput(Path file) throws IOException {
        String name = nameOf(file);
        boolean isPage = name.endsWith(".html");
        if (!(isPage || List.of(TABLE, WORKBOOK, FEEDBACK).contains(name))
                || !OwnOutput.isOurs(SubmittedFile.of(file, name))) {
            return false;
        }
        return !isPage
                || Normalizer.normalize(name, Normalizer.Form.NFC)
                        .matches(Pattern.quote(Normalizer.normalize(stemFor(titleOf(file)), Normalizer.Form.NFC))
                                + "(-\\d+)?\\.html");
    }

    /** A page's title is the name of its submission. */
    private static String titleOf(Path page) throws IOException {
        try (InputStream in = Files.newInputStream(page)) {
            String start = new String(in.readNBytes(BYTES_UP_TO_TITLE), UTF_8);
            return Parser.unescapeEntities(start.replaceFirst("(?s).*?<title>(.*?)</title>.*", "$1"), false);
        }
    }

    private boolean isOurGradebook(Path file) throws IOException {
        if (!OwnOutput.GRADEBOOK_NAME.matcher(nameOf(file)).matches()) {
            return false;
        }
        Path hash = folder.resolve(GRADEBOOK_HASH);
        if (Files.isRegularFile(hash)) {
            try (InputStream in = Files.newInputStream(file)) {
                return DigestUtils.sha256Hex(in).equals(new String(Files.readAllBytes(hash), UTF_8));
            }
        }
        // A marking that kept no hash wrote its gradebook after the workbook and before the table.
        Path workbook = folder.resolve(WORKBOOK);
        Path table = folder.resolve(TABLE);
        if (!isOurOutput(workbook) || !isOurOutput(table)) {
            return false;
        }
        FileTime written = Files.getLastModifiedTime(file);
        Duration saving = Duration.between(
                Files.getLastModifiedTime(workbook).toInstant(),
                Files.getLastModifiedTime(table).toInstant());
        return saving.compareTo(MAX_TIME_TO_SAVE) < 0
                && Files.getLastModifiedTime(workbook).compareTo(written) <= 0
                && written.compareTo(Files.getLastModifiedTime(table)) <= 0;
    }

    private List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** Names that every file system takes, and that differ from each other and from the {@code others} even on one that ignores case. */
    private static List<String> pageNames(List<String> students, List<String> others) {
        Set<String> taken = others.stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
        List<String> names = new ArrayList<>();
        for (String student : students) {
            String stem = stemFor(student);
            String name = stem + ".html";
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = stem + "-" + copy + ".html";
            }
            names.add(name);
        }
        return names;
    }

    private static String stemFor(String student) {
        String safe = student.replaceAll(canName(student) ? "[^\\p{L}\\p{M}\\p{N} ._-]" : "[^\\w .-]", "_")
                .replaceAll("(?i)^(?=[ .-]|(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))", "_");
        return safe.substring(
                0, safe.offsetByCodePoints(0, Math.min(safe.codePointCount(0, safe.length()), MAX_NAME_LENGTH)));
    }

    /** In an ASCII locale, Java cannot create a file name with other letters in it. */
    private static boolean canName(String student) {
        try {
            return !Path.of(student.replaceAll("\\p{ASCII}", "_")).isAbsolute();
        } catch (InvalidPathException e) {
            return false;
        }
    }
}
