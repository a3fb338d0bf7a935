package hanoi.hints;

import hanoi.fix.Fix;
import hanoi.fix.edits.MistakeKind;
import hanoi.subject.RunOptions;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What is said about a wrong run, as hints that give away more and more. Any of them may be empty.
 *
 * @param call the smallest call that goes wrong
 * @param kind the kind of mistake, with no line
 * @param line the line that a fix has mended, with its values, or that none was found
 * @param fix it is for the teacher, and for a student who works alone and asks for it
 */
public record Hints(String call, String kind, String line, Optional<Fix> fix, Place place) {
    /**
     * Where the mistake shows.
     *
     * @param opening what opens the program at the case that goes wrong
     * @param step of that run, or 0 if it is where the run breaks a rule or breaks off
     */
    public record Place(UnaryOperator<RunOptions> opening, BigInteger step) {
        public static final Place NONE = new Place(UnaryOperator.identity(), BigInteger.ZERO);
    }

    public static final Hints NONE = new Hints("", "", "", Optional.empty(), Place.NONE);

    /** Their fixes touch a second line, but the mistake is at the first. */
    private static final Set<MistakeKind> HAS_ONE_PLACE = EnumSet.of(
            MistakeKind.ORDER,
            MistakeKind.DROPPED_RESULT,
            MistakeKind.SHARED_VARIABLE,
            MistakeKind.SURPLUS_BASE_CASE,
            MistakeKind.SURPLUS_STEP);

    public static final String NOT_FOUND = "Hanoi did not find the line that is wrong.";

    public List<String> inOrder() {
        return Stream.of(call, kind, line).filter(hint -> !hint.isEmpty()).toList();
    }

    /** The same hints, with one more sentence at the end of the last. */
    public Hints then(String sentence) {
        return new Hints(call, kind, (line + " " + sentence).strip(), fix, place);
    }

    /** The same hints, for what may be no mistake. */
    public Hints onlyIf(String condition) {
        UnaryOperator<String> hedged = hint ->
                hint.isEmpty() ? "" : condition + " " + Character.toLowerCase(hint.charAt(0)) + hint.substring(1);
        return new Hints(hedged.apply(call), kind, hedged.apply(line), fix, place);
    }

    public Hints with(Optional<Fix> other) {
        return new Hints(call, kind, line, other, place);
    }

    /** Such as {@code Look at line 5. In countdown(-1), n == 0 is -1 == 0, which is false.} */
    public static String about(Fix fix, Optional<Trace> wrong, Optional<WrongCall> call, List<SourceFile> sources) {
        List<String> others = fix.lines().stream()
                .filter(other -> !HAS_ONE_PLACE.contains(fix.kind())
                        && !other.equals(fix.lines().get(0)))
                .map(other -> other.place().describe(sources))
                .toList();
        String values = wrong.flatMap(trace -> call.flatMap(first -> LineValues.of(fix.line(), trace, first)))
                .map(found -> " " + found)
                .orElse("");
        return "Look at " + fix.line().describe(sources)
                + (others.isEmpty() ? "" : ", and at " + String.join(" and ", others)) + "." + values;
    }
}
