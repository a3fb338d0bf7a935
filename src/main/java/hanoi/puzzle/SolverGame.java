package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.trace.Bounds;
import hanoi.trace.Call;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The solver's boards and moves, each worked out in O(n). */
record SolverGame(Puzzle puzzle) implements Game {
    @Override
    public Board boardAfter(BigInteger moves) {
        SolverCall call = SolverCall.root(puzzle);
        Bounds.check("move", moves, ZERO, call.size().moves());
        // The largest disk has either moved or not, and that tells which half of its call we are in.
        Peg[] pegs = new Peg[puzzle.disks()];
        while (call.d() > 0) {
            boolean moved = moves.compareTo(call.moveNumber()) >= 0;
            pegs[call.d() - 1] = moved ? call.to() : call.from();
            call = moved ? call.second() : call.first();
        }
        return Board.of(List.of(pegs));
    }

    @Override
    public Move move(BigInteger number) {
        Bounds.check("move", number, ONE, SolverCall.root(puzzle).size().moves());
        // The lowest 1 bit of the number gives the disk. Each bit above it says which half of a call the move is in.
        int disk = number.getLowestSetBit() + 1;
        Peg from = puzzle.from();
        Peg to = puzzle.to();
        for (int d = puzzle.disks(); d > disk; d--) {
            if (number.testBit(d - 1)) {
                from = Peg.spare(from, to);
            } else {
                to = Peg.spare(from, to);
            }
        }
        return new Move(new Disk(disk), from, to);
    }

    @Override
    public Optional<Job> jobOf(Call call) {
        SolverCall found = SolverCall.root(puzzle).findCall(call.number().max(ONE));
        return Optional.of(new Job(
                found.d(),
                new Job.Role("from", found.from()),
                new Job.Role("to", found.to()),
                new Job.Role("via", found.via())));
    }
}
