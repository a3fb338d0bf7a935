package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.subject.Example;
import hanoi.text.Words;
import java.io.IOException;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "examples", description = "List the examples. Use one as example:NAME.", footer = "  hanoi examples")
final class ExamplesCommand implements Subcommand {
    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        int width = Stream.of(Example.values())
                .mapToInt(example -> Words.of(example).length())
                .max()
                .orElse(0);
        output.writeText(console, out -> {
            for (Example example : Example.values()) {
                String name = Words.of(example);
                out.write(name + " ".repeat(width + 2 - name.length())
                        + example.group().title() + ": " + example.task() + "\n");
            }
        });
        return Cli.DONE;
    }
}
