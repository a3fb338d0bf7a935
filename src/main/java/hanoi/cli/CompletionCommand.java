package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.draw.Theme;
import hanoi.export.MoveStyle;
import hanoi.export.StateFormat;
import hanoi.export.marks.ReportFormat;
import hanoi.export.paper.PaperSize;
import hanoi.export.picture.View;
import hanoi.export.table.TableFormat;
import hanoi.questions.QuestionKind;
import hanoi.table.DryRun;
import hanoi.text.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        description = "Print a script that completes hanoi's commands and options in bash or zsh.",
        footer = "  source <(hanoi completion bash)")
final class CompletionCommand implements Subcommand {
    private static final Map<String, Enum<?>[]> CHOICES = Map.of(
            "--theme", Theme.values(),
            "--view", View.values(),
            "--paper", PaperSize.values(),
            "--style", MoveStyle.values(),
            "--questions", QuestionKind.values(),
            "--by", DryRun.Kind.values());

    private enum Shell {
        BASH,
        ZSH
    }

    private final Supplier<CommandLine> parser;

    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash (default) or zsh.")
    String shell = "bash";

    CompletionCommand(Supplier<CommandLine> parser) {
        this.parser = parser;
    }

    @Override
    public int run(Console console) throws IOException {
        // One script serves both, since zsh can run bash's completions.
        Usage.choice("The shell", shell, List.of(Shell.values()));
        CommandLine hanoi = parser.get();
        hanoi.getSubcommands().values().forEach(command -> offerChoices(command.getCommandSpec()));
        console.print(AutoComplete.bash("hanoi", hanoi));
        return Cli.DONE;
    }

    private static void offerChoices(CommandSpec command) {
        Enum<?>[] formats = switch (command.name()) {
            case "at" -> StateFormat.values();
            case "check", "mark" -> ReportFormat.values();
            default -> TableFormat.values();
        };
        for (OptionSpec option : List.copyOf(command.options())) {
            Enum<?>[] choices = option.longestName().equals("--format") ? formats : CHOICES.get(option.longestName());
            if (choices != null) {
                command.remove(option);
                command.addOption(option.toBuilder()
                        .completionCandidates(
                                Arrays.stream(choices).map(Words::of).toList())
                        .build());
            }
        }
    }
}
