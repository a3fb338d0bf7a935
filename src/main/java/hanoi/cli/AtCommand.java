package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.export.StateFormat;
import hanoi.puzzle.Run;
import hanoi.table.Now;
import hanoi.table.StepRange;
import hanoi.text.UserError;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "at",
        description = "Print the pegs, the call stack and the values at one step.",
        footer = "  hanoi at 3 --move 5 --format json")
final class AtCommand implements Subcommand {

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(names = "--step", paramLabel = "K", description = "The step, from 0, or a line after it such as 12.3.")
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

    @Override
    public int run(Console console) throws IOException {
        Run run = subjectOptions
                .open(subject, step != null && step.contains("."), console)
                .run();
        Now state = Now.at(run.trace(), wantedStep(run.trace()));
        StateFormat chosen = output.format(format, List.of(StateFormat.values()));
        output.writeText(console, out -> chosen.write(run, state, out));
        return Cli.DONE;
    }

    private Position wantedStep(Trace trace) {
        if (step != null && move == null) {
            return StepRange.parsePosition("--step", step, trace);
        }
        if (move != null && step == null) {
            return Position.of(StepRange.parseMove("--move", move, trace));
        }
        throw new UserError("Give either --step K or --move K.");
    }
}
