package hanoi.ui.widget;

import hanoi.io.WholeFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.SwingWorker;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Does slow work off the event thread, one piece at a time, with a bar that says what it is and cancels it. */
public final class BackgroundTasks {
    /** Work that may say how far it is, from 0 to 1. It is cancelled by an interrupt, or when it next says so. */
    @FunctionalInterface
    public interface Work<T> {
        T run(DoubleConsumer progress) throws IOException;
    }

    // Quicker work is over before the bar could be read.
    private static final int SHOWN_AFTER_MILLIS = 300;
    private static final int STEPS = 1000;

    private final Notice notice;
    private final JPanel bar = Widgets.padded(new JPanel(new RowLayout(12, false)), 2, 12, 4);
    private final JLabel label = Widgets.plainText(new JLabel());
    private final JProgressBar progress = Widgets.named(new JProgressBar(0, STEPS), "progress", "Progress");
    private final Timer delay = new Timer(SHOWN_AFTER_MILLIS, event -> bar.setVisible(true));
    private @Nullable SwingWorker<?, ?> running;

    public BackgroundTasks(Notice notice) {
        this.notice = notice;
        bar.add(label);
        bar.add(RowLayout.STRETCH, progress);
        bar.add(Widgets.button("cancelWork", "Cancel", this::cancel));
        bar.setName("busy");
        bar.setVisible(false);
        delay.setRepeats(false);
    }

    public JComponent component() {
        return bar;
    }

    public boolean isBusy() {
        return running != null;
    }

    /** Cancels what was running, so that a slow file cannot replace one that was asked for after it. */
    public <T> void start(String doing, Work<T> work, Consumer<T> then) {
        cancel();
        label.setText(doing);
        progress.setIndeterminate(true);
        SwingWorker<T, Double> worker = new SwingWorker<>() {
            @Override
            protected T doInBackground() throws IOException {
                return work.run(share -> {
                    if (isCancelled()) {
                        throw new CancellationException();
                    }
                    publish(share);
                });
            }

            @Override
            protected void process(List<Double> shares) {
                if (this == running) {
                    progress.setIndeterminate(false);
                    progress.setValue((int) (STEPS * Collections.max(shares)));
                }
            }

            @Override
            protected void done() {
                if (this == running) {
                    stop();
                    deliver(this, then);
                }
            }
        };
        running = worker;
        delay.restart();
        worker.execute();
    }

    public void cancel() {
        Future<?> work = running;
        stop();
        if (work != null) {
            work.cancel(true);
        }
    }

    private <T> void deliver(Future<T> finished, Consumer<T> then) {
        try {
            then.accept(finished.get());
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            notice.show(
                    cause instanceof UserError
                            ? String.valueOf(cause.getMessage())
                            : cause instanceof IOException failure
                                    ? "That could not be written: " + WholeFile.cause(failure) + "."
                                    : "Hanoi itself failed: " + cause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void stop() {
        running = null;
        delay.stop();
        progress.setIndeterminate(false);
        bar.setVisible(false);
    }
}
