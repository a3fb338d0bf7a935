package hanoi;

import hanoi.cli.Cli;
import hanoi.cli.WindowOpener;
import hanoi.cli.console.Console;
import hanoi.io.OwnJar;
import hanoi.io.QuickCompiler;
import hanoi.io.UserFolder;
import hanoi.subject.WarmUp;
import hanoi.ui.Launcher;
import java.util.Arrays;
import java.util.Set;

/** Starts the program. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        OwnJar.remember();
        if (args.length > 0 && !args[0].equals("open")) {
            // Pictures are drawn without a display, even where DISPLAY names one that is gone.
            System.setProperty("java.awt.headless", "true");
        }
        long sources = Arrays.stream(args)
                .filter(argument -> argument.endsWith(".java"))
                .count();
        if (args.length > 1 && isShortJob(args[0], sources)) {
            QuickCompiler.useAlone();
        }
        Console console = Console.standard();
        WindowOpener window = request -> Launcher.open(
                request.subject(), request.position(), request.theme(), request.zoomPercent(), console::printError);
        Cli cli = new Cli(console, window, UserFolder::settingsFile);
        if (args.length > 1 && sources > 0) {
            WarmUp.start();
        }
        int code = cli.run(args);
        // After a success the program ends by itself: at once, or when the window closes.
        if (code != 0) {
            System.exit(code);
        }
    }

    private static boolean isShortJob(String command, long sources) {
        return Set.of("export", "worksheet", "practical").contains(command)
                || (sources == 1 && Set.of("check", "dry-run").contains(command));
    }
}
