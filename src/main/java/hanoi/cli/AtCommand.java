package hanoi.cli;

import hanoi.export.StateFormat;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "at",
        description = "Print the pegs and the call stack at one step.",
        footer = "  hanoi at 3 --move 5 --format json")
final class AtCommand implements Subcommand {
    private final Console console;

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(names = "--step", paramLabel = "K", description = "The step, from 0.")
    @Nullable
    String step;

    @Option(names = "--move", paramLabel = "K", description = "The step that makes this move, from 1.")
    @Nullable
    String move;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    @Nullable
    String format;

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    AtCommand(Console console) {
        this.console = console;
    }

    @Override
    public int run() throws IOException {
        Run run = subjectOptions.openWithSteps(subject, console).run();
        Step state = run.trace().stepAt(wantedStep(run.trace()));
        StateFormat chosen = output.format(format, List.of(StateFormat.values()));
        output.writeText(console, out -> chosen.write(run, state, out));
        return Cli.DONE;
    }

    private BigInteger wantedStep(Trace trace) {
        if (step != null && move == null) {
            return Numbers.parse("--step", step);
        }
        if (move != null && step == null) {
            return trace.stepOfMove(Numbers.parse("--move", move));
        }
        throw new IllegalArgumentException("Give either --step K or --move K.");
    }
}
