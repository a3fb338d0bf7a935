package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.grading.reference.ModelExercise;
import hanoi.grading.reference.Starter;
import hanoi.grading.selfcheck.ExampleTask;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.text.UserError;
import java.io.File;
import java.io.IOException;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "task",
        description = "Turn a model solution into the file that students start from.",
        footer = "  hanoi task Model.java -o Digits.java")
final class TaskCommand implements Subcommand {
    @Parameters(paramLabel = "MODEL", description = "A model solution with //CALL or //IN lines, or example:NAME.")
    String model = "";

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        if (SubjectOptions.isMissing(model)) {
            throw new UserError("There is no such file: " + model + ".");
        }
        if (output.file != null && !output.file.endsWith(".java")) {
            throw new UserError("Give a file that ends in .java, such as -o Digits.java.");
        }
        if (output.file != null
                && new File(output.file).getCanonicalFile().equals(new File(model).getCanonicalFile())) {
            throw new UserError("That would replace your solution. Give the students' file another name.");
        }
        Optional<Example> example = SubjectOptions.example(model);
        String name = output.file == null
                ? example.map(each -> each.source().name()).orElse("Task.java")
                : new File(output.file).getName();
        Starter starter = example.map(each -> ExampleTask.toHandOut(each, name))
                .orElseGet(() -> ModelExercise.starterOf(
                        SubjectOptions.submission(model, console), RunOptions.DEFAULT, name, Optional.empty()));
        output.writeText(console, out -> out.write(starter.text()));
        starter.warnings().forEach(console::printError);
        return Cli.DONE;
    }
}
