package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.export.table.ExplanationExport;
import hanoi.puzzle.Run;
import hanoi.text.UserError;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Say where a recursion stops, what gets smaller, and what its first call is left to do.",
        footer = "  hanoi explain example:fibonacci --call \"fib(5)\"")
final class ExplainCommand implements Subcommand {
    private enum Format {
        TEXT,
        JSON
    }

    @Parameters(paramLabel = "SUBJECT", description = SubjectOptions.SUBJECT)
    String subject = "";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    @Nullable
    String format;

    @Mixin
    SubjectOptions subjectOptions = new SubjectOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        Format chosen = output.format(format, List.of(Format.values()));
        Run run = subjectOptions.openWithSteps(subject, console).run();
        if (!Explanation.fits(run.trace())) {
            throw new UserError("This run makes no recursive call, so there is nothing to explain.");
        }
        Explanation whole =
                new Explanation(run, run.lessonPuzzle().isPresent() ? Explanation.QUICK : Explanation.THOROUGH);
        Level level = Level.of(run, run.trace().call(BigInteger.ONE));
        output.writeText(console, out -> {
            if (chosen == Format.JSON) {
                ExplanationExport.writeJson(whole, level, out);
            } else {
                out.write(whole.inWords(level));
            }
        });
        return Cli.DONE;
    }
}
