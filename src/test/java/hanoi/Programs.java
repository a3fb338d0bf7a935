package hanoi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.hanoi.HanoiExercise;
import hanoi.io.TextFile;
import hanoi.moves.PuzzleConstraints;
import hanoi.recorder.launch.SpareJvms;
import hanoi.source.call.CaseHelpers;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes small programs for the tests to hand in. */
public final class Programs {
    public static final Path SAMPLES = Path.of("src/test/resources/programs");
    public static final String PRINT = "System.out.println(\"Move disk \" + n + \" from \" + from + \" to \" + to);";
    public static final String FIRST = "hanoi(n - 1, from, via, to);";
    public static final String SECOND = "hanoi(n - 1, via, to, from);";
    public static final String BASE = "if (n == 0) return;";

    private Programs() {}

    /** A solver for three disks whose body starts on line 3. */
    public static String solver(String... body) {
        return "public class Student {\n    static void hanoi(int n, char from, char to, char via) {\n"
                + Stream.of(body).map(line -> "        " + line + "\n").collect(joining())
                + "    }\n    public static void main(String[] args) {\n        hanoi(3, 'A', 'C', 'B');\n    }\n}\n";
    }

    public static String rightSolver() {
        return solver(BASE, FIRST, PRINT, SECOND);
    }

    /** The same solver, reading its count. */
    public static String asking(String solver) {
        return solver.replace("hanoi(3,", "hanoi(new java.util.Scanner(System.in).nextInt(),");
    }

    /** A class with these members on line 2, and this main on line 4. */
    public static String program(String members, String main) {
        return "import java.util.*; import java.io.*; public class Student {\n" + members
                + "\npublic static void main(String[] args) throws Exception {\n" + main + "\n}}\n";
    }

    public static RunOptions given(PuzzleConstraints given) {
        return RunOptions.DEFAULT.withConstraints(given);
    }

    public static RunOptions within(Duration limit) {
        return new RunOptions(
                PuzzleConstraints.NONE,
                Optional.empty(),
                List.of(),
                Optional.empty(),
                false,
                limit,
                TextFile.DEFAULT_ENCODING,
                CaseHelpers.NONE);
    }

    public static Report check(Submission submission, RunOptions options) {
        return Marker.check(new HanoiExercise(), submission, options);
    }

    public static Report checkWithHints(Submission submission, RunOptions options) {
        return Marker.check(HanoiExercise.withHints(), submission, options);
    }

    public static Report assess(Subject.Submitted subject) {
        return new HanoiExercise().assess(subject);
    }

    public static Submission list(String text) {
        return Submission.of(SubmittedFile.ofText("list", text));
    }

    public static Submission list(byte[] bytes) {
        return Submission.of(new SubmittedFile("list", () -> new ByteArrayInputStream(bytes), Optional.empty()));
    }

    public static Path write(Path folder, String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The entries are names and texts by turns. */
    public static Path zip(Path file, String... entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(UTF_8));
            }
        }
        return file;
    }

    /** Our child processes, but for those that wait for another program. */
    public static List<Long> jvmsInUse() {
        List<Long> spare = SpareJvms.processIds();
        return ProcessHandle.current()
                .descendants()
                .filter(ProcessHandle::isAlive)
                .map(ProcessHandle::pid)
                .filter(id -> !spare.contains(id))
                .toList();
    }
}
