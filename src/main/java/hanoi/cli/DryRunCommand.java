package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.export.table.DryRunExport;
import hanoi.export.table.TableFormat;
import hanoi.io.QuickCompiler;
import hanoi.table.DryRun;
import hanoi.table.StepRange;
import hanoi.table.Table;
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
    private static final int LONG_JOB_STEPS = 50_000;

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(
            names = "--by",
            paramLabel = "step|call|line|working",
            description = "One row for each step (default), call or line, or the working.")
    String by = "step";

    @Option(names = "--steps", paramLabel = "A..B", description = "Only these steps, or the calls that start in them.")
    String steps = "..";

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    TableOptions table = new TableOptions();

    @Override
    public int run(Console console) throws IOException {
        DryRun.Kind kind = Usage.choice("--by", by, List.of(DryRun.Kind.values()));
        Trace trace = subjectOptions
                .open(subject, kind == DryRun.Kind.LINE, console)
                .run()
                .trace();
        StepRange range = StepRange.parse("--steps", steps, trace);
        QuickCompiler.endIfLong(range.last().subtract(range.first()), LONG_JOB_STEPS);
        TableFormat format = table.format();
        Table rows = DryRunExport.tableOf(kind, trace, range, format);
        if (format == TableFormat.TEXT) {
            table.checkSize(rows);
            table.output.writeText(
                    console, out -> DryRunExport.write(new DryRunExport.Rows(kind, trace, range, rows), format, out));
        } else {
            table.write(console, rows);
        }
        DryRunExport.remarkOn(kind, trace).ifPresent(console::printError);
        return Cli.DONE;
    }
}
