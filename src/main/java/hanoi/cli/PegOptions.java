package hanoi.cli;

import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.table.Numbers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that go with a disk count. */
final class PegOptions {
    static final String SUBJECT = "The number of disks, from 1 to 64.";

    @Option(names = "--pegs", paramLabel = "A,B,C", description = "The pegs' names, left to right.")
    @Nullable
    String pegs;

    @Option(names = "--from", paramLabel = "PEG", description = "The start peg (default: the first).")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "PEG", description = "The target peg (default: the last).")
    @Nullable
    String to;

    Puzzle puzzle(String subject) {
        return puzzle(Numbers.parseDisks(subject, Puzzle.MOST_DISKS), names());
    }

    Puzzle puzzle(int disks, PegNames names) {
        return new Puzzle(
                disks, names, from == null ? Peg.LEFT : names.find(from), to == null ? Peg.RIGHT : names.find(to));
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
