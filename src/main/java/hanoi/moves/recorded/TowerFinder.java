package hanoi.moves.recorded;

import static java.util.stream.Collectors.joining;

import hanoi.moves.MoveAssumption.DiskCount;
import hanoi.moves.MoveAssumption.Evidence;
import hanoi.moves.MoveAssumption.OneTower;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.puzzle.Puzzle;
import hanoi.recorder.Recording;
import hanoi.text.UserError;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the part of a recording's output that solves one tower. Usually that is all of it. But a program may solve
 * several towers in a row, or show an example move first. Then each call from main is read by itself.
 */
record TowerFinder(Recording recording, PuzzleConstraints constraints, String input) {
    private static final int MAX_TOWERS = 20;

    /** Some moves, and the calls that made them if the program is recursive. */
    record Tower(PrintedMoves moves, Optional<SolverMethod> solver) {
        int size() {
            return moves.list().moves().size();
        }
    }

    /** The first tower that is wrong, or else the largest. Throws a {@link UserError} if there are no moves. */
    Tower find() {
        Optional<SolverMethod> solver = SolverMethod.in(recording);
        Tower whole = new Tower(read(piece -> true, solver.orElse(null), true), solver);
        if (whole.moves.finished()
                || solver.isEmpty()
                || !recording.ending().reason().isNormal()) {
            return whole;
        }
        int[] calls = solver.get().outermostCalls();
        if (calls.length == 0 || calls.length > MAX_TOWERS || isOneTower(whole.moves, calls.length)) {
            return whole;
        }
        Tower largest = null;
        for (int i = 0; i < calls.length; i++) {
            Tower tower = towerOf(
                    solver.get(), calls[i], i + 1 < calls.length ? calls[i + 1] : Integer.MAX_VALUE, calls.length);
            if (tower != null && !tower.moves.finished()) {
                return calls.length == 1 ? whole : tower;
            }
            if (tower != null && (largest == null || tower.size() > largest.size())) {
                largest = tower;
            }
        }
        return largest == null ? whole : largest;
    }

    /** Null if these calls print no moves. */
    private @Nullable Tower towerOf(SolverMethod solver, int call, int nextCall, int towers) {
        SolverMethod part = solver.inRange(call, nextCall);
        IntPredicate pieces = piece -> recording.callOfPiece(piece) >= call && recording.callOfPiece(piece) < nextCall;
        try {
            return new Tower(read(pieces, part, towers == 1).assuming(new OneTower(call, towers)), Optional.of(part));
        } catch (UserError noMoves) {
            return null;
        }
    }

    /** Whether all the moves belong together. Main may make some itself, between its calls or on a larger tower. */
    private boolean isOneTower(PrintedMoves whole, int calls) {
        // An m for each move that main prints, and an r for each that the recursion prints.
        String movers = whole.list().moves().stream()
                .map(move -> recording.callOfPiece(move.line() - 1) == 0 ? "m" : "r")
                .collect(joining());
        if (!movers.contains("m")) {
            return calls == 1;
        }
        int firstAfterACall = movers.indexOf("rm");
        if (!movers.contains("r") || (firstAfterACall >= 0 && movers.indexOf('r', firstAfterACall + 1) > 0)) {
            return true;
        }
        MoveList list =
                PrintedMoves.read(recording, piece -> true, constraints, null).list();
        return list.replay().illegalMove().isEmpty();
    }

    private PrintedMoves read(IntPredicate pieces, @Nullable SolverMethod solver, boolean inputMayBeCount) {
        int called = solver == null ? 0 : solver.disks();
        int typed = inputMayBeCount ? typedCount() : 0;
        // A typed number could also be a choice from a menu. Then the first call has another count.
        if (typed > 0 && (called == 0 || Math.abs(called - typed) <= 1)) {
            return PrintedMoves.read(recording, pieces, constraints, count(typed, Evidence.INPUT));
        }
        if (solver == null || called == 0) {
            return PrintedMoves.read(recording, pieces, constraints, null);
        }
        PrintedMoves moves = PrintedMoves.read(recording, pieces, constraints, count(called, Evidence.FIRST_CALL));
        if (moves.finished() || !recording.ending().reason().isNormal()) {
            return moves;
        }
        // The argument may not be the count: it may be the number of the largest disk, counted from 0.
        PrintedMoves anyCount = PrintedMoves.read(recording, pieces, constraints, null);
        int more = anyCount.list().disks() - called;
        return anyCount.finished() && (more > 1 || (more == 1 && solver.startsWithOneLess())) ? anyCount : moves;
    }

    /** The input, if it is one number of disks and the program read it; else 0. */
    private int typedCount() {
        int number = input.strip().matches("\\d{1,2}") ? Integer.parseInt(input.strip()) : 0;
        boolean wasRead = IntStream.range(0, recording.pieces()).anyMatch(recording::isInputOrError);
        return wasRead && number <= Puzzle.MOST_DISKS ? number : 0;
    }

    private static DiskCount count(int disks, Evidence evidence) {
        return new DiskCount(disks, evidence, TextOrigin.OUTPUT, 0);
    }
}
