package hanoi.ui.editor;

import hanoi.editing.Draft;
import hanoi.exercise.Expectation;
import hanoi.exercise.TaskFile;
import hanoi.grading.CaseResult;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.ui.widget.LatestTask;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Tests a task file by its own cases as it is typed, and shows them under the editor. */
final class ExerciseChecker {
    private record Shown(String summary, List<CaseResult> cases, Optional<Report> report) {}

    private final EditorPanel panel;
    private final Consumer<UnaryOperator<RunOptions>> openCase;
    private final Runnable onMarked;
    private final LatestTask tasks = new LatestTask("write it");
    private Optional<Report> report = Optional.empty();
    private List<CaseResult> cases = List.of();

    /** {@code openCase} shows the run of one case. */
    ExerciseChecker(EditorPanel panel, Consumer<UnaryOperator<RunOptions>> openCase, Runnable onMarked) {
        this.onMarked = onMarked;
        this.panel = panel;
        this.openCase = openCase;
    }

    void mark(Draft draft, Submission program, Duration limit) {
        if (!TaskFile.is(draft.text())) {
            cancel();
            panel.hideCases();
            return;
        }
        List<CaseResult> earlier = cases;
        tasks.start(() -> test(draft, program, limit, earlier), shown -> {
            report = shown.report();
            cases = shown.cases();
            panel.showCases(
                    TaskFile.wordsOf(draft.text()),
                    shown.summary(),
                    cases,
                    chosen -> openCase.accept(chosen.options()));
            onMarked.run();
        });
    }

    private static Shown test(Draft draft, Submission program, Duration limit, List<CaseResult> earlier) {
        if (!Expectation.anyIn(List.of(new SourceFile(draft.name(), draft.text())))) {
            return new Shown(
                    "Hanoi cannot test this task here, since no //CALL line has a result after =>.",
                    List.of(),
                    Optional.empty());
        }
        try {
            Optional<Report> found = SelfCheck.ofCases(program, RunOptions.DEFAULT.within(limit));
            // An empty method may pass the cases that ask for no work, which would look like progress.
            if (found.isPresent() && TaskFile.isBlank(draft.text())) {
                return new Shown(
                        "Write the method. It is tested as you type.",
                        notRun(found.get().cases()),
                        Optional.empty());
            }
            return found.map(each -> new Shown(each.summary(), each.cases(), found))
                    .orElseGet(() -> new Shown("The cases run as soon as it compiles.", notRun(earlier), found));
        } catch (UserError doesNotFit) {
            return new Shown(doesNotFit.message().text(), notRun(earlier), Optional.empty());
        }
    }

    private static List<CaseResult> notRun(List<CaseResult> all) {
        return all.stream()
                .map(each -> new CaseResult(
                        each.call(),
                        each.expected(),
                        "",
                        CaseResult.State.NOT_RUN,
                        false,
                        each.options(),
                        each.pictures()))
                .toList();
    }

    /** Of the text as it is now. Empty until its cases have run. */
    Optional<Report> report() {
        return report;
    }

    /** It is slow, so keep it off the event thread. */
    static Report reportWithHints(Subject.Submitted subject) {
        return ReadErrors.explained(() -> new SelfCheck(Optional.empty(), Rubric.HANOI).assess(subject));
    }

    boolean isBusy() {
        return tasks.isBusy();
    }

    void cancel() {
        report = Optional.empty();
        tasks.cancel();
    }

    void close() {
        tasks.close();
    }
}
