package hanoi.cli;

import hanoi.grading.Rubric;
import hanoi.marking.MarkingTask;
import hanoi.moves.PuzzleConstraints;
import hanoi.subject.RunOptions;
import hanoi.text.UserError;
import hanoi.text.Words;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which exercise is marked, and how its points are shared out. */
final class ExerciseOptions {
    @Option(
            names = "--exercise",
            paramLabel = "FILE",
            description = "A model solution with //CALL or //IN lines, or example:NAME (default: the Tower of Hanoi).")
    @Nullable
    String model;

    @Option(names = "--points", paramLabel = "N", description = "What a score is out of (default: 10).")
    @Nullable
    String points;

    @Option(names = "--rubric", paramLabel = "WEIGHTS", description = "Other weights, such as recursive=5,cases=4.")
    String weights = "";

    MarkingTask task(RunOptions options) {
        if (model != null
                && (!options.constraints().equals(PuzzleConstraints.NONE)
                        || options.call().isPresent()
                        || options.input().isPresent()
                        || !options.arguments().isEmpty())) {
            throw new UserError(
                    "An exercise has its own cases, so --disks, --from, --to, --call, --input and --args do not apply.");
        }
        if (model != null && model.isEmpty()) {
            throw new UserError("--exercise needs the name of a file.");
        }
        String name = model == null
                ? ""
                : SubjectOptions.example(model)
                        .map(example -> MarkingTask.EXAMPLE + Words.of(example))
                        .orElse(model);
        Rubric usual = MarkingTask.usualRubric(name).reweighed(weights);
        return new MarkingTask(name, points == null ? usual : usual.withPoints(points), options);
    }
}
