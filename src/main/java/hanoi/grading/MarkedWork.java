package hanoi.grading;

import hanoi.hints.EndlessRecursion;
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
    public MarkedWork showingItsFix() {
        return new MarkedWork(submission, options, report.showingItsFix());
    }

    /** The work as it was marked, with any slip mended and any class that was handed out. */
    public Submission submissionToShow() {
        return report.exercise().flatMap(ExerciseResult::asRun).orElse(submission);
    }

    /** For the case that the hints speak of, or the smallest that failed, or with the number of disks that did. A case that students may see comes first. */
    public RunOptions optionsToShow() {
        String input = report.runFacts().map(RunFacts::input).orElse("");
        RunOptions how = (input.isEmpty() ? options : options.withInput(input))
                .withArguments(report.runFacts().map(RunFacts::arguments).orElse(List.of()));
        if (!report.cases().isEmpty() && !report.hints().isEmpty()) {
            return report.findings().hints().place().opening().apply(how);
        }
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
        BigInteger hinted = report.findings().hints().place().step();
        if (hinted.signum() > 0) {
            return hinted.min(trace.steps());
        }
        if (subject.stepOfFault().signum() > 0) {
            return EndlessRecursion.stepOfFault(subject);
        }
        BigInteger stray = BigInteger.valueOf(report.firstStrayMove().orElse(0));
        if (stray.signum() > 0 && stray.compareTo(trace.moves()) <= 0) {
            return trace.stepOfMove(stray);
        }
        if (report.cases().isEmpty() || trace.calls().signum() == 0) {
            return report.passed() ? BigInteger.ZERO : trace.steps();
        }
        return trace.call(BigInteger.ONE).lastStep();
    }
}
