package hanoi;

import hanoi.cli.Cli;
import hanoi.cli.Console;
import hanoi.cli.WindowOpener;
import hanoi.ui.Launcher;

/** Starts the program. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        WindowOpener window =
                request -> Launcher.open(request.puzzle(), request.step(), request.theme(), request.zoomPercent());
        int code = new Cli(Console.standard(), window).run(args);
        // After a success the program ends by itself: at once, or when the window closes.
        if (code != 0) {
            System.exit(code);
        }
    }
}
