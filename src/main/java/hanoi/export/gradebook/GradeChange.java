package hanoi.export.gradebook;

import java.util.List;
import java.util.function.Predicate;

/**
 * What would become of one student's cell in a gradebook.
 *
 * @param score the new one, as it would be written. Empty if there is none
 * @param comment the new one. Empty if the gradebook takes none, or has one for this student
 * @param warnings phrases on why the teacher should look before it is written
 */
public record GradeChange(Cell cell, Kind kind, String score, String comment, List<String> warnings) {
    /** A student's cell, and what is in it now. */
    public record Cell(int row, String student, String old) {}

    public enum Kind {
        /** The cell already holds a different grade, or an excuse. It is kept unless the teacher chooses to replace it. */
        HAS_A_GRADE,
        NO_SCORE,
        NO_SUBMISSION,
        EMPTY,
        SAME
    }

    public boolean isWritten(Predicate<GradeChange> replace) {
        return kind == Kind.EMPTY || (kind == Kind.HAS_A_GRADE && replace.test(this));
    }
}
