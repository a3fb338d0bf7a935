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
        PuzzleConstraints given,
        Optional<String> input,
        List<String> arguments,
        Optional<String> call,
        boolean trusted,
        Duration limit) {
    public static final RunOptions PLAIN = new RunOptions(
            PuzzleConstraints.NOTHING, Optional.empty(), List.of(), Optional.empty(), false, Duration.ofSeconds(10));

    public RunOptions withGiven(PuzzleConstraints other) {
        return new RunOptions(other, input, arguments, call, trusted, limit);
    }

    public RunOptions withInput(String other) {
        return new RunOptions(given, Optional.of(other), arguments, call, trusted, limit);
    }

    public RunOptions withCall(String other) {
        return new RunOptions(
                given, input, arguments, Optional.of(other).filter(typed -> !typed.isBlank()), trusted, limit);
    }

    public RunOptions trusting() {
        return new RunOptions(given, input, arguments, call, true, limit);
    }
}
