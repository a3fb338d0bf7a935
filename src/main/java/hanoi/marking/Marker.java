package hanoi.marking;

import hanoi.io.ErrorLog;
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
    // What the recording of one endless program can take.
    private static final long BYTES_PER_THREAD = 400L << 20;

    private Marker() {}

    /**
     * The reports, in the submissions' order. {@code onReport} hears each as it is made, from any thread. An interrupt
     * ends every run, and then throws a {@link CancellationException}.
     */
    public static List<Report> check(
            List<Submission> submissions, RunOptions task, BiConsumer<Submission, Report> onReport) {
        Runtime runtime = Runtime.getRuntime();
        ExecutorService pool = Executors.newFixedThreadPool(
                (int) Math.max(1, Math.min(runtime.availableProcessors(), runtime.maxMemory() / BYTES_PER_THREAD)));
        try {
            List<Future<Report>> pending = submissions.stream()
                    .map(submission -> pool.submit(() -> {
                        Report report = checked(submission, task);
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

    /** Not even a fault of ours on one submission may cost the others their marks. */
    private static Report checked(Submission submission, RunOptions task) {
        try {
            return submission.check(task);
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            return Report.unreadable(submission.name(), ErrorLog.messageFor(e));
        }
    }
}
