package hanoi.questions.predict;

import static java.math.BigInteger.ONE;

import hanoi.questions.Question;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;

/** A step's output may come from two prints in a row. A student who gives only the first has not made a mistake. */
public final class FirstPrints {
    private static final int MAX_ROWS_SEARCHED = 200;

    private FirstPrints() {}

    /** Whether this is what the step had printed after one of its lines. */
    public static boolean accepts(Trace trace, Step step, String typed) {
        Detail detail = trace.detail().orElse(null);
        if (detail == null || step.event() != Event.PRINT) {
            return false;
        }
        BigInteger last = detail.rowsUpTo(Position.of(step.number()));
        BigInteger row = detail.rowsUpTo(Position.of(step.number().subtract(ONE)));
        String soFar = "";
        for (int left = MAX_ROWS_SEARCHED; left > 0 && row.compareTo(last) < 0; left--) {
            row = row.add(ONE);
            String more = soFar + detail.row(row).printed();
            soFar = step.output().startsWith(more) ? more : soFar;
            if (!soFar.isBlank() && Question.isSame(soFar, typed)) {
                return true;
            }
        }
        return false;
    }
}
