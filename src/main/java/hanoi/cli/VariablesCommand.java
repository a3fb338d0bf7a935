package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.table.VariableTable;
import hanoi.text.UserError;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "variables",
        description = "Print the variable description table.",
        footer = "  hanoi variables --format html")
final class VariablesCommand implements Subcommand {

    @Parameters(arity = "0..1", paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "3";

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    TableOptions table = new TableOptions();

    @Override
    public int run(Console console) throws IOException {
        Subject opened = subjectOptions.subject(subject, console);
        if (opened instanceof ProgramSubject program && program.status() == Status.COMPILE_ERROR) {
            throw new UserError(SubjectOptions.describe(program));
        }
        table.write(console, VariableTable.of(opened.run().trace().program()));
        return Cli.DONE;
    }
}
