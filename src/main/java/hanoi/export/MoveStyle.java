package hanoi.export;

import hanoi.lesson.Lesson;
import hanoi.puzzle.Move;
import hanoi.puzzle.PegNames;

/** The ways to write a move on one line. */
public enum MoveStyle {
    /** {@code Move disk 1 from A to B} */
    SENTENCE,
    /** {@code A -> B} */
    ARROW;

    String line(Move move, PegNames names) {
        String from = names.of(move.from());
        String to = names.of(move.to());
        return (this == ARROW ? from + " -> " + to : Lesson.moveLine(move.disk().size(), from, to)) + "\n";
    }
}
