package hanoi.cli;

import hanoi.table.DryRun;
import hanoi.table.StepRange;
import hanoi.trace.Trace;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dry-run",
        description = "Print the dry-run table.",
        footer = "  hanoi dry-run 3 --by call --format markdown")
final class DryRunCommand implements Subcommand {
    enum By {
        STEP,
        CALL
    }

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(names = "--by", paramLabel = "step|call", description = "One row for each step (default) or each call.")
    String by = "step";

    @Option(names = "--steps", paramLabel = "A..B", description = "Only these steps, or the calls that start in them.")
    String steps = "..";

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    TableOptions table = new TableOptions();

    @Override
    public int run(Console console) throws IOException {
        Trace trace = subjectOptions.openWithSteps(subject, console).run().trace();
        DryRun dryRun =
                Usage.choice("--by", by, List.of(By.values())) == By.STEP ? DryRun.byStep(trace) : DryRun.byCall(trace);
        StepRange range = StepRange.parse("--steps", steps, trace);
        table.write(console, dryRun.table(range.first(), range.last()));
        return Cli.DONE;
    }
}
