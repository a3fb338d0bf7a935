package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.lesson.Lesson;
import hanoi.lesson.TowerOfHanoi;
import hanoi.trace.Bounds;
import hanoi.trace.Printed;
import java.math.BigInteger;
import java.util.List;

/** What the lesson prints for a puzzle: its prompt, a line for each move, and the two totals. */
final class SolverOutput {
    private static final int MAX_DOUBLINGS_SHOWN = 11;

    private final Puzzle puzzle;
    private final SolverCall root;
    private final BigInteger promptLines;

    SolverOutput(Puzzle puzzle) {
        this.puzzle = puzzle;
        root = SolverCall.root(puzzle);
        // The lesson's prompt does not accept this many disks, so do not show the prompt.
        promptLines = new TowerOfHanoi(puzzle.disks()).isValid() ? ONE : ZERO;
    }

    BigInteger linesAt(BigInteger step, BigInteger moves) {
        return promptLines.add(moves).add(step.equals(root.returnStep()) ? TWO : ZERO);
    }

    Printed line(BigInteger number) {
        BigInteger moves = root.size().moves();
        Bounds.check("line", number, ONE, linesAt(root.returnStep(), moves));
        BigInteger move = number.subtract(promptLines);
        if (move.signum() == 0) {
            return new Printed(ZERO, Lesson.PROMPT + puzzle.disks(), ZERO, "");
        }
        if (move.compareTo(moves) <= 0) {
            return lineOf(root.findMover(move));
        }
        return move.equals(moves.add(ONE))
                ? new Printed(root.returnStep(), Lesson.totalLine(moves), ZERO, "")
                : new Printed(root.returnStep(), Lesson.formulaLine(puzzle.disks()), ZERO, doubling());
    }

    Printed lineOf(SolverCall mover) {
        PegNames names = puzzle.names();
        String text = Lesson.moveLine(mover.d(), names.of(mover.from()), names.of(mover.to()));
        return new Printed(mover.moveStep(), text, mover.moveNumber(), "");
    }

    private String doubling() {
        List<BigInteger> powers = Lesson.doublings(puzzle.disks());
        BigInteger last = powers.get(puzzle.disks());
        String shown =
                powers.size() <= MAX_DOUBLINGS_SHOWN ? listed(powers) : listed(powers.subList(0, 5)) + ", …, " + last;
        return "formula() doubles: " + shown + ", so " + last.subtract(ONE);
    }

    private static String listed(List<BigInteger> numbers) {
        return numbers.stream().map(BigInteger::toString).collect(joining(", "));
    }
}
