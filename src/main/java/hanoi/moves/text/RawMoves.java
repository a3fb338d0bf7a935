package hanoi.moves.text;

import hanoi.moves.TextOrigin;
import hanoi.text.Assumption;
import hanoi.util.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves as a text gives them, before anything is assumed about its disks. Pegs are 0, 1 and 2, in the order of
 * {@link #names}, and disks have the text's own numbers.
 */
final class RawMoves {
    static final int UNNAMED = 254;
    /** Between two positions, more than one disk changed its peg. */
    static final int SEVERAL = 253;

    static final int MAX_LABEL = 252;

    /** The pegs' names; empty for one that the text never names. */
    final List<String> names;

    final TextOrigin origin;
    final List<Assumption> assumptions = new ArrayList<>();
    /** How many disks a listing of the pegs' contents shows, or 0. */
    int disksShown;

    private final IntList moves = new IntList();
    private final IntList lines = new IntList();

    RawMoves(List<String> names, TextOrigin origin) {
        this.origin = origin;
        this.names = names;
    }

    void add(int from, int to, int label, int line) {
        moves.add(label << 4 | from << 2 | to);
        lines.add(line);
    }

    int size() {
        return moves.size();
    }

    int from(int move) {
        return moves.get(move) >> 2 & 3;
    }

    int to(int move) {
        return moves.get(move) & 3;
    }

    int label(int move) {
        return moves.get(move) >> 4;
    }

    int line(int move) {
        return lines.get(move);
    }
}
