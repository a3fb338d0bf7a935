package hanoi.subject;

import hanoi.io.TextFile;
import hanoi.moves.PuzzleConstraints;
import hanoi.source.call.CaseHelpers;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * How a submission is read and run.
 *
 * @param input a program's standard input
 * @param call a call to start it with, in place of its main
 * @param trusted whether it may use any part of the JDK
 * @param encoding for its files that are not Unicode
 * @param helpers what the call may use from a model solution
 */
public record RunOptions(
        PuzzleConstraints constraints,
        Optional<String> input,
        List<String> arguments,
        Optional<String> call,
        boolean trusted,
        Duration timeLimit,
        Charset encoding,
        CaseHelpers helpers) {
    public static final RunOptions DEFAULT = new RunOptions(
            PuzzleConstraints.NONE,
            Optional.empty(),
            List.of(),
            Optional.empty(),
            false,
            Duration.ofSeconds(10),
            TextFile.DEFAULT_ENCODING,
            CaseHelpers.NONE);

    public RunOptions withConstraints(PuzzleConstraints other) {
        return new RunOptions(other, input, arguments, call, trusted, timeLimit, encoding, helpers);
    }

    public RunOptions withInput(String other) {
        return new RunOptions(constraints, Optional.of(other), arguments, call, trusted, timeLimit, encoding, helpers);
    }

    /** A blank call means main. */
    public RunOptions withCall(String typed) {
        Optional<String> other = typed.isBlank() ? Optional.empty() : Optional.of(typed);
        return new RunOptions(constraints, input, arguments, other, trusted, timeLimit, encoding, helpers);
    }

    public RunOptions withArguments(List<String> others) {
        return new RunOptions(constraints, input, others, call, trusted, timeLimit, encoding, helpers);
    }

    /** With this time limit, unless its own is shorter. */
    public RunOptions within(Duration limit) {
        return new RunOptions(
                constraints,
                input,
                arguments,
                call,
                trusted,
                Collections.min(List.of(limit, timeLimit)),
                encoding,
                helpers);
    }

    public RunOptions withTrust() {
        return new RunOptions(constraints, input, arguments, call, true, timeLimit, encoding, helpers);
    }

    public RunOptions withoutTrust() {
        return new RunOptions(constraints, input, arguments, call, false, timeLimit, encoding, helpers);
    }

    public RunOptions withEncoding(Charset other) {
        return new RunOptions(constraints, input, arguments, call, trusted, timeLimit, other, helpers);
    }

    public RunOptions withHelpers(CaseHelpers others) {
        return new RunOptions(constraints, input, arguments, call, trusted, timeLimit, encoding, others);
    }
}
