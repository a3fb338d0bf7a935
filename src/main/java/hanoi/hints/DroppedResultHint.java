package hanoi.hints;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.Recording;
import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a recursive call whose result is thrown away, when the call is made for nothing else and the program wants the answer. */
public final class DroppedResultHint {
    private static final int MAX_CALLS_SEARCHED = 100_000;

    private DroppedResultHint() {}

    public static Optional<Diagnosis> diagnose(Recording recording, Trace trace) {
        boolean prints = IntStream.range(0, recording.pieces()).anyMatch(piece -> recording.callOfPiece(piece) > 0);
        Diagnosis found = null;
        int outermost = 0;
        for (int number = 1; number <= Math.min(recording.calls(), MAX_CALLS_SEARCHED); number++) {
            outermost = recording.callerOf(number) == 0 ? number : outermost;
            if (number == outermost
                    || !recording.isResultDropped(number)
                    || !recording.methodOf(number).onlyComputes()) {
                continue;
            }
            Call call = trace.call(BigInteger.valueOf(number));
            Call caller = trace.call(call.caller());
            if (call.result() == null || caller.result() == null || recording.isResultDropped(outermost)) {
                continue;
            }
            // Where the two results differ, the loss can be seen. Where they do not, the call may be there for its
            // prints.
            if (!call.result().equals(caller.result())) {
                return Optional.of(describe(recording, call, caller));
            }
            found = found == null && !prints ? describe(recording, call, caller) : found;
        }
        return Optional.ofNullable(found);
    }

    private static Diagnosis describe(Recording recording, Call call, Call caller) {
        int number = call.number().intValue();
        return new Diagnosis(
                recording.lineOfCall(number),
                "The result of a recursive call is dropped.",
                "Call " + number + ", " + recording.written(number) + ", returns "
                        + Call.visible(requireNonNull(call.result())) + ". Call " + caller.number()
                        + " does not use that, and returns " + Call.visible(requireNonNull(caller.result())) + ".",
                "It makes the call, and drops the result. Return that result, or keep it in a variable and use it.");
    }
}
