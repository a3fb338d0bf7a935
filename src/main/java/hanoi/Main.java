package hanoi;

import hanoi.cli.Cli;
import hanoi.cli.Console;
import hanoi.cli.WindowOpener;
import hanoi.ui.Launcher;

/** Starts the program. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Console console = Console.standard();
        WindowOpener window = request ->
                Launcher.open(request.subject(), request.step(), request.theme(), request.zoomPercent(), console::tell);
        int code = new Cli(console, window).run(args);
        // After a success the program ends by itself: at once, or when the window closes.
        if (code != 0) {
            System.exit(code);
        }
    }
}
