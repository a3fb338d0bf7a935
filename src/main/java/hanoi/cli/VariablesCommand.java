package hanoi.cli;

import hanoi.table.VariableTable;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "variables",
        description = "Print the variable description table.",
        footer = "  hanoi variables --format html")
final class VariablesCommand implements Subcommand {
    private final Console console;

    @Parameters(arity = "0..1", paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "3";

    @Mixin
    SubjectOptions pegs = new SubjectOptions();

    @Mixin
    TableOptions table = new TableOptions();

    VariablesCommand(Console console) {
        this.console = console;
    }

    @Override
    public int run() throws IOException {
        table.write(
                console,
                VariableTable.of(pegs.subject(subject, console).run().trace().program()));
        return Cli.DONE;
    }
}
