package hanoi.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.puzzle.Disk;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes a puzzle's moves as fast as a pipe takes them, in constant memory. A small tower's moves between two given
 * pegs are always the same text, so the {@link Solver} writes them once and the recursion copies them after that.
 */
public final class MoveStream {
    private static final int BLOCK_DISKS = 8;

    /** Ready-made lines, and how many moves they are. */
    private record Block(ByteArrayOutputStream text, long moves) {}

    private final PegNames names;
    private final MoveStyle style;
    private final OutputStream out;
    private final @Nullable Block[] blocks = new Block[(Puzzle.MOST_DISKS + 1) * 9];
    private long moves; // unsigned: 64 disks need every bit

    private MoveStream(PegNames names, MoveStyle style, OutputStream out) {
        this.names = names;
        this.style = style;
        this.out = out;
    }

    /** Writes the moves, and returns how many the recursion counted. */
    public static BigInteger write(Puzzle puzzle, MoveStyle style, OutputStream out) throws IOException {
        MoveStream stream = new MoveStream(puzzle.names(), style, out);
        stream.hanoi(puzzle.disks(), puzzle.from(), puzzle.to(), puzzle.via());
        return new BigInteger(Long.toUnsignedString(stream.moves));
    }

    private void hanoi(int d, Peg from, Peg to, Peg via) throws IOException {
        if (d <= BLOCK_DISKS) {
            copy(d, from, to, via);
            return;
        }
        hanoi(d - 1, from, via, to);
        copy(d, from, to, via);
        hanoi(d - 1, via, to, from);
    }

    /** Copies all the moves of a small tower, or the one move of a larger disk. */
    private void copy(int d, Peg from, Peg to, Peg via) throws IOException {
        int key = d * 9 + from.index() * 3 + to.index();
        Block block = blocks[key];
        if (block == null) {
            block = format(d, from, to, via);
            blocks[key] = block;
        }
        block.text().writeTo(out);
        moves += block.moves();
    }

    private Block format(int d, Peg from, Peg to, Peg via) {
        List<Move> made = new ArrayList<>();
        if (d <= BLOCK_DISKS) {
            new Solver(made::add).hanoi(d, from, to, via);
        } else {
            made.add(new Move(new Disk(d), from, to));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        made.forEach(move -> text.writeBytes(style.line(move, names).getBytes(UTF_8)));
        return new Block(text, made.size());
    }
}
