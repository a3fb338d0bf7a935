package hanoi.trace;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One call, from its start to its end. Calls are numbered from 1 in the order they start, and the number is the
 * identity: many calls have equal arguments. Call 0, at depth 0, is main; it spans the run and is its own caller.
 *
 * @param arguments as they were at the call, in the order of the method's parameters
 * @param lastStep its return, or the end of the trace if it never returned
 * @param innerCalls how many calls start inside it, at any depth
 * @param moves how many moves are made inside it, at any depth
 * @param greatestDepth the greatest depth that the stack reaches before it ends
 * @param result the value that it returns, if any
 * @param finished false if the run broke off inside it
 */
public record Call(
        BigInteger number,
        BigInteger caller,
        int depth,
        Method method,
        List<String> arguments,
        BigInteger firstStep,
        BigInteger lastStep,
        BigInteger innerCalls,
        BigInteger moves,
        int greatestDepth,
        @Nullable String result,
        boolean finished)
        implements Part {
    public Call {
        arguments = List.copyOf(arguments);
    }

    public boolean isMain() {
        return depth == 0;
    }

    /** Whether this call ends without making a call of its own. */
    public boolean isBaseCase() {
        return !isMain() && finished && innerCalls.signum() == 0;
    }

    /** Whether the call with this number is this one, or starts inside it. */
    public boolean holds(BigInteger other) {
        return other.compareTo(number) >= 0 && other.compareTo(number.add(innerCalls)) <= 0;
    }

    /** The call as it is written by hand, such as {@code hanoi(2, A, C, B)}. */
    public String written() {
        return isMain()
                ? method.name()
                : arguments.stream().map(Call::visible).collect(joining(", ", method.name() + "(", ")"));
    }

    /** With its parameters' names, such as {@code hanoi(d=2, from=A, to=C, via=B)}. */
    public String named() {
        return IntStream.range(0, arguments.size())
                .mapToObj(i -> method.parameters().get(i) + "=" + visible(arguments.get(i)))
                .collect(joining(", ", method.name() + "(", ")"));
    }

    /** Shows an empty string as two quotation marks, so that it can be seen in a sentence. */
    public static String visible(String value) {
        return value.isBlank() ? '"' + value + '"' : value;
    }

    /** Hashes only the call's number, for speed. */
    @Override
    public int hashCode() {
        return number.hashCode();
    }
}
