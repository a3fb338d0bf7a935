package hanoi.ui.widget;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Does work on a thread of its own. New work cancels the one before, so only the latest result is ever shown. Call it on the event thread. */
public final class LatestTask {
    private final ExecutorService thread;
    private @Nullable Future<?> running;
    private @Nullable Object latest;

    public LatestTask(String name) {
        thread = Executors.newSingleThreadExecutor(work -> {
            Thread made = new Thread(work, name);
            made.setDaemon(true);
            return made;
        });
    }

    /** {@code then} is called on the event thread. What the work throws is thrown there instead. */
    public <T> void start(Supplier<T> work, Consumer<T> then) {
        cancel();
        Object ticket = new Object();
        latest = ticket;
        running = thread.submit(() -> {
            try {
                T result = work.get();
                finish(ticket, () -> then.accept(result));
            } catch (RuntimeException e) {
                finish(ticket, () -> {
                    throw e;
                });
            }
        });
    }

    private void finish(Object ticket, Runnable then) {
        SwingUtilities.invokeLater(() -> {
            if (ticket.equals(latest)) {
                latest = null;
                running = null;
                then.run();
            }
        });
    }

    /** Work that nobody waits for, and that is not cancelled. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public void prepare(Runnable work) {
        thread.submit(work);
    }

    /** Whether a result is still to come. */
    public boolean isBusy() {
        return latest != null;
    }

    public void cancel() {
        latest = null;
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    /** Work that was prepared is still done. */
    public void close() {
        cancel();
        thread.shutdown();
    }
}
