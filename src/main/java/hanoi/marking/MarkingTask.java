package hanoi.marking;

import hanoi.grading.Decisions;
import hanoi.grading.Exercise;
import hanoi.grading.Rubric;
import hanoi.grading.hanoi.HanoiExercise;
import hanoi.grading.reference.ModelExercise;
import hanoi.io.FileNames;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.text.Words;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a class was asked to do, and how it is scored.
 *
 * @param model a model solution's path, {@code example:NAME}, or empty for the Tower of Hanoi
 * @param decisions those that hold whatever the saved review says
 */
public record MarkingTask(String model, Rubric rubric, RunOptions options, Decisions decisions) {
    public static final String EXAMPLE = "example:";

    public MarkingTask(String model, Rubric rubric, RunOptions options) {
        this(model, rubric, options, Decisions.NONE);
    }

    public static Rubric usualRubric(String model) {
        return model.isEmpty() ? Rubric.HANOI : Rubric.CASES;
    }

    /** The example that a model's name stands for. A file of that name comes first. */
    public static Optional<Example> exampleIn(String model) {
        return Stream.of(Example.values())
                .filter(example -> model.equalsIgnoreCase(EXAMPLE + Words.of(example)) && !new File(model).exists())
                .findFirst();
    }

    public boolean isHanoi() {
        return model.isEmpty();
    }

    public Optional<Submission> solution() {
        return exampleIn(model).map(Example::model).or(() -> modelFile().map(Submission::of));
    }

    Optional<Path> modelFile() {
        return isHanoi() || exampleIn(model).isPresent() ? Optional.empty() : Optional.of(FileNames.pathOf(model));
    }

    /** It is slow, since a model is run on its own cases. Throws a {@link UserError} if it fails one. */
    public Exercise exercise() {
        return Exercise.scoredBy(
                isHanoi()
                        ? HanoiExercise.withHints()
                        : new ModelExercise(solution().orElseThrow(), options, ModelExercise.Slips.MENDED)
                                .withHints(decisions),
                rubric,
                decisions);
    }
}
