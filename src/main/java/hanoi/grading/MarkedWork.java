package hanoi.grading;

import hanoi.hints.Diagnosis;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.List;

/**
 * A submission with its report. It can be opened again where it goes wrong.
 *
 * @param options those that it was marked with
 */
public record MarkedWork(Submission submission, RunOptions options, Report report) {
    /** The work as it was marked, with any slip mended and any class that was handed out. */
    public Submission submissionToShow() {
        return report.exercise().flatMap(ExerciseResult::asRun).orElse(submission);
    }

    /** For the smallest case that failed, or with the number of disks that did. A case that students may see comes first. */
    public RunOptions optionsToShow() {
        String input = report.runFacts().map(RunFacts::input).orElse("");
        RunOptions how = (input.isEmpty() ? options : options.withInput(input))
                .withArguments(report.runFacts().map(RunFacts::arguments).orElse(List.of()));
        return report.firstFailure()
                .or(() -> report.cases().stream()
                        .filter(each -> !each.passed() && each.hasRun())
                        .findFirst())
                .or(() -> report.cases().stream()
                        .filter(each -> !each.hidden() && each.hasRun())
                        .reduce((small, large) -> large))
                .map(each -> each.options().apply(how))
                .orElse(how);
    }

    /** Where a run with {@link #optionsToShow} breaks a rule or breaks off, leaves the shortest route, or first returns a wrong result. */
    public BigInteger stepToShow(Subject.Submitted subject) {
        Trace trace = subject.run().trace();
        if (subject.stepOfFault().signum() > 0) {
            return subject.stepOfFault();
        }
        BigInteger stray = BigInteger.valueOf(report.firstStrayMove().orElse(0));
        if (stray.signum() > 0 && stray.compareTo(trace.moves()) <= 0) {
            return trace.stepOfMove(stray);
        }
        if (report.cases().isEmpty() || trace.calls().signum() == 0) {
            return report.passed() ? BigInteger.ZERO : trace.steps();
        }
        BigInteger blamed =
                report.findings().diagnosis().map(Diagnosis::wrongResult).orElse(BigInteger.ZERO);
        return trace.call(blamed.max(BigInteger.ONE).min(trace.calls())).lastStep();
    }
}
