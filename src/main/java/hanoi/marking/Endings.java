package hanoi.marking;

import hanoi.recorder.Ending;
import hanoi.recorder.child.StopReason;
import hanoi.source.SourceLine;
import hanoi.text.Numbers;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Says in plain words how a run went wrong. */
final class Endings {
    private static final Map<String, String> MEANINGS = Map.of(
            "NullPointerException", "it used a variable that holds no object",
            "ArrayIndexOutOfBoundsException", "it asked for a place that the array does not have",
            "IndexOutOfBoundsException", "it asked for a place that the list does not have",
            "StringIndexOutOfBoundsException", "it asked for a place that the string does not have",
            "EmptyStackException", "it took from an empty stack",
            "NoSuchElementException", "it took from something empty",
            "InputMismatchException", "the input is not of the kind that it reads",
            "NumberFormatException", "it read a text that is no number as one",
            "NoSuchMethodException", "its class has no constructor without parameters to start it with");

    private Endings() {}

    static Optional<Verdict> verdictOf(StopReason stop) {
        return Optional.ofNullable(
                switch (stop) {
                    case FINISHED, EXITED -> null;
                    case EXCEPTION, STACK_OVERFLOW, OUT_OF_MEMORY, LOST -> Verdict.CRASHED;
                    case OUT_OF_TIME, TOO_MANY_CALLS, TOO_MUCH_OUTPUT -> Verdict.ENDLESS;
                    case NEEDS_INPUT -> Verdict.NEEDS_INPUT;
                });
    }

    /** {@code where} is such as " at line 4", or empty. */
    static String story(Ending ending, String where, Duration limit, boolean hadInput) {
        return switch (ending.reason()) {
            case FINISHED -> "";
            case EXITED ->
                "The program calls System.exit" + where + ", which ends all the calls that are still waiting too.";
            case EXCEPTION ->
                "The program crashed" + where + " with " + ending.detail().replaceFirst("\\.$", "") + meaningOf(ending)
                        + ".";
            case STACK_OVERFLOW ->
                "The program crashed with a StackOverflowError: its recursion went ever deeper" + where
                        + ", until the call stack was full.";
            case OUT_OF_MEMORY ->
                "The program crashed" + where + " with an OutOfMemoryError: it used up the " + StopReason.MAX_HEAP_MB
                        + " MB of memory that it may have.";
            case LOST -> "The program's JVM stopped without saying why.";
            case OUT_OF_TIME ->
                "The program was still running" + where + " after "
                        + Numbers.plural(limit.toSeconds(), "second")
                        + ", which is the time limit. It may be in an endless loop.";
            case TOO_MANY_CALLS ->
                "The program was stopped at the limit of %s calls, or %d MB of their arguments. It may never end."
                        .formatted(Numbers.withCommas(StopReason.MAX_CALLS), StopReason.MAX_TEXT_MB);
            case TOO_MUCH_OUTPUT ->
                "The program was still printing%s at the limit of %s lines or %d MB. It may never end."
                        .formatted(where, Numbers.withCommas(StopReason.MAX_PIECES), StopReason.MAX_TEXT_MB);
            case NEEDS_INPUT ->
                "The program waits for input" + where
                        + (hadInput ? ", and has read all that it was given." : ", and was given none.");
        };
    }

    private static String meaningOf(Ending ending) {
        String line = ending.line().map(SourceLine::text).orElse("");
        if (ending.detail().endsWith("for length 0") && line.contains("args[")) {
            return ". It wants arguments for its main, which --args gives";
        }
        if (ending.detail().startsWith("NullPointer") && (ending.detail() + line).contains("onsole")) {
            return ". System.console() is null here, as it is in most IDEs, so this may be no fault of the program's";
        }
        return Optional.ofNullable(MEANINGS.get(ending.detail().split(":", 2)[0]))
                .map(meaning -> ". That is, " + meaning)
                .orElse("");
    }
}
