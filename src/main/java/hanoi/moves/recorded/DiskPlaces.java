package hanoi.moves.recorded;

import static java.util.Objects.requireNonNull;

import hanoi.puzzle.Puzzle;
import hanoi.util.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tracks which peg each disk is on, and turns each change of peg into a move. Pegs are 0, 1 and 2. */
final class DiskPlaces {
    /** The disks in the order in which they were first put on the start peg. */
    final List<Integer> disks = new ArrayList<>();

    // For each move.
    final IntList disk = new IntList();
    final IntList from = new IntList();
    final IntList to = new IntList();
    final IntList write = new IntList();

    private final Map<Integer, Integer> pegOf = new HashMap<>();
    private int start = -1;

    /** Returns false if no tower can be like this: a new disk turns up on another peg, or after the first move. */
    boolean put(int which, int peg, int byWrite) {
        Integer before = pegOf.put(which, peg);
        if (before == null) {
            start = start < 0 ? peg : start;
            disks.add(which);
            return peg == start && moves() == 0 && disks.size() <= Puzzle.MOST_DISKS;
        }
        if (before != peg) {
            disk.add(which);
            from.add(before);
            to.add(peg);
            write.add(byWrite);
        }
        return true;
    }

    boolean knows(int which) {
        return pegOf.containsKey(which);
    }

    int moves() {
        return disk.size();
    }

    /** How many of the first moves are legal, if the disks have this order from the smallest. */
    int legalMoves(List<Integer> bySize) {
        Map<Integer, Integer> sizes = new HashMap<>();
        bySize.forEach(which -> sizes.put(which, sizes.size()));
        long[] pegs = new long[3];
        pegs[start] = -1L >>> (Long.SIZE - bySize.size());
        for (int move = 0; move < moves(); move++) {
            long bit = 1L << requireNonNull(sizes.get(disk.get(move)));
            if (((pegs[from.get(move)] | pegs[to.get(move)]) & (bit - 1)) != 0) {
                return move;
            }
            pegs[from.get(move)] &= ~bit;
            pegs[to.get(move)] |= bit;
        }
        return moves();
    }

    /** After how many moves all the disks first stand on another peg, or 0. */
    int movesToFinish() {
        int[] heights = new int[3];
        heights[start] = disks.size();
        for (int move = 0; move < moves(); move++) {
            heights[from.get(move)]--;
            if (++heights[to.get(move)] == disks.size() && to.get(move) != start) {
                return move + 1;
            }
        }
        return 0;
    }
}
