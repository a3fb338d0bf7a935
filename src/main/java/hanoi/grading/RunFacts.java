package hanoi.grading;

import hanoi.subject.Status;
import java.util.List;
import java.util.OptionalInt;

/**
 * How a program's run went.
 *
 * @param calls empty if it did not run
 * @param input what it was given to read
 * @param arguments those of its main
 */
public record RunFacts(Status status, boolean recursive, OptionalInt calls, String input, List<String> arguments) {
    /** Of a program that was run on the cases of an exercise, and so has no single input. */
    public static RunFacts ofCases(Status status, boolean recursive, OptionalInt calls) {
        return new RunFacts(status, recursive, calls, "", List.of());
    }
}
