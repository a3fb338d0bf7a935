package hanoi.export.marks;

import hanoi.export.player.Player;
import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.grading.RunFacts;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.table.Now;
import hanoi.text.UserError;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Set;

/** The student's own run for their feedback page, stopped at their mistake. */
final class FeedbackPlayer {
    /** Enough for all of four disks, and few enough to keep a class's pages small. */
    private static final int STEPS = 80;
    /** The time limit for running an endless program again. It is short, since marking has already shown that the program does not end. */
    private static final Duration TIME_OF_AN_ENDLESS_RUN = Duration.ofSeconds(1);

    private FeedbackPlayer() {}

    /** HTML, or an empty text if there is no mistake to show, or if only a hidden case shows it. The program is run again, with its lines. */
    static String of(MarkedWork work) {
        Report report = work.report();
        Status status = report.runFacts().map(RunFacts::status).orElse(Status.FINISHED);
        boolean hasRun = Set.of(Status.FINISHED, Status.CRASHED, Status.ENDLESS).contains(status) && report.isJudged();
        if (report.passed()
                || !hasRun
                || (!report.cases().isEmpty() && report.firstFailure().isEmpty())) {
            return "";
        }
        RunOptions options = work.optionsToShow();
        try {
            Subject.Submitted subject = Subject.open(
                    work.submissionToShow(),
                    status == Status.ENDLESS ? options.within(TIME_OF_AN_ENDLESS_RUN) : options);
            BigInteger step = work.stepToShow(subject);
            Trace trace = subject.run().trace();
            // A run with only lines is shown at the last of them.
            Position start = trace.steps().signum() == 0 ? Now.endOf(trace) : Position.of(step);
            return new Player(subject.run(), Player.around(step, STEPS, trace)).embedded("Your run", start);
        } catch (UserError nothingToShow) {
            return "";
        }
    }
}
