package hanoi.cli;

import hanoi.puzzle.Run;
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

    @Parameters(arity = "0..1", paramLabel = "SUBJECT", description = PegOptions.SUBJECT)
    String subject = "3";

    @Mixin
    PegOptions pegs = new PegOptions();

    @Mixin
    TableOptions table = new TableOptions();

    VariablesCommand(Console console) {
        this.console = console;
    }

    @Override
    public int run() throws IOException {
        table.write(
                console,
                VariableTable.of(Run.solving(pegs.puzzle(subject)).trace().program()));
        return Cli.DONE;
    }
}
