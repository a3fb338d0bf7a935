package hanoi.questions;

import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import java.util.List;

/** The same puzzle between other pegs, so that students who sit side by side have different answers. */
public final class OtherPegs {
    private static final List<String> LETTERS = List.of("ABC", "XYZ", "PQR", "LMR", "DEF");

    public static final int CHOICES = 6 * LETTERS.size();

    private OtherPegs() {}

    /** Of every six choices in a row, the first keeps the start and the target. */
    public static Puzzle of(Puzzle puzzle, int choice) {
        List<Peg> roles = List.of(puzzle.from(), puzzle.to(), puzzle.via());
        int from = choice % 6 / 2;
        String letters = LETTERS.get(choice / 6 % LETTERS.size());
        PegNames names = puzzle.names().equals(PegNames.ABC)
                ? new PegNames(letters.substring(0, 1), letters.substring(1, 2), letters.substring(2))
                : puzzle.names();
        return new Puzzle(puzzle.disks(), names, roles.get(from), roles.get((from + 1 + choice % 2) % 3));
    }
}
