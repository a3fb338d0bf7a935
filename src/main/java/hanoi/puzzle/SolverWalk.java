package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The solver's recursion again, but it skips every call that has no step in the wanted range. So it reaches the first
 * wanted step in O(n), and goes on from there as the solver would.
 */
final class SolverWalk {
    private final Function<SolverCall, Call> describe;
    private final SolverOutput output;
    private final BigInteger first;
    private final BigInteger last;
    private final Consumer<Step> action;
    private final List<Frame> stack = new ArrayList<>();

    SolverWalk(
            Function<SolverCall, Call> describe,
            SolverOutput output,
            BigInteger first,
            BigInteger last,
            Consumer<Step> action) {
        this.describe = describe;
        this.output = output;
        this.first = first;
        this.last = last;
        this.action = action;
    }

    void walk(Call main, SolverCall root) {
        if (isWanted(ZERO)) {
            emit(main, LessonSource.MAIN_CALL, Event.START, new Counts(ZERO, ZERO, ZERO), "");
        }
        waitFor(root, new Frame(main, LessonSource.MAIN_CALL, LessonSource.MAIN_TOTAL));
    }

    private void visit(SolverCall at) {
        Call call = describe.apply(at);
        if (isWanted(call.firstStep())) {
            emit(
                    call,
                    LessonSource.HEADER,
                    Event.ENTER,
                    new Counts(call.firstStep(), at.number(), at.movesBefore()),
                    "");
        }
        if (at.d() > 0) {
            waitFor(at.first(), new Frame(call, LessonSource.FIRST_CALL, LessonSource.COUNT));
            if (isWanted(at.moveStep())) {
                BigInteger calls = at.secondNumber().subtract(ONE);
                String text = output.lineOf(at).text();
                emit(call, LessonSource.PRINT, Event.MOVE, new Counts(at.moveStep(), calls, at.moveNumber()), text);
            }
            waitFor(at.second(), new Frame(call, LessonSource.SECOND_CALL, LessonSource.END));
        }
        if (isWanted(call.lastStep())) {
            int line = at.d() == 0 ? LessonSource.BASE_RETURN : LessonSource.END;
            BigInteger calls = at.number().add(call.innerCalls());
            BigInteger moves = at.movesBefore().add(call.moves());
            emit(call, line, Event.RETURN, new Counts(call.lastStep(), calls, moves), "");
        }
    }

    private void waitFor(SolverCall inner, Frame waiting) {
        if (inner.enterStep().compareTo(last) <= 0 && inner.returnStep().compareTo(first) >= 0) {
            stack.add(waiting);
            visit(inner);
            stack.remove(stack.size() - 1);
        }
    }

    /** How many steps, calls and moves there have been at a step, that step included. */
    private record Counts(BigInteger steps, BigInteger calls, BigInteger moves) {}

    private void emit(Call call, int line, Event event, Counts counts, String text) {
        stack.add(new Frame(call, line, line));
        BigInteger lines = output.linesAt(counts.steps(), counts.moves());
        action.accept(new Step(counts.steps(), event, List.copyOf(stack), counts.calls(), counts.moves(), lines, text));
        stack.remove(stack.size() - 1);
    }

    private boolean isWanted(BigInteger step) {
        return step.compareTo(first) >= 0 && step.compareTo(last) <= 0;
    }
}
