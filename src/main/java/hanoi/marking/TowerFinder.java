package hanoi.marking;

import static java.util.stream.Collectors.joining;

import hanoi.marking.diagnosis.SolverMethod;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Puzzle;
import hanoi.recorder.Recording;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the game in a recording. Mostly that is all its output. But a program may solve several towers in a row, or
 * quote a move in its introduction, and then each call from outside the recursion is a game of its own.
 */
final class TowerFinder {
    private static final int MAX_TOWERS = 20;

    /** Some moves, the calls that made them, and what was set aside to get them. */
    record Tower(PrintedMoves moves, Optional<SolverMethod> recursion, List<String> assumptions) {}

    private final Recording recording;
    private final PuzzleConstraints given;
    private final String input;
    private final Optional<SolverMethod> recursion;

    TowerFinder(Recording recording, PuzzleConstraints given, String input) {
        this.recording = recording;
        this.given = given;
        this.input = input;
        recursion = SolverMethod.in(recording);
    }

    /**
     * Of several towers, the first that is wrong, or else the largest.
     *
     * @throws UserError if there are no moves
     */
    Tower find() {
        Tower whole = new Tower(read(piece -> true, recursion, true), recursion, List.of());
        int[] calls = recursion.map(SolverMethod::outermostCalls).orElse(new int[0]);
        if (whole.moves.solved()
                || calls.length == 0
                || calls.length > MAX_TOWERS
                || !recording.ending().reason().isNormal()
                || mainMakesMoves(whole.moves, calls)) {
            return whole;
        }
        List<Tower> towers = new ArrayList<>();
        for (int i = 0; i < calls.length; i++) {
            towerOf(calls[i], i + 1 < calls.length ? calls[i + 1] : Integer.MAX_VALUE, calls.length)
                    .ifPresent(towers::add);
        }
        Optional<Tower> wrong =
                towers.stream().filter(tower -> !tower.moves.solved()).findFirst();
        return wrong.isPresent() && calls.length == 1
                ? whole
                : wrong.or(() -> towers.stream()
                                .max(Comparator.comparingInt(
                                        tower -> tower.moves.list().moves().size())))
                        .orElse(whole);
    }

    private Optional<Tower> towerOf(int call, int nextCall, int towers) {
        Optional<SolverMethod> own = recursion.map(all -> all.inRange(call, nextCall));
        try {
            PrintedMoves moves = read(
                    piece -> recording.callOfPiece(piece) >= call && recording.callOfPiece(piece) < nextCall,
                    own,
                    towers == 1);
            return Optional.of(new Tower(
                    moves,
                    own,
                    List.of(
                            towers == 1
                                    ? "Lines that main prints are not taken for moves, since the recursion's own are a whole game."
                                    : "The program solves " + towers
                                            + " towers in a row, and each is checked. This is the one of call " + call
                                            + ".")));
        } catch (UserError none) {
            return Optional.empty();
        }
    }

    /** Whether main makes moves of its own that belong to the game: between its calls, or on a larger tower. */
    private boolean mainMakesMoves(PrintedMoves whole, int[] calls) {
        String movers = whole.list().moves().stream()
                .map(move -> recording.callOfPiece(move.line() - 1) == 0 ? "m" : "r")
                .collect(joining());
        if (!movers.contains("m")) {
            return calls.length == 1;
        }
        int firstAfterACall = movers.indexOf("rm");
        return !movers.contains("r")
                || (firstAfterACall >= 0 && movers.indexOf('r', firstAfterACall + 1) > 0)
                || PrintedMoves.read(recording, piece -> true, given, Optional.empty())
                        .list()
                        .replay()
                        .fault()
                        .isEmpty();
    }

    private PrintedMoves read(IntPredicate pieces, Optional<SolverMethod> solver, boolean inputCounts) {
        Optional<PrintedMoves.StatedCount> called = solver.flatMap(its -> its.disks().stream()
                .mapToObj(disks -> new PrintedMoves.StatedCount(disks, "the call that starts it"))
                .findFirst());
        // A lone number could also be a choice from a menu, which the first call would show.
        Optional<PrintedMoves.StatedCount> asked = Optional.of(input.strip())
                .filter(typed -> inputCounts
                        && typed.matches("\\d{1,2}")
                        && IntStream.range(0, recording.pieces()).anyMatch(recording::isInputOrError))
                .map(Integer::parseInt)
                .filter(disks -> disks >= 1 && disks <= Puzzle.MOST_DISKS)
                .filter(disks -> called.isEmpty() || Math.abs(called.get().disks() - disks) <= 1)
                .map(disks -> new PrintedMoves.StatedCount(disks, "the input"));
        PrintedMoves moves = PrintedMoves.read(recording, pieces, given, asked.or(() -> called));
        if (moves.solved()
                || asked.isPresent()
                || called.isEmpty()
                || !recording.ending().reason().isNormal()) {
            return moves;
        }
        // What was taken for the count may be the number of the largest disk, from 0, or something else altogether.
        PrintedMoves unbound = PrintedMoves.read(recording, pieces, given, Optional.empty());
        int more = unbound.list().disks() - called.get().disks();
        return unbound.solved() && (more > 1 || (more == 1 && solver.get().startsWithOneLess())) ? unbound : moves;
    }
}
