package hanoi.cli;

import hanoi.export.StateFormat;
import hanoi.puzzle.Run;
import hanoi.table.StepRange;
import hanoi.text.UserError;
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

    @Override
    public int run(Console console) throws IOException {
        Run run = subjectOptions.openWithSteps(subject, console).run();
        Step state = run.trace().stepAt(wantedStep(run.trace()));
        StateFormat chosen = output.format(format, List.of(StateFormat.values()));
        output.writeText(console, out -> chosen.write(run, state, out));
        return Cli.DONE;
    }

    private BigInteger wantedStep(Trace trace) {
        if (step != null && move == null) {
            return StepRange.parseStep("--step", step, trace);
        }
        if (move != null && step == null) {
            return StepRange.parseMove("--move", move, trace);
        }
        throw new UserError("Give either --step K or --move K.");
    }
}
