package hanoi.cli;

import static java.math.BigInteger.ZERO;

import hanoi.cli.console.Console;
import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.hints.EndlessRecursion;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.table.StepRange;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "open", description = "Open the window.", footer = "  hanoi open 4 --step 20 --theme dark --zoom 150")
final class OpenCommand implements Subcommand {
    private final WindowOpener window;

    @Parameters(arity = "0..1", paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT + " Default: 3.")
    String subject = "3";

    @Option(names = "--step", paramLabel = "K", description = "The step (default: 0, or where a program goes wrong).")
    @Nullable
    String step;

    @Option(names = "--theme", paramLabel = "THEME", description = "light, dark or contrast.")
    @Nullable
    String theme;

    @Option(names = "--zoom", paramLabel = "PERCENT", description = "From 75 to 300.")
    @Nullable
    String zoom;

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    OpenCommand(WindowOpener window) {
        this.window = window;
    }

    @Override
    public int run(Console console) {
        Subject opened = subjectOptions.subject(subject, console);
        Position start =
                Position.of(opened instanceof ProgramSubject program ? EndlessRecursion.stepOfFault(program) : ZERO);
        if (step != null) {
            start = StepRange.parsePosition("--step", step, opened.run().trace());
        }
        Optional<Theme> colours =
                theme == null ? Optional.empty() : Optional.of(Usage.choice("--theme", theme, List.of(Theme.values())));
        OptionalInt percent = zoom == null
                ? OptionalInt.empty()
                : OptionalInt.of(Numbers.parse("--zoom", zoom.replaceFirst("%$", ""), Zoom.MIN, Zoom.MAX));
        if (!window.open(new WindowOpener.Request(opened, start, colours, percent))) {
            throw new UserError(
                    "There is no display to open the window on. hanoi dry-run and hanoi at work without one.");
        }
        return Cli.DONE;
    }
}
