package hanoi.cli;

import hanoi.cli.console.Console;
import hanoi.lesson.Lesson;
import hanoi.puzzle.Solver;
import hanoi.text.Numbers;
import java.io.IOException;
import java.math.BigInteger;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "count", description = "Print only the two totals.", footer = "  hanoi count 64")
final class CountCommand implements Subcommand {
    private static final int MAX_DISKS = 1000;

    @Parameters(paramLabel = "N", description = "The number of disks, from 1 to 1,000.")
    String count = "";

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        int disks = Numbers.parseDisks(count, MAX_DISKS);
        output.writeText(console, out -> out.write(totals(Solver.countMoves(disks), disks)));
        return Cli.DONE;
    }

    static String totals(BigInteger counted, int disks) {
        return Lesson.totalLine(counted) + "\n" + Lesson.formulaLine(disks) + "\n";
    }
}
