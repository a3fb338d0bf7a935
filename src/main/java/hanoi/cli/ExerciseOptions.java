package hanoi.cli;

import hanoi.grading.Decisions;
import hanoi.grading.Leeway;
import hanoi.grading.Rubric;
import hanoi.marking.MarkingTask;
import hanoi.moves.PuzzleConstraints;
import hanoi.subject.RunOptions;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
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

    @Option(
            names = "--accept",
            paramLabel = "KINDS",
            split = ",",
            description = "Differences from the model that are right, such as order,wording.")
    List<String> accepted = new ArrayList<>();

    @Option(
            names = "--reject",
            paramLabel = "KINDS",
            split = ",",
            description = "Differences from the model that are wrong.")
    List<String> rejected = new ArrayList<>();

    @Option(names = "--show-fixes", description = "Put each fix that was found into the hints, which students read.")
    boolean showsFixes;

    private Decisions decisions() {
        Map<Leeway, Boolean> byKind = new EnumMap<>(Leeway.class);
        accepted.forEach(kind -> byKind.put(Usage.choice("--accept", kind.strip(), List.of(Leeway.values())), true));
        for (String kind : rejected) {
            if (Boolean.TRUE.equals(
                    byKind.put(Usage.choice("--reject", kind.strip(), List.of(Leeway.values())), false))) {
                throw new UserError(kind + " cannot be both accepted and rejected.");
            }
        }
        if (model == null && !byKind.isEmpty()) {
            throw new UserError("--accept and --reject are only for an --exercise.");
        }
        return new Decisions(byKind, Map.of());
    }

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
        return new MarkingTask(name, points == null ? usual : usual.withPoints(points), options, decisions());
    }
}
