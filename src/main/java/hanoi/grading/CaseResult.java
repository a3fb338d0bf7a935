package hanoi.grading;

import hanoi.subject.RunOptions;
import java.util.function.UnaryOperator;

/**
 * How a program did in one case of an exercise.
 *
 * @param call such as {@code sum(472)}, or the input of a whole program
 * @param hidden whether feedback must not say what it is
 * @param options what opens the program at this case
 */
public record CaseResult(
        String call, String expected, String got, boolean passed, boolean hidden, UnaryOperator<RunOptions> options) {
    /** Shown in place of the result, if the program could not start. */
    public static final String NOT_RUN = "not run";

    public boolean hasRun() {
        return !got.equals(NOT_RUN);
    }
}
