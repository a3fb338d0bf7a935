package hanoi.grading;

import hanoi.submission.Submission;
import hanoi.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The part of a report that only an answer to a model solution has.
 *
 * @param asRun the answer as it was compiled, if we had to mend it or to add a class
 * @param decided gives the report that other decisions lead to, without running anything
 */
public record ExerciseResult(
        List<PartResult> parts,
        ForTeacher forTeacher,
        Optional<Submission> asRun,
        Function<Decisions, Report> decided) {
    /**
     * What students must not read, since it may tell of hidden cases.
     *
     * @param questions all that the answer raises, whether they are decided or not
     * @param toDecide a request for each question that is still open
     * @param callsToAdd the {@code //CALL} lines in which it differs from the model, although it passes the stated ones
     */
    public record ForTeacher(
            List<OpenQuestion> questions, List<Message> toDecide, List<String> concerns, List<String> callsToAdd) {}

    ExerciseResult withParts(List<PartResult> others) {
        return new ExerciseResult(others, forTeacher, asRun, decided);
    }
}
