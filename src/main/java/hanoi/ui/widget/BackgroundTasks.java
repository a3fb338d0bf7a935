package hanoi.ui.widget;

import static java.util.Objects.requireNonNull;

import hanoi.io.ErrorLog;
import hanoi.io.WholeFile;
import hanoi.ui.widget.layout.RowLayout;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingWorker;
import javax.swing.Timer;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * Does slow work off the event thread. Each task has a bar with its progress and a Cancel button. Work is given a
 * listener for its progress, from 0 to 1. Cancelling interrupts the work, and makes that listener throw.
 */
public final class BackgroundTasks {

    // Quicker work is over before the bar could be read.
    private static final int SHOWN_AFTER_MILLIS = 300;
    private static final int STEPS = 1000;

    private final Notice notice;
    private final VerticalPanel bars = new VerticalPanel();
    private final Deque<Task<?>> running = new ArrayDeque<>();
    private @Nullable Task<?> loading;

    public BackgroundTasks(Notice notice) {
        this.notice = notice;
    }

    public JComponent component() {
        return bars;
    }

    public boolean isBusy() {
        return !running.isEmpty();
    }

    /** Starts work that only the user can cancel, such as saving a file. The program does not end before it. */
    public <T> void start(String doing, IOFunction<DoubleConsumer, T> work, Consumer<T> then) {
        Task<T> task = new Task<>(doing, work, then);
        running.push(task);
        new Thread(task, doing).start();
    }

    /** Starts work whose result is shown. It cancels the last such work, so an old result never replaces a newer one. */
    public <T> void load(String doing, IOFunction<DoubleConsumer, T> work, Consumer<T> then) {
        cancelLoading();
        start(doing, work, then);
        loading = running.peek();
    }

    public void cancelLoading() {
        if (loading != null) {
            loading.cancelNow();
            loading = null;
        }
    }

    public void cancelNewest() {
        running.element().cancelNow();
    }

    private final class Task<T> extends SwingWorker<T, Double> {
        private final IOFunction<DoubleConsumer, T> work;
        private final Consumer<T> then;
        private final JPanel bar = Widgets.padded(new JPanel(new RowLayout(12, false)), 2, 12, 4);
        private final JProgressBar progress = Widgets.named(new JProgressBar(0, STEPS), "progress", "Progress");
        private final Timer delay = new Timer(SHOWN_AFTER_MILLIS, event -> bars.addRow(bar));

        Task(String doing, IOFunction<DoubleConsumer, T> work, Consumer<T> then) {
            this.work = work;
            this.then = then;
            progress.setIndeterminate(true);
            bar.add(Widgets.label(doing));
            bar.add(RowLayout.STRETCH, progress);
            bar.add(Widgets.button("cancelWork", "Cancel", this::cancelNow));
            bar.setName("busy");
            delay.setRepeats(false);
            delay.start();
        }

        @Override
        protected T doInBackground() throws IOException {
            return work.apply(share -> {
                if (isCancelled()) {
                    throw new CancellationException();
                }
                publish(share);
            });
        }

        @Override
        protected void process(List<Double> shares) {
            progress.setIndeterminate(false);
            progress.setValue((int) (STEPS * Collections.max(shares)));
        }

        @Override
        protected void done() {
            if (!takeDown()) {
                return;
            }
            try {
                then.accept(get());
            } catch (ExecutionException e) {
                if (e.getCause() instanceof IOException failure) {
                    notice.show("That could not be written: " + WholeFile.cause(failure) + ".");
                } else {
                    notice.show(
                            ErrorLog.messageFor(requireNonNull(e.getCause())).text());
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        void cancelNow() {
            takeDown();
            cancel(true);
        }

        /** Removes the task's bar. Returns false if it was removed before. */
        private boolean takeDown() {
            delay.stop();
            bars.removeRow(bar);
            return running.remove(this);
        }
    }
}
