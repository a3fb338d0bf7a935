package hanoi.ui.editor;

import hanoi.editing.Draft;
import hanoi.exercise.StarterCode;
import hanoi.grading.CaseResult;
import hanoi.grading.Decisions;
import hanoi.grading.Exercise;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.ui.widget.LatestTask;
import hanoi.util.Lazy;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Marks a draft against an example as it is typed, and shows its cases under the editor. */
final class ExerciseChecker {
    private final String task;
    private final String blank;
    private final EditorPanel panel;
    private final Consumer<UnaryOperator<RunOptions>> openCase;
    private final Lazy<ModelExercise> exercise;
    private final Runnable onMarked;
    private final LatestTask tasks = new LatestTask("write it");
    private boolean hasAWrongCase;

    /** {@code openCase} shows the run of one case. */
    ExerciseChecker(
            Example example, EditorPanel panel, Consumer<UnaryOperator<RunOptions>> openCase, Runnable onMarked) {
        this.onMarked = onMarked;
        task = example.statement();
        blank = StarterCode.of(example.source());
        this.panel = panel;
        this.openCase = openCase;
        exercise =
                new Lazy<>(() -> new ModelExercise(example.model(), RunOptions.DEFAULT, ModelExercise.Slips.REFUSED));
    }

    void mark(Draft draft, Submission program, Duration limit) {
        // An empty method may pass the cases that ask for no work, which would look like progress.
        if (draft.text().equals(blank)) {
            tasks.cancel();
            hasAWrongCase = false;
            panel.showCases(task, "Write the method. It is tested as you type.", List.of(), chosen -> {});
            return;
        }
        tasks.start(
                () -> Marker.check(exercise.get(), program, RunOptions.DEFAULT.within(limit))
                        .decidedBy(Decisions.REJECT_ALL),
                this::show);
    }

    private void show(Report report) {
        panel.showCases(
                task,
                report.cases().stream().anyMatch(CaseResult::hasRun)
                                || report.cases().isEmpty()
                        ? report.summary()
                        : "The cases run as soon as it compiles.",
                report.cases(),
                chosen -> openCase.accept(chosen.options()));
        hasAWrongCase = report.firstFailure().isPresent();
        onMarked.run();
    }

    boolean hasAWrongCase() {
        return hasAWrongCase;
    }

    /** It is slow, so keep it off the event thread. */
    Report reportWithHints(Subject.Submitted subject) {
        Exercise hinting = exercise.get().withHints(Decisions.REJECT_ALL);
        return Marker.check(
                        hinting,
                        subject.submission(),
                        RunOptions.DEFAULT.within(subject.options().timeLimit()))
                .decidedBy(Decisions.REJECT_ALL);
    }

    boolean isBusy() {
        return tasks.isBusy();
    }

    void cancel() {
        tasks.cancel();
    }

    void close() {
        tasks.close();
    }
}
