package hanoi.cli;

/** Shows on a terminal how much of some long work is done. Anywhere else it shows nothing. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final Console console;
    private final int total;
    private int done;

    ProgressBar(Console console, int total) {
        this.console = console;
        this.total = total;
        draw();
    }

    synchronized void advance() {
        done++;
        draw();
    }

    private void draw() {
        int filled = WIDTH * done / total;
        if (total > 1) {
            console.showProgress("[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + " of " + total);
        }
    }

    @Override
    public synchronized void close() {
        console.showProgress("");
    }
}
