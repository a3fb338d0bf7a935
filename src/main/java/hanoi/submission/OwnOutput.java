package hanoi.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.io.TextFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Knows the files that marking writes by what is in them, so that they are neither marked nor mistaken for the teacher's own. */
public final class OwnOutput {
    /**
     * Matches the name of a filled gradebook. Only a few cells differ from the teacher's own file, so we recognise it
     * by its name and folder.
     */
    public static final Pattern GRADEBOOK_NAME = Pattern.compile("gradebook\\.(csv|tsv|txt|xls)");

    private static final int BYTES_CHECKED = 2048;

    /** A spreadsheet may have saved it again, with quotes or another separator. */
    private static final Pattern TABLE =
            Pattern.compile("\\A.{0,3}\"?name\"?[,;\t]\"?verdict\"?[,;\t]\"?(compiles|disks)");

    /** The first pages had no name in them, and are known by their style. */
    private static final Pattern PAGE =
            Pattern.compile("content=\"Hanoi feedback\"|overflow-x: auto } #player \\{ max-width: 1400px");

    private static final Pattern FEEDBACK_ENTRY = Pattern.compile("(?s).*(\\d_|_/| - )feedback(-\\d+)?\\.\\w+");

    private OwnOutput() {}

    /** Whether it is a table of marks, a feedback page or a zip of feedback. */
    public static boolean isOurs(SubmittedFile file) {
        try {
            if (file.hasExtension("csv")) {
                return TABLE.matcher(startOf(file)).find();
            }
            if (file.hasExtension("html")) {
                return PAGE.matcher(startOf(file)).find();
            }
            if (file.hasExtension("xlsx")) {
                return hasOurSheets(file);
            }
            return file.hasExtension("zip")
                    && file.fileName().startsWith("feedback")
                    && entriesOf(file).stream()
                            .allMatch(entry ->
                                    FEEDBACK_ENTRY.matcher(entry.path()).matches());
        } catch (IOException | UserError unreadable) {
            return false;
        }
    }

    /** The files of a class that an earlier marking wrote. */
    static Set<SubmittedFile> among(List<SubmittedFile> files) {
        Set<SubmittedFile> ours =
                files.stream().filter(OwnOutput::isOurs).collect(Collectors.toCollection(HashSet::new));
        Set<String> folders = ours.stream().map(SubmittedFile::folder).collect(Collectors.toSet());
        files.stream()
                .filter(file -> GRADEBOOK_NAME.matcher(file.fileName()).matches() && folders.contains(file.folder()))
                .forEach(ours::add);
        return ours;
    }

    private static boolean hasOurSheets(SubmittedFile workbook) throws IOException {
        for (SubmittedFile part : entriesOf(workbook)) {
            if (part.path().equals("xl/workbook.xml")) {
                String sheets = part.readSmall(UTF_8).text();
                return sheets.contains("name=\"Marks\"") && sheets.contains("name=\"Mistakes\"");
            }
        }
        return false;
    }

    private static List<SubmittedFile> entriesOf(SubmittedFile zip) throws IOException {
        return ZipReader.filesIn(zip, SubmittedFile.MAX_IN_A_CLASS, TextFile.DEFAULT_ENCODING);
    }

    private static String startOf(SubmittedFile file) throws IOException {
        try (InputStream in = file.content().get()) {
            return new String(in.readNBytes(BYTES_CHECKED), ISO_8859_1);
        }
    }
}
