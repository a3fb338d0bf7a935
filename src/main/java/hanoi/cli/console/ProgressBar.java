package hanoi.cli.console;

/** Shows on a terminal how much of some long work is done. Anywhere else it shows nothing. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final Console console;

    public ProgressBar(Console console) {
        this.console = console;
    }

    /** {@code share} goes from 0 to 1. */
    public synchronized void show(double share) {
        int filled = (int) (WIDTH * share);
        console.showProgress("[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + (int) (100 * share) + "%");
    }

    @Override
    public synchronized void close() {
        console.showProgress("");
    }
}
