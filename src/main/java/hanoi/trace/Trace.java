package hanoi.trace;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/**
 * A finished run, which can be read in any order. Counts are {@link BigInteger}s because the steps of 61 disks
 * outnumber a {@code long}. A method that is given a number outside the run throws {@link IllegalArgumentException},
 * with a message fit for the person who typed it.
 */
public interface Trace {
    /** Stands for a value that was not recorded. */
    String UNKNOWN = "?";

    Program program();

    /** The number of the last step. Step 0 is the position before the first call. */
    BigInteger steps();

    /** Visits the steps from {@code first} to {@code last}, both included, in order and without storing them. */
    default void forEachStep(BigInteger first, BigInteger last, Consumer<Step> action) {
        Bounds.check("step", first, BigInteger.ZERO, steps());
        Bounds.check("step", last, BigInteger.ZERO, steps());
        for (BigInteger step = first; step.compareTo(last) <= 0; step = step.add(BigInteger.ONE)) {
            action.accept(stepAt(step));
        }
    }

    Step stepAt(BigInteger number);

    /** The call with this number; 0 is main. */
    Call call(BigInteger number);

    /** The calls that this call makes itself, and those of its lines that are steps, in order. */
    List<Part> partsOf(Call call);

    /** The step that makes this move. Moves are numbered from 1. */
    BigInteger stepOfMove(BigInteger move);

    /** A line of the output. Lines are numbered from 1. */
    Printed line(BigInteger number);

    /** The value of a variable at a step, if it is in scope there. */
    Optional<String> valueOf(Variable variable, Step step);

    /** How many calls the whole run makes. */
    default BigInteger calls() {
        return call(BigInteger.ZERO).innerCalls();
    }

    /** How many moves the whole run makes. */
    default BigInteger moves() {
        return call(BigInteger.ZERO).moves();
    }

    /** The greatest depth that the stack reaches. */
    default int greatestDepth() {
        return call(BigInteger.ZERO).greatestDepth();
    }

    /** A line as far as it has been printed at a step: a program may print it in pieces. */
    default String lineAt(BigInteger number, Step step) {
        return line(number).text();
    }

    /** A line of the output at its full length. {@link #line} may shorten a very long one. */
    default String wholeLine(BigInteger number) {
        return line(number).text();
    }

    /** The lines and values. Empty if they were not asked for, or if this is a list of moves. */
    default Optional<Detail> detail() {
        return Optional.empty();
    }

    /** A live call's parameters as they are at a step, which may not be as they were passed. See {@link #UNKNOWN}. */
    default List<String> parametersAt(Call call, Step step) {
        return call.arguments();
    }

    /** Unlike {@link Call#isBaseCase}, this tells a base case from a dead end or a remembered result. */
    default CallKind kindOf(Call call) {
        if (call.innerCalls().signum() > 0) {
            return CallKind.RECURSIVE;
        }
        return call.isBaseCase() ? CallKind.BASE_CASE : CallKind.UNKNOWN;
    }

    /** The number of the first call that had the same arguments and the same result, if that is an earlier call. */
    default Optional<BigInteger> repeatOf(Call call) {
        return Optional.empty();
    }

    /** How many of the first so many calls {@linkplain #repeatOf repeat} an earlier one. */
    default BigInteger repeatsAmong(BigInteger calls) {
        return BigInteger.ZERO;
    }

    /** A call's arguments for a short label: an array that many calls share has its parameter's name. */
    default List<String> argumentLabels(Call call) {
        return call.arguments().stream().map(Call::visible).toList();
    }

    /** The depth at each step. Only a trace that stores its steps has this, as it is short enough to scan. */
    default Optional<IntUnaryOperator> storedDepths() {
        return Optional.empty();
    }

    /** The same run with no quotation marks around its strings and chars, as CSV and JSON have them. */
    default Trace withBareText() {
        return this;
    }

    /** The name of the method that makes a call. Main is not the only method that can start a recursion. */
    default String nameOfCaller(Call call) {
        return call(call.caller()).method().name();
    }

    /** If the run went on after its last step, a sentence that says so. Then its counts are not those of the whole run. */
    default Optional<String> whyItEnds() {
        return Optional.empty();
    }

    /** The console shows typed input among the output. This is the end of a line that was typed and not printed, or empty. */
    default String inputIn(BigInteger line) {
        return "";
    }

    /** The object that a call is made on, such as {@code Node(value=4)}, if the run's calls are made on several. */
    default Optional<String> objectOf(Call call) {
        return Optional.empty();
    }

    /** As {@link #argumentLabels}, but a shared list or grid that changes from call to call shows how. */
    default List<String> changingLabels(Call call) {
        return argumentLabels(call);
    }

    /** How many of those repeats are {@linkplain CallKind#REMEMBERED remembered}, and so do no work again. */
    default BigInteger rememberedAmong(BigInteger calls) {
        return BigInteger.ZERO;
    }
}
