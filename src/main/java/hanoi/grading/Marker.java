package hanoi.grading;

import hanoi.io.ErrorLog;
import hanoi.io.OwnJar;
import hanoi.subject.RunOptions;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;

/** Checks many submissions at once, on every core. */
public final class Marker {
    // The memory that the recording of one endless program can take.
    private static final long BYTES_PER_THREAD = 240L << 20;

    private Marker() {}

    /**
     * Returns the reports in the submissions' order. {@code onReport} receives each one when it is ready, on any
     * thread. An interrupt stops every run, and then throws a {@link CancellationException}.
     */
    public static List<Report> check(
            Exercise exercise,
            List<Submission> submissions,
            RunOptions options,
            BiConsumer<Submission, Report> onReport) {
        Runtime runtime = Runtime.getRuntime();
        ExecutorService pool = Executors.newFixedThreadPool(
                (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / BYTES_PER_THREAD)));
        try {
            List<Future<Report>> pending = submissions.stream()
                    .map(submission -> pool.submit(() -> {
                        Report report = check(exercise, submission, options);
                        onReport.accept(submission, report);
                        return report;
                    }))
                    .toList();
            List<Report> reports = new ArrayList<>();
            for (Future<Report> report : pending) {
                reports.add(report.get());
            }
            return reports;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Marking was cancelled.");
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }

    /** Every submission gets a report, even one that cannot be read or that meets a bug of ours. */
    public static Report check(Exercise exercise, Submission submission, RunOptions options) {
        List<SubmittedFile> used = new ArrayList<>();
        Report report;
        try {
            report = ReadErrors.explained(() -> exercise.mark(submission, options, used));
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            if (OwnJar.problem().isPresent()) {
                throw e;
            }
            report = Report.unreadable(submission.name(), ErrorLog.messageFor(e));
        }
        Report marked =
                exercise.rubricFor(report).score(report).with(FilesUsed.of(submission, options.encoding(), used));
        if (marked.brokeOff() && marked.isJudged() && marked.grade().isPass()) {
            return marked.withConcern("It breaks off after its last move. That costs no points.");
        }
        return marked;
    }
}
