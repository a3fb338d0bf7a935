package hanoi.cli;

import hanoi.io.FailureReason;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one command line, and turns whatever goes wrong into one line and an exit code. */
public final class Cli {
    static final int DONE = 0;
    static final int NOT_SOLVED = 1;
    static final int BAD_INPUT = 2;

    private final Console console;
    private final WindowOpener window;

    public Cli(Console console, WindowOpener window) {
        this.console = console;
        this.window = window;
    }

    public int run(String... args) {
        if (args.length == 0) {
            if (window.open(WindowOpener.Request.plain())) {
                return DONE;
            }
            console.printError("There is no display to open the window on, so here is the dry run for three disks.");
            return run("dry-run", "3");
        }
        try {
            checkDecoded(args);
            int code = execute(args);
            console.out().flush();
            return code;
        } catch (ParameterException e) {
            return fail(Usage.explain(e));
        } catch (IllegalArgumentException e) {
            return fail(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return console.isClosedPipe(e) ? DONE : fail("Cannot write the output: " + FailureReason.of(e) + ".");
        }
    }

    private int execute(String[] args) throws IOException {
        List<CommandLine> chosen = parserFor(args[0]).parseArgs(args).asCommandLineList();
        for (CommandLine command : chosen) {
            if (command.isUsageHelpRequested() || command.isVersionHelpRequested()) {
                console.print(command.isUsageHelpRequested() ? Usage.help(command) : Usage.version());
                return DONE;
            }
        }
        Object command = chosen.get(chosen.size() - 1).getCommand();
        return command instanceof Subcommand subcommand ? subcommand.run() : fail("Name a command. See hanoi --help.");
    }

    private CommandLine parserFor(String firstWord) {
        return Usage.of(
                firstWord,
                new OpenCommand(console, window),
                new SolveCommand(console),
                new CountCommand(console),
                new DrawCommand(console),
                new DryRunCommand(console),
                new VariablesCommand(console),
                new AtCommand(console),
                new CheckCommand(console),
                new MarkCommand(console),
                new ExportCommand(console),
                new WorksheetCommand(console),
                new CompletionCommand(console, () -> parserFor("")));
    }

    private int fail(String message) {
        console.printError(message);
        return BAD_INPUT;
    }

    // Java decodes arguments in the system's locale, and leaves this character for each byte that it cannot read.
    private static void checkDecoded(String[] args) {
        if (Arrays.stream(args).anyMatch(argument -> argument.indexOf('\uFFFD') >= 0)) {
            throw new IllegalArgumentException(
                    "An argument has characters that this system's locale cannot pass on. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
        }
    }
}
