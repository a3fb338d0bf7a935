package hanoi.ui.path;

import hanoi.source.call.OtherCalls;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.text.UserError;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Runs a program again on other values, with about as much to work out. */
final class NewNumbers {
    private static final int CALLS_TRIED = 12;
    private static final int MOST_CALLS_OF_A_SHORT_RUN = 15;

    private NewNumbers() {}

    /** The calls that could take the place of its own, starting at another each round. */
    static List<String> callsFor(ProgramSubject program, int round) {
        List<String> listed = program.compiled().listedCalls();
        Optional<String> own = listed.stream().findFirst().or(program.compiled()::call);
        List<String> calls = new ArrayList<>(
                own.map(call -> OtherCalls.like(call, CALLS_TRIED)).orElse(List.of()));
        Collections.rotate(calls, -round);
        calls.addAll(listed);
        calls.removeIf(call -> program.compiled().call().equals(Optional.of(call)));
        return calls;
    }

    /** It is slow. Throws a {@link UserError} if none of those calls makes a short run that ends. */
    static ProgramSubject of(ProgramSubject program, int round) {
        BigInteger most = program.run().trace().calls().max(BigInteger.valueOf(MOST_CALLS_OF_A_SHORT_RUN));
        try (WarmJvm jvm = new WarmJvm()) {
            return callsFor(program, round).stream()
                    .map(call -> jvm.run(
                            program.submission(),
                            program.options().withCall(call).within(Duration.ofSeconds(2))))
                    .filter(run -> run.status() == Status.FINISHED)
                    .filter(run -> run.run().trace().calls().compareTo(BigInteger.ONE) > 0
                            && run.run().trace().calls().compareTo(most) <= 0)
                    .findFirst()
                    .orElseThrow(() -> new UserError(
                            "Hanoi has no other numbers for this one. Type a call of your own in the Call box."));
        }
    }
}
