package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.cli.console.Console;
import hanoi.export.DrawnMoves;
import hanoi.export.MoveStream;
import hanoi.export.MoveStyle;
import hanoi.lesson.Lesson;
import hanoi.lesson.TowerOfHanoi;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Print the moves and their total.",
        footer = "  hanoi solve 3 --pegs 1,2,3 --to 2 --style arrow --draw")
final class SolveCommand implements Subcommand {

    @Parameters(arity = "0..1", paramLabel = "N", description = "From 1 to 64 disks. Without it, asks for 1 to 10.")
    @Nullable
    String count;

    @Option(names = "--ask-pegs", description = "Ask for the pegs' names, left to right, one a line.")
    boolean askPegs;

    @Option(names = "--style", paramLabel = "STYLE", description = "sentence (default) or arrow.")
    String style = "sentence";

    @Option(names = "--draw", description = "Draw the start and each position (10 disks at most).")
    boolean draw;

    @Mixin
    PegOptions pegs = new PegOptions();

    @Mixin
    OutputOptions output = new OutputOptions();

    @Override
    public int run(Console console) throws IOException {
        MoveStyle moveStyle = Usage.choice("--style", style, List.of(MoveStyle.values()));
        if (askPegs && pegs.pegs != null) {
            throw new UserError("Give --pegs or --ask-pegs, not both.");
        }
        PegNames given = PegOptions.names(pegs.pegs);
        OptionalInt disks =
                count == null ? askDisks(console) : OptionalInt.of(Numbers.parseDisks(count, Puzzle.MOST_DISKS));
        if (disks.isEmpty()) {
            console.print(Lesson.INVALID + "\n");
            return Cli.BAD_INPUT;
        }
        if (draw && disks.getAsInt() > DrawnMoves.MAX_DISKS) {
            throw new UserError(
                    "--draw takes " + DrawnMoves.MAX_DISKS + " disks at most, not " + disks.getAsInt() + ".");
        }
        Puzzle puzzle = PegOptions.puzzle(disks.getAsInt(), askPegs ? askNames(console) : given, pegs.from, pegs.to);
        output.checkFileSize(Solver.countMoves(puzzle.disks()), "Use fewer disks, or read it from a pipe.");
        output.write(console, out -> {
            BigInteger counted =
                    draw ? DrawnMoves.write(puzzle, moveStyle, out) : MoveStream.write(puzzle, moveStyle, out);
            out.write(CountCommand.totals(counted, puzzle.disks()).getBytes(UTF_8));
        });
        return Cli.DONE;
    }

    private OptionalInt askDisks(Console console) throws IOException {
        String answer = console.ask(Lesson.PROMPT);
        int disks = answer.matches("\\+?\\d{1,9}") ? Integer.parseInt(answer) : 0;
        return new TowerOfHanoi(disks).isValid() ? OptionalInt.of(disks) : OptionalInt.empty();
    }

    private PegNames askNames(Console console) throws IOException {
        String left = console.ask("Enter the name of the left peg: ");
        String middle = console.ask("Enter the name of the middle peg: ");
        String right = console.ask("Enter the name of the right peg: ");
        return UserError.ifRejected(() -> new PegNames(left, middle, right));
    }
}
