package hanoi.marking;

import hanoi.moves.PuzzleConstraints;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a submission is held to, and how a program is run.
 *
 * @param input a program's standard input
 * @param call a call to start it with, in place of its main
 * @param trusted whether it may use any part of the JDK
 */
public record RunOptions(
        PuzzleConstraints constraints,
        Optional<String> input,
        List<String> arguments,
        Optional<String> call,
        boolean trusted,
        Duration timeLimit) {
    public static final RunOptions DEFAULT = new RunOptions(
            PuzzleConstraints.NONE, Optional.empty(), List.of(), Optional.empty(), false, Duration.ofSeconds(10));

    public RunOptions withConstraints(PuzzleConstraints other) {
        return new RunOptions(other, input, arguments, call, trusted, timeLimit);
    }

    public RunOptions withInput(String other) {
        return new RunOptions(constraints, Optional.of(other), arguments, call, trusted, timeLimit);
    }

    public RunOptions withCall(String other) {
        return new RunOptions(
                constraints,
                input,
                arguments,
                Optional.of(other).filter(typed -> !typed.isBlank()),
                trusted,
                timeLimit);
    }

    public RunOptions withTrust() {
        return new RunOptions(constraints, input, arguments, call, true, timeLimit);
    }
}
