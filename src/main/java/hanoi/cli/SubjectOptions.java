package hanoi.cli;

import hanoi.marking.Subject;
import hanoi.marking.Submission;
import hanoi.moves.Text;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.table.Numbers;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Turns a SUBJECT and its options into something that can be run. */
final class SubjectOptions {
    static final String SUBJECT = "A number of disks, from 1 to 64, or a file that lists moves.";
    private static final Pattern NUMBER = Pattern.compile("\\s*[+-]?[\\d.,]*\\d\\s*|\\s*");

    @Option(names = "--pegs", paramLabel = "A,B,C", description = "The pegs' names, left to right.")
    @Nullable
    String pegs;

    @Mixin
    TaskOptions task = new TaskOptions();

    Subject subject(String typed, Console console) {
        if (NUMBER.matcher(typed).matches()) {
            return new Subject.Solved(puzzle(Numbers.parseDisks(typed, Puzzle.MOST_DISKS), names()));
        }
        if (!typed.equals("-") && !new File(typed).exists()) {
            throw new IllegalArgumentException(
                    "\"" + typed + "\" is neither a number of disks from 1 to 64 nor a file that exists.");
        }
        if (pegs != null) {
            throw new IllegalArgumentException(
                    "--pegs goes with a number of disks. A list of moves names its own pegs.");
        }
        return submission(typed, console).open(task.given());
    }

    static Submission submission(String path, Console console) {
        if (path.equals("-")) {
            return new Submission("-", () -> Text.read(console.in()));
        }
        try {
            return Submission.of(Path.of(path));
        } catch (InvalidPathException e) {
            return new Submission(path, () -> {
                throw new NoSuchFileException(path);
            });
        }
    }

    Puzzle puzzle(int disks, PegNames names) {
        if (task.disks != null) {
            throw new IllegalArgumentException(
                    "--disks goes with a list of moves. Here the number of disks is given already.");
        }
        return new Puzzle(
                disks,
                names,
                task.from == null ? Peg.LEFT : names.find(task.from),
                task.to == null ? Peg.RIGHT : names.find(task.to));
    }

    PegNames names() {
        if (pegs == null) {
            return PegNames.ABC;
        }
        String[] names = pegs.split(",", -1);
        if (names.length != 3) {
            throw new IllegalArgumentException(
                    "--pegs needs three names with commas between them, such as A,B,C, not \"" + pegs + "\".");
        }
        return new PegNames(names[0], names[1], names[2]);
    }
}
