package hanoi.cli;

import hanoi.moves.Given;
import hanoi.puzzle.Puzzle;
import hanoi.table.Numbers;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what the task is. */
final class TaskOptions {
    @Option(
            names = "--from",
            paramLabel = "PEG",
            description = "The start peg (default: the first, or where a list starts).")
    @Nullable
    String from;

    @Option(
            names = "--to",
            paramLabel = "PEG",
            description = "The target peg (default: the last, or for a list either).")
    @Nullable
    String to;

    @Option(names = "--disks", paramLabel = "N", description = "For a list of moves: how many disks it is meant for.")
    @Nullable
    String disks;

    Given given() {
        if (Stream.of(from, to).anyMatch(name -> name != null && name.isBlank())) {
            throw new IllegalArgumentException("--from and --to need the name of a peg.");
        }
        if (from != null && to != null && from.strip().equalsIgnoreCase(to.strip())) {
            throw new IllegalArgumentException(
                    "The start and the target are both \"" + from + "\". Choose two different pegs.");
        }
        return new Given(
                disks == null ? OptionalInt.empty() : OptionalInt.of(Numbers.parseDisks(disks, Puzzle.MOST_DISKS)),
                Optional.ofNullable(from),
                Optional.ofNullable(to));
    }
}
