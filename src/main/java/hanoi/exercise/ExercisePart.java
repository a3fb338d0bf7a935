package hanoi.exercise;

import hanoi.source.SourceLine;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseCall;
import java.util.List;
import java.util.Optional;

/**
 * One marked method of a model solution, or its main.
 *
 * @param method empty for a main, whose cases are inputs
 * @param owner the name of its class
 * @param task its comments, on one line
 */
public record ExercisePart(
        Optional<Signature> method,
        String owner,
        String task,
        List<StatedCase> cases,
        List<Range> ranges,
        Rules rules) {
    /**
     * A case that the teacher wrote.
     *
     * @param call for a main, its arguments are the input
     */
    public record StatedCase(CaseCall call, boolean hidden, SourceLine line) {}

    /** Values for the parameter at this index, both ends included. */
    public record Range(int parameter, long first, long last) {
        public static String literal(long value) {
            return value + (value == (int) value ? "" : "L");
        }
    }

    public String name() {
        return method.map(Signature::name).orElse("main");
    }
}
