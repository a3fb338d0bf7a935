package hanoi.grading;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How an answer did on one method of an exercise.
 *
 * @param weight its share of the marks, from 0 to 1
 * @param verdict as a report has it
 * @param mistake in words that fit every student who made it. Empty if the method is right
 */
public record PartResult(
        String method,
        double weight,
        String verdict,
        Optional<String> mistake,
        Earned earned,
        List<CaseResult> cases,
        Mark mark) {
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

    PartResult with(Mark other) {
        return new PartResult(method, weight, verdict, mistake, earned, cases, other);
    }
}
