package hanoi.cli;

import hanoi.io.FailureReason;
import hanoi.io.TextFile;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Puzzle;
import hanoi.source.call.CaseHelpers;
import hanoi.subject.RunOptions;
import hanoi.submission.SubmittedFile;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what the task is, and how a program is run. */
final class TaskOptions {

    private static final int MAX_SECONDS = 3600;
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");

    @Option(names = "--from", paramLabel = "PEG", description = "The start peg (default: the first, or a list's own).")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "PEG", description = "The target peg (default: the last; any for a list).")
    @Nullable
    String to;

    @Option(names = "--disks", paramLabel = "N", description = "The task's disks. Also a program's default input.")
    @Nullable
    String disks;

    @Option(
            names = "--input",
            paramLabel = "TEXT",
            description = "A program's standard input; \\n starts a new line (default: its stdin.txt).")
    @Nullable
    String input;

    @Option(names = "--input-file", paramLabel = "FILE", description = "A file that holds a program's standard input.")
    @Nullable
    String inputFile;

    @Option(
            names = "--args",
            paramLabel = "ARGS",
            description = "The arguments of a program's main, with spaces between them.")
    List<String> arguments = new ArrayList<>();

    @Option(names = "--call", paramLabel = "CALL", description = "A call to run in place of main, such as \"fib(5)\".")
    @Nullable
    String call;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "How long a program may run (default: 10).")
    @Nullable
    String seconds;

    @Option(
            names = "--trust",
            description = "Run a program even if it uses files, the network, processes or reflection.")
    boolean trust;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "For files that are not UTF-8, such as Shift_JIS (default: windows-1252).")
    String encoding = TextFile.DEFAULT_ENCODING.name();

    RunOptions runOptions() {
        Charset charset = TextFile.encodingNamed(encoding);
        List<String> words = ARGUMENT.matcher(String.join(" ", arguments))
                .results()
                .map(found -> Objects.requireNonNullElse(found.group(1), found.group()))
                .toList();
        Duration limit = RunOptions.DEFAULT.timeLimit();
        if (seconds != null) {
            limit = Duration.ofSeconds(Numbers.parse("--time-limit", seconds, 1, MAX_SECONDS));
        }
        return new RunOptions(
                constraints(),
                input(charset),
                words,
                Optional.ofNullable(call),
                trust,
                limit,
                charset,
                CaseHelpers.NONE);
    }

    /** Rejects the options that only apply to a program. */
    void checkNoProgramOptions() {
        if (input != null || inputFile != null || call != null || !arguments.isEmpty()) {
            throw new UserError("--input, --input-file, --args and --call are only for a Java program.");
        }
    }

    private Optional<String> input(Charset charset) {
        if (inputFile == null) {
            return input == null
                    ? Optional.empty()
                    : Optional.of(input.replace("\\n", "\n").replace("\r\n", "\n"));
        }
        if (input != null) {
            throw new UserError("Give --input or --input-file, not both.");
        }
        try {
            return Optional.of(SubmittedFile.of(Path.of(inputFile), inputFile)
                    .readSmall(charset)
                    .text());
        } catch (IOException e) {
            throw new UserError("Cannot read " + inputFile + ": " + FailureReason.of(e) + ".");
        }
    }

    private PuzzleConstraints constraints() {
        if (Stream.of(from, to).anyMatch(name -> name != null && name.isBlank())) {
            throw new UserError("--from and --to need the name of a peg.");
        }
        if (from != null && to != null && from.strip().equalsIgnoreCase(to.strip())) {
            throw new UserError("The start and the target are both \"" + from + "\". Choose two different pegs.");
        }
        return new PuzzleConstraints(
                disks == null ? OptionalInt.empty() : OptionalInt.of(Numbers.parseDisks(disks, Puzzle.MOST_DISKS)),
                Optional.ofNullable(from),
                Optional.ofNullable(to));
    }
}
