package hanoi.moves.recorded;

import hanoi.moves.MoveAssumption;
import hanoi.moves.MoveAssumption.DiskCount;
import hanoi.moves.MoveAssumption.Evidence;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveText;
import hanoi.moves.text.MoveWords;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the part of a recording's output that solves one tower. Usually that is all of it. But a program may solve
 * several towers in a row, or show an example move first. Then each part is read by itself.
 *
 * @param typedCount the number of disks that the program was given, or 0
 */
record TowerFinder(Recording recording, PuzzleConstraints constraints, int typedCount) {
    private static final int MAX_TOWERS = 20;
    private static final int MIN_MOVES_OF_A_LIST = 3;

    /** Some moves, and the calls that made them if the program is recursive. */
    record Tower(RecordedMoves moves, Optional<SolverMethod> solver) {
        Tower with(RecordedMoves others) {
            return new Tower(others, solver);
        }
    }

    /** The solver's first tower that is wrong, or else the largest. Throws a {@link UserError} if there are no moves. */
    Tower find(Optional<SolverMethod> solver) {
        Tower whole = new Tower(read(piece -> true, solver.orElse(null), true), solver);
        boolean leavesLinesOut = whole.moves.source() == RecordedMoves.Source.TIED_LINES
                || whole.moves.list().assumptions().stream()
                        .anyMatch(each -> each instanceof MoveAssumption.IgnoredLines lines
                                && lines.count() >= MIN_MOVES_OF_A_LIST);
        if (whole.moves.finished() && !leavesLinesOut) {
            return whole;
        }
        if (solver.filter(method -> !method.hasReturned()).isPresent()
                || recording.calls() + recording.pieces() > StopReason.MAX_PIECES) {
            return whole;
        }
        boolean recursionPrints =
                IntStream.range(0, whole.moves.count()).anyMatch(move -> whole.moves.callOf(move, recording) > 0);
        if (solver.isEmpty() || !recursionPrints) {
            return byBlocks(whole);
        }
        Tower best = whole.moves.finished() ? whole : byCalls(whole, solver.get());
        return best.moves.finished() ? withSecondSolver(best, solver.get()) : best;
    }

    private Tower byCalls(Tower whole, SolverMethod solver) {
        int[] calls = solver.outermostCalls();
        if (calls.length > MAX_TOWERS || (!isOnlyOfCalls(whole.moves) && isLegalByItself())) {
            return whole;
        }
        List<Tower> towers = new ArrayList<>();
        for (int first = 0, last = 0; first < calls.length; first = ++last) {
            while (last + 1 < calls.length && isJoinedByMain(whole.moves, calls[last], calls[last + 1])) {
                last++;
            }
            towerOf(solver, calls[first], calls[last], calls.length).ifPresent(towers::add);
        }
        Optional<Tower> wrong =
                towers.stream().filter(tower -> !tower.moves.finished()).findFirst();
        if (towers.isEmpty()
                || (wrong.isPresent() && towers.size() == 1 && wrong.get().moves.count() == whole.moves.count())) {
            return whole;
        }
        Tower chosen =
                wrong.orElseGet(() -> Collections.max(towers, Comparator.comparingInt(tower -> tower.moves.count())));
        String which = towers.size() == 1
                ? "Lines that main prints are not read as moves, since the recursion alone prints a whole solution."
                : "The program solves %d towers in a row, and each is checked. This is the one of call %d."
                        .formatted(towers.size(), chosen.solver.orElseThrow().firstCall());
        return chosen.with(chosen.moves.assuming(new MoveAssumption.PartOfOutput(which)));
    }

    /** The moves of the calls from {@code first} to {@code last}, with those that main makes between them. */
    private Optional<Tower> towerOf(SolverMethod solver, int first, int last, int calls) {
        SolverMethod part = solver.inRange(first, recording.lastCallInside(last) + 1);
        int[] before = recording.callsBeforePieces();
        IntPredicate pieces = piece -> isInside(piece, first, last) || (before[piece] >= first && before[piece] < last);
        try {
            RecordedMoves moves = first == last
                    ? read(pieces, part, calls == 1)
                    : OutputText.read(recording, pieces, constraints, null);
            return Optional.of(new Tower(moves, Optional.of(part)));
        } catch (UserError noMoves) {
            return Optional.empty();
        }
    }

    private boolean isInside(int piece, int first, int last) {
        return recording.callOfPiece(piece) >= first && recording.callOfPiece(piece) <= recording.lastCallInside(last);
    }

    private boolean isOnlyOfCalls(RecordedMoves moves) {
        return IntStream.range(0, moves.count()).allMatch(move -> moves.callOf(move, recording) > 0);
    }

    /** Main may make moves of its own, on a tower that is taller than the one that it gives the solver. */
    private boolean isLegalByItself() {
        return OutputText.read(recording, piece -> true, constraints, null).isLegal();
    }

    /** Whether main moves one disk between two calls, as a solver itself does. */
    private boolean isJoinedByMain(RecordedMoves moves, int call, int next) {
        int[] before = recording.callsBeforePieces();
        List<Integer> between = IntStream.range(0, moves.count())
                .map(moves::pieceOf)
                .filter(piece -> before[piece] >= call && before[piece] < next && !isInside(piece, call, call))
                .boxed()
                .toList();
        return between.size() == 1 && !new MoveWords(recording.piece(between.get(0))).speaksOfTheTask();
    }

    /** Another method or a loop may print a list too. It does not change the verdict, but is a concern if it is wrong. */
    private Tower withSecondSolver(Tower right, SolverMethod solver) {
        try {
            IntPredicate others = piece -> solver.callAround(recording.callOfPiece(piece)) == 0;
            RecordedMoves rest = byBlocks(new Tower(
                            OutputText.read(recording, others, PuzzleConstraints.NONE, null), Optional.empty()))
                    .moves;
            boolean isAList = rest.count() >= Math.max(MIN_MOVES_OF_A_LIST, right.moves.count() / 2);
            return !isAList || rest.finished() ? right : right.with(right.moves.withConcern(secondSolver(rest)));
        } catch (UserError noOtherMoves) {
            return right;
        }
    }

    private String secondSolver(RecordedMoves wrong) {
        return "It prints a second list of moves, at line "
                + wrong.lineOf(0, recording).number() + ", and those " + wrong.fault() + ".";
    }

    /** Without calls to tell them apart, lists are the runs of moves with other lines between them. */
    private Tower byBlocks(Tower whole) {
        List<int[]> blocks = new ArrayList<>();
        for (int move = 0; move < whole.moves.count() && blocks.size() <= MAX_TOWERS; move++) {
            int piece = whole.moves.pieceOf(move);
            if (blocks.isEmpty() || piece > blocks.get(blocks.size() - 1)[1] + 1) {
                blocks.add(new int[] {piece, piece});
            }
            blocks.get(blocks.size() - 1)[1] = piece;
        }
        if (whole.moves.finished() || blocks.size() < 2 || blocks.size() > MAX_TOWERS) {
            return whole;
        }
        List<RecordedMoves> lists = new ArrayList<>();
        for (int[] block : blocks) {
            try {
                lists.add(
                        OutputText.read(recording, piece -> piece >= block[0] && piece <= block[1], constraints, null));
            } catch (UserError noListByItself) {
                return whole;
            }
        }
        RecordedMoves longest =
                Collections.max(lists, Comparator.comparingInt(list -> list.finished() ? list.count() : 0));
        Optional<RecordedMoves> wrong =
                lists.stream().filter(list -> !list.finished()).findFirst();
        // A wrong list with a remark in the middle may start with a whole small tower.
        boolean isPartOfOne = wrong.isPresent()
                && (whole.moves.isLegal()
                        || wrong.get().count() < longest.count() / 2
                        || longest.lineOf(0, recording).equals(wrong.get().lineOf(0, recording)));
        int called = whole.solver
                .filter(SolverMethod::movesATower)
                .map(SolverMethod::disks)
                .orElse(typedCount);
        if (!longest.finished()
                || longest.count() < MIN_MOVES_OF_A_LIST
                || isPartOfOne
                || whole.moves.isLegal()
                || longest.list().disks() < called) {
            return whole;
        }
        RecordedMoves chosen = longest.assuming(new MoveAssumption.PartOfOutput("The program prints " + lists.size()
                + " lists of moves in a row, and each is checked. This is the longest right one."));
        return whole.with(wrong.isPresent() ? chosen.withConcern(secondSolver(wrong.get())) : chosen);
    }

    /** The text's own reading stands if it finishes the tower. If not, the calls' arguments may explain the lines better. */
    private RecordedMoves read(IntPredicate pieces, @Nullable SolverMethod solver, boolean mayUseTypedCount) {
        DiskCount count = countFor(solver, mayUseTypedCount ? typedCount : 0);
        RecordedMoves byText;
        try {
            byText = readText(pieces, solver, count);
        } catch (UserError noMoves) {
            return readTied(pieces, solver, count).orElseThrow(() -> noMoves);
        }
        // Main's lines have no arguments to be compared with, so they are taken out first.
        if (byText.finished()
                || !isOnlyOfCalls(byText)
                || (byText.isLegal() && byText.count() > DataMoves.WRITES_SAMPLED)) {
            return byText;
        }
        // Words that follow the calls' pegs are better evidence than words that only recur, as garbled letters do.
        return readTied(pieces, solver, count)
                .filter(tied -> tied.finished()
                        || !tied.pegNames().equals(byText.pegNames())
                        || (tied.legalMoves() > byText.legalMoves() && tied.count() != byText.count()))
                .orElse(byText);
    }

    private Optional<RecordedMoves> readTied(
            IntPredicate pieces, @Nullable SolverMethod solver, @Nullable DiskCount count) {
        if (solver == null || count == null) {
            return Optional.empty();
        }
        return TiedLines.read(solver, pieces, constraints, count.disks()).map(list -> {
            MoveText text = OutputText.textOf(recording, pieces, false);
            String tie = "The moves are the lines like %s, which follow the arguments of the calls that print them.";
            RecordedMoves moves = RecordedMoves.printed(list, RecordedMoves.Source.TIED_LINES, text)
                    .assuming(Assumption.of(
                            tie.formatted(text.quote(list.moves().get(0).line()))));
            return constraints.disks().isEmpty() ? moves.assuming(count) : moves;
        });
    }

    private RecordedMoves readText(IntPredicate pieces, @Nullable SolverMethod solver, @Nullable DiskCount count) {
        RecordedMoves moves = OutputText.read(recording, pieces, constraints, count);
        if (count == null || moves.finished() || (solver != null && !solver.hasReturned())) {
            return moves;
        }
        // The argument may not be the count: it may be that of another recursion, or the number of the largest disk
        // counted from 0.
        RecordedMoves anyCount = OutputText.read(recording, pieces, constraints, null);
        int more = anyCount.list().disks() - count.disks();
        boolean isAnother = count.evidence() == Evidence.FIRST_CALL
                && solver != null
                && (more > 1
                        || (more == 1 && solver.startsWithOneLess())
                        || (!solver.movesATower() && solver.method.types().size() < 3));
        return anyCount.finished() && isAnother ? anyCount : moves;
    }

    /** A typed number could also be a choice from a menu. Then the first call has another count. */
    private static @Nullable DiskCount countFor(@Nullable SolverMethod solver, int typed) {
        int called = solver == null ? 0 : solver.disks();
        if (typed > 0 && (called == 0 || Math.abs(called - typed) <= 1)) {
            return new DiskCount(typed, Evidence.INPUT, TextOrigin.OUTPUT, 0);
        }
        return called == 0 ? null : new DiskCount(called, Evidence.FIRST_CALL, TextOrigin.OUTPUT, 0);
    }
}
