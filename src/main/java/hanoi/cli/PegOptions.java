package hanoi.cli;

import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.text.UserError;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set the solver's puzzle. */
final class PegOptions {
    @Option(names = "--pegs", paramLabel = "A,B,C", description = "The pegs' names, left to right.")
    @Nullable
    String pegs;

    @Option(names = "--from", paramLabel = "PEG", description = "The start peg (default: the first).")
    @Nullable
    String from;

    @Option(names = "--to", paramLabel = "PEG", description = "The target peg (default: the last).")
    @Nullable
    String to;

    static Puzzle puzzle(int disks, PegNames names, @Nullable String from, @Nullable String to) {
        return UserError.ifRejected(() -> new Puzzle(
                disks, names, from == null ? Peg.LEFT : names.find(from), to == null ? Peg.RIGHT : names.find(to)));
    }

    static PegNames names(@Nullable String typed) {
        if (typed == null) {
            return PegNames.ABC;
        }
        String[] names = typed.split(",", -1);
        if (names.length != 3) {
            throw new UserError(
                    "--pegs needs three names with commas between them, such as A,B,C, not \"" + typed + "\".");
        }
        return UserError.ifRejected(() -> new PegNames(names[0], names[1], names[2]));
    }
}
