package hanoi.ui.bar;

import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.submission.ReadErrors;
import hanoi.text.UserError;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.LatestTask;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Judges the shown program by what its author expects, and searches for its mistake, in the background. */
final class HintSearch {
    /** What came of it: a report, or else why there is none. */
    record Result(Optional<Report> report, String failure) {}

    private final LatestTask tasks = new LatestTask("hints");

    /** Whether the program has a verdict of its own, which is shown without being asked for. */
    static boolean hasExpectations(SubjectOpener.Opened opened, Optional<String> expected) {
        return opened.subject() instanceof ProgramSubject program
                && program.recorded().isPresent()
                && opened.marked().isEmpty()
                && new SelfCheck(expected, Rubric.HANOI).hasExpectations(program.sources());
    }

    /** Whether a search could find anything, although nobody has said what is expected. */
    static boolean mayHaveAMistake(SubjectOpener.Opened opened) {
        return !opened.report().hints().isEmpty()
                || (opened.subject() instanceof ProgramSubject program
                        && SelfCheck.bugToFind(program.sources()).isPresent());
    }

    /** {@code task} marks the program, if it answers an exercise. */
    void start(
            SubjectOpener.Opened opened,
            Optional<String> expected,
            Optional<Function<Subject.Submitted, Report>> task,
            Consumer<Result> then) {
        tasks.start(() -> resultFor(opened, expected, task), then);
    }

    private static Result resultFor(
            SubjectOpener.Opened opened,
            Optional<String> expected,
            Optional<Function<Subject.Submitted, Report>> task) {
        Subject.Submitted subject = opened.subject();
        try {
            if (task.isPresent()) {
                return new Result(Optional.of(task.get().apply(subject)), "");
            }
            return new Result(
                    Optional.of(ReadErrors.explained(() -> new SelfCheck(expected, Rubric.HANOI).assess(subject))), "");
        } catch (UserError doesNotFit) {
            return new Result(Optional.empty(), doesNotFit.message().text());
        }
    }

    boolean isBusy() {
        return tasks.isBusy();
    }

    void cancel() {
        tasks.cancel();
    }
}
