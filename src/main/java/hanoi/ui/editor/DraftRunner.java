package hanoi.ui.editor;

import hanoi.editing.DraftProgram;
import hanoi.io.ErrorLog;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.LatestTask;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs drafts on a thread of its own. A new one cancels the one before, so an endless draft holds nothing up. */
final class DraftRunner {
    /** What came of a draft: a run, or else why there is none. */
    record Result(DraftProgram program, Optional<SubjectOpener.Opened> opened, String failure) {}

    private final WarmJvm jvm = new WarmJvm();
    private final LatestTask tasks = new LatestTask("draft");

    /** {@code options} and the run are worked out in the background. {@code then} is called on the event thread, unless the run is cancelled. */
    void run(DraftProgram program, Supplier<RunOptions> options, Consumer<Result> then) {
        tasks.start(() -> resultOf(program, options), result -> {
            tasks.prepare(jvm::warmUp);
            then.accept(result);
        });
    }

    boolean isBusy() {
        return tasks.isBusy();
    }

    void cancel() {
        tasks.cancel();
    }

    /** Lets go of the child JVM. */
    void close() {
        tasks.prepare(jvm::close);
        tasks.close();
    }

    private Result resultOf(DraftProgram program, Supplier<RunOptions> options) {
        try {
            return new Result(
                    program, Optional.of(SubjectOpener.Opened.of(jvm.run(program.submission(), options.get()))), "");
        } catch (RuntimeException | Error e) {
            boolean isCancelled =
                    e instanceof CancellationException || Thread.currentThread().isInterrupted();
            return new Result(
                    program,
                    Optional.empty(),
                    isCancelled ? "" : ErrorLog.messageFor(e).text());
        }
    }
}
