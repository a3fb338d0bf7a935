package hanoi.marking;

import hanoi.moves.Given;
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
public record Task(
        Given given,
        Optional<String> input,
        List<String> arguments,
        Optional<String> call,
        boolean trusted,
        Duration limit) {
    public static final Task PLAIN =
            new Task(Given.NOTHING, Optional.empty(), List.of(), Optional.empty(), false, Duration.ofSeconds(10));

    public Task withGiven(Given other) {
        return new Task(other, input, arguments, call, trusted, limit);
    }

    public Task withInput(String other) {
        return new Task(given, Optional.of(other), arguments, call, trusted, limit);
    }

    public Task withCall(String other) {
        return new Task(given, input, arguments, Optional.of(other).filter(typed -> !typed.isBlank()), trusted, limit);
    }

    public Task trusting() {
        return new Task(given, input, arguments, call, true, limit);
    }
}
