package hanoi.grading;

import hanoi.drawing.PicturePair;
import hanoi.subject.RunOptions;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * How a program did in one case of an exercise.
 *
 * @param call such as {@code sum(472)}, or the input of a whole program
 * @param hidden whether feedback must not say what it is
 * @param options what opens the program at this case
 * @param pictures present if it draws another picture than the model
 */
public record CaseResult(
        String call,
        String expected,
        String got,
        State state,
        boolean hidden,
        UnaryOperator<RunOptions> options,
        Optional<PicturePair> pictures) {
    public enum State {
        PASSED,
        FAILED,
        /** It differs from the model in a way that the teacher has yet to accept or reject. */
        UNDECIDED,
        NOT_RUN
    }

    public boolean hasRun() {
        return state != State.NOT_RUN;
    }

    public boolean passed() {
        return state == State.PASSED;
    }
}
