package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.io.ErrorLog;
import hanoi.io.FailureReason;
import hanoi.io.UserFolder;
import hanoi.io.WindowsConsole;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Runs one command line, and turns whatever goes wrong into one line and an exit code. */
public final class Cli {
    static final int DONE = 0;
    static final int NOT_SOLVED = 1;
    static final int BAD_INPUT = 2;
    static final int OUR_FAULT = 3;

    private final Console console;
    private final WindowOpener window;
    private final Supplier<Path> settingsFile;

    /** {@code settingsFile} says where the user's saved work is. */
    public Cli(Console console, WindowOpener window, Supplier<Path> settingsFile) {
        // Libraries use the default locale. In Turkish, JavaParser would write int with a dotless i.
        Locale.setDefault(Locale.US);
        this.console = console;
        this.window = window;
        this.settingsFile = settingsFile;
    }

    public int run(String... args) {
        try {
            checkDecoded(args);
            int code = args.length == 0 ? openWindow() : execute(WindowsConsole.withCallsUnquoted(args));
            console.out().flush();
            return code;
        } catch (ParameterException e) {
            return fail(Usage.explain(e));
        } catch (UserError e) {
            return fail(ErrorLog.messageFor(e).withFlags());
        } catch (InvalidPathException e) {
            return fail("No file can be named " + e.getInput() + ": " + e.getReason() + ".");
        } catch (IOException e) {
            return console.isClosedPipe(e) ? DONE : fail("Cannot write the output: " + FailureReason.of(e) + ".");
        } catch (RuntimeException | Error e) {
            console.printError(ErrorLog.messageFor(e).withFlags());
            return OUR_FAULT;
        }
    }

    private int openWindow() throws IOException {
        if (window.open(WindowOpener.Request.plain())) {
            return DONE;
        }
        console.printError("There is no display to open the window on, so here is the dry run for three disks.");
        return execute("dry-run", "3");
    }

    private int execute(String... args) throws IOException {
        List<CommandLine> chosen = parserFor(args[0]).parseArgs(args).asCommandLineList();
        for (CommandLine command : chosen) {
            if (command.isUsageHelpRequested() || command.isVersionHelpRequested()) {
                console.print(command.isUsageHelpRequested() ? Usage.help(command) : Usage.version());
                return DONE;
            }
        }
        Object command = chosen.get(chosen.size() - 1).getCommand();
        return command instanceof Subcommand subcommand
                ? subcommand.run(console)
                : fail("Name a command. See hanoi --help.");
    }

    private CommandLine parserFor(String firstWord) {
        return Usage.of(
                firstWord,
                new OpenCommand(window),
                new SolveCommand(),
                new CountCommand(),
                new DrawCommand(),
                new DryRunCommand(),
                new VariablesCommand(),
                new AtCommand(),
                new ExplainCommand(),
                new TaskCommand(),
                new GrowthCommand(),
                new CheckCommand(),
                new MarkCommand(() -> UserFolder.reviewsBeside(settingsFile.get())),
                new AutograderCommand(),
                new ExportCommand(),
                new WorksheetCommand(),
                new PracticalCommand(),
                new ExamplesCommand(),
                new CompletionCommand(() -> parserFor("")));
    }

    private int fail(String message) {
        console.printError(message);
        return BAD_INPUT;
    }

    // Java decodes arguments in the system's locale, and leaves this character for each byte that it cannot read.
    private static void checkDecoded(String[] args) {
        if (Arrays.stream(args).anyMatch(argument -> argument.indexOf('\uFFFD') >= 0)) {
            throw new UserError(
                    "Java cannot read some letters of an argument in this system's locale. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.");
        }
    }
}
