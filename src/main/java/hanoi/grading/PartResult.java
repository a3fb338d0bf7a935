package hanoi.grading;

import java.util.List;
import java.util.Map;

/**
 * How an answer did on one method of an exercise.
 *
 * @param weight its share of the marks, from 0 to 1
 * @param verdict as a report has it
 */
public record PartResult(
        String method, double weight, String verdict, Earned earned, List<CaseResult> cases, Mark mark) {
    /**
     * What the rubric gives points for.
     *
     * @param shares from 0 to 1. A criterion that could not be judged is left out, and earns nothing
     * @param isJudged false if it gets no score until a teacher has looked
     */
    public record Earned(Map<Criterion, Double> shares, boolean asksForRecursion, boolean isJudged) {
        boolean counts(Criterion criterion) {
            return criterion != Criterion.RECURSIVE || asksForRecursion;
        }
    }

    /** One that no rubric has scored yet. */
    public PartResult(String method, double weight, String verdict, Earned earned, List<CaseResult> cases) {
        this(method, weight, verdict, earned, cases, Mark.NONE);
    }

    PartResult with(Mark other) {
        return new PartResult(method, weight, verdict, earned, cases, other);
    }
}
