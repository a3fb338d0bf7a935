package hanoi.grading;

import static java.util.stream.Collectors.joining;

import hanoi.submission.PassedOver;
import hanoi.submission.ReadErrors;
import hanoi.submission.Student;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/**
 * Whose work a report is about, and what became of each of its files.
 *
 * @param concerns sentences on why a teacher should look; empty for plain work
 */
public record FilesUsed(Student student, List<String> marked, List<PassedOver> passedOver, List<String> concerns) {
    /** For a report that was not made by the {@link Marker}. */
    static final FilesUsed NONE = new FilesUsed(new Student("", Optional.empty()), List.of(), List.of(), List.of());

    /** {@code used} are the files that were read for the verdict. */
    static FilesUsed of(Submission submission, Charset encoding, List<SubmittedFile> used) {
        List<String> marked = used.stream().map(SubmittedFile::path).toList();
        List<PassedOver> passedOver = new ArrayList<>(submission.origin().passedOver());
        boolean isProgram = used.stream().anyMatch(SubmittedFile::isJava);
        for (SubmittedFile file : filesOf(submission, encoding)) {
            if (!marked.contains(file.path())) {
                passedOver.add(new PassedOver(
                        file.path(), used.isEmpty() ? "it could not be marked" : whyNot(file, isProgram)));
            }
        }
        return new FilesUsed(
                submission.origin().student(),
                marked,
                passedOver,
                submission.origin().concerns());
    }

    private static String whyNot(SubmittedFile file, boolean isProgram) {
        if (file.isJunk()) {
            return "left by a system or an editor";
        }
        if (!isProgram) {
            return "another file has the moves";
        }
        return file.isJava() || file.isInput() ? "the program does not need it" : "not a Java source";
    }

    /** A zip that cannot be opened is listed as one file. */
    private static List<SubmittedFile> filesOf(Submission submission, Charset encoding) {
        for (IOFunction<Charset, List<SubmittedFile>> lister :
                List.<IOFunction<Charset, List<SubmittedFile>>>of(submission::allFiles, submission.lister())) {
            try {
                return ReadErrors.explained(() -> lister.apply(encoding));
            } catch (UserError unreadable) {
                // No file was marked, and the report says why.
            }
        }
        return List.of();
    }

    /** On one line, for a table. */
    public String listed() {
        Stream<String> others = passedOver.stream().map(file -> file.path() + " (passed over: " + file.reason() + ")");
        return Stream.concat(marked.stream(), others).collect(joining("; "));
    }
}
