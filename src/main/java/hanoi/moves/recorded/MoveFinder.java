package hanoi.moves.recorded;

import hanoi.moves.MoveAssumption;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.moves.text.MoveWords;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Solver;
import hanoi.recorder.Recording;
import hanoi.recorder.SilentMoves;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import hanoi.util.ComputedList;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Looks for a run's moves in its data, its output and what it returns. Moves that would fail the program are used
 * only if none of the three shows other moves.
 *
 * @param typedCount the number of disks that the program was given, or 0
 */
record MoveFinder(Recording recording, Optional<SolverMethod> solver, PuzzleConstraints constraints, int typedCount) {
    private static final int LINES_SEARCHED = 30;
    private static final Pattern NUMBER = Pattern.compile("\\d{1,8}");

    /** Thrown where the evidence shows a tower, but not how it is moved. The message is also a concern. */
    static final class Contradiction extends RuntimeException {
        private static final long serialVersionUID = 1;

        Contradiction(String message) {
            super(message);
        }
    }

    /** Throws a {@link UserError} if there are no moves. */
    TowerFinder.Tower find() {
        Optional<DataMoves.Found> all = new DataMoves(recording, solver, constraints).find();
        Optional<DataMoves.Found> data = all.filter(found -> !found.takesMovesBack());
        Optional<RecordedMoves> convincing =
                data.filter(DataMoves.Found::isConvincing).map(DataMoves.Found::moves);
        TowerFinder.Tower printed;
        try {
            printed = new TowerFinder(recording, constraints, typedCount).find(solver);
            checkIsAboutHanoi(printed.moves(), convincing.isPresent());
        } catch (UserError noneInOutput) {
            if (data.isEmpty() && all.filter(DataMoves.Found::isConvincing).isPresent()) {
                throw new Contradiction(
                        "It tries moves in its data and takes them back, so its real moves cannot be told. Look at it yourself.");
            }
            Optional<RecordedMoves> legal = data.map(DataMoves.Found::moves)
                    .filter(moves -> moves.isLegal() && moves.list().disks() > 1 && speaksOfTowers(recording));
            return new TowerFinder.Tower(
                    convincing.or(this::returned).or(() -> legal).orElseThrow(() -> noneInOutput), solver);
        }
        if (data.isPresent()) {
            return printed.with(weigh(printed.moves(), data.get()));
        }
        if (printed.moves().finished() && printed.moves().count() > 1) {
            return printed;
        }
        return printed.with(returned()
                .filter(other -> other.count() > printed.moves().count())
                .orElseGet(() -> checked(printed.moves())));
    }

    private RecordedMoves weigh(RecordedMoves printed, DataMoves.Found found) {
        RecordedMoves data = found.moves();
        if (agree(printed, data)) {
            return printed.finished()
                            || !data.finished()
                            || printed.list().disks() == data.list().disks()
                            || typedCount > 0
                    ? printed
                    : data;
        }
        boolean isAsLong = printed.count() == data.count();
        if (printed.finished() && (printed.count() > 1 || !found.isConvincing())) {
            if (data.finished() || !found.isConvincing()) {
                return printed;
            }
            if (isAsLong && !data.isLegal()) {
                throw new Contradiction(disagreement(printed, data));
            }
            return printed.withConcern(disagreement(printed, data));
        }
        if (!found.isConvincing()) {
            // If the program's stacks show a few legal moves, the printed lines that disagree are only its comments.
            return data.isLegal()
                            && !printed.isLegal()
                            && printed.count() >= 2 * data.count()
                            && data.list().disks() > 1
                    ? data
                    : checked(printed);
        }
        // With more or fewer lines than moves, what was read from the output was a drawing or a comment.
        boolean printsWrongly = data.finished() && printed.count() > 2 && areSurelyMoves(printed);
        if (printsWrongly && isAsLong) {
            throw new Contradiction(disagreement(printed, data));
        }

        return printsWrongly ? data.withConcern(disagreement(printed, data)) : data;
    }

    private static String disagreement(RecordedMoves printed, RecordedMoves data) {
        return "Its data and its output disagree. The moves in its data "
                + (data.finished() ? "solve the puzzle" : data.fault()) + ", but the moves that it prints "
                + (printed.finished() ? "solve the puzzle" : printed.fault()) + ".";
    }

    /** Whether they are the same moves, whatever the pegs are called. A run that broke off may have made one more. */
    private boolean agree(RecordedMoves one, RecordedMoves other) {
        int shared = Math.min(one.count(), other.count());
        List<Integer> ends = new ComputedList<>(2 * shared, end -> end);
        return Math.abs(one.count() - other.count()) <= (recording.ending().isComplete() ? 0 : 1)
                && OneToOne.holds(ends, end -> pegAt(end, one), end -> pegAt(end, other))
                && one.isLegal() == other.isLegal();
    }

    private static Peg pegAt(int end, RecordedMoves moves) {
        MoveList.Entry move = moves.list().moves().get(end / 2);
        return end % 2 == 0 ? move.from() : move.to();
    }

    /** The numbers that a countdown or a search prints can look like moves. */
    private void checkIsAboutHanoi(RecordedMoves printed, boolean hasData) {
        MoveList list = printed.list();
        boolean hasCountAndPegs =
                recording.calls() == 0 || solver.orElseThrow().method.types().size() >= 3;
        boolean isOfTheRightLength = printed.count() >= DataMoves.CONVINCING_MOVES
                && BigInteger.valueOf(printed.count()).equals(Solver.countMoves(list.disks()));
        int enough = hasCountAndPegs ? 2 : DataMoves.CONVINCING_MOVES;
        boolean convinces = printed.finished()
                ? printed.count() >= enough
                : hasCountAndPegs
                        && (printed.legalMoves() >= DataMoves.CONVINCING_MOVES
                                || (isOfTheRightLength
                                        && namesItsMoves(printed)
                                        && !list.names().left().matches("\\d")));
        boolean isKnown = hasData
                || constraints.disks().isPresent()
                || solver.filter(SolverMethod::movesATower).isPresent();
        boolean isInstruction =
                printed.count() == 1 && recording.calls() == 0 && isBeforeFirstAnswer(printed.pieceOf(0));
        if (isInstruction || (!convinces && !isKnown && !(namesItsMoves(printed) && speaksOfTowers(recording)))) {
            throw new UserError(MoveListReader.NONE_IN_OUTPUT);
        }
    }

    private boolean isBeforeFirstAnswer(int piece) {
        OptionalInt answer = IntStream.range(0, recording.pieces())
                .filter(recording::isTyped)
                .findFirst();
        return answer.isPresent()
                ? piece < answer.getAsInt()
                : recording.ending().reason() == StopReason.NEEDS_INPUT;
    }

    /** Such as "2 1 0": the heights of the three piles, which add up to the whole tower. */
    private boolean givesHeights(RecordedMoves printed) {
        return IntStream.range(0, Math.min(printed.count(), LINES_SEARCHED))
                .mapToObj(move -> NUMBER.matcher(recording.piece(printed.pieceOf(move)))
                        .results()
                        .toList())
                .allMatch(numbers -> numbers.size() == 3
                        && numbers.stream()
                                        .mapToInt(each -> Integer.parseInt(each.group()))
                                        .sum()
                                == printed.list().disks());
    }

    /** Lines without a word or an arrow for the direction may be a drawing, unless there is one for each move. */
    private RecordedMoves checked(RecordedMoves printed) {
        long calls = recording.calls();
        boolean isOnePerCall = printed.count() <= calls
                && IntStream.range(0, Math.min(printed.count(), LINES_SEARCHED))
                        .allMatch(move -> printed.callOf(move, recording) == 0
                                || recording.piece(printed.pieceOf(move)).matches("\\W*(\\w+\\W*){2,4}"));
        boolean isListing = printed.list().assumptions().stream().anyMatch(MoveAssumption.Listings.class::isInstance);
        if (isListing && skipsPositions(printed.list())) {
            throw new UserError(
                    "It prints what the pegs hold, but not after every move, so its moves cannot be told. Look at it yourself.");
        }
        if (!namesItsMoves(printed) && givesHeights(printed)) {
            throw new UserError("Its lines say how high each pile is, and not which disk moves. Look at it yourself.");
        }
        if (printed.finished() || namesItsMoves(printed) || isListing || isOnePerCall || isOfOptimalLength(printed)) {
            return printed;
        }
        throw new UserError("Some of its lines name pegs, such as "
                + printed.text().orElseThrow().quote(printed.pieceOf(0) + 1)
                + ", but they may be a drawing and not moves. Look at it yourself.");
    }

    /** A program that lists its pegs only before and after has not moved several disks at once. */
    private static boolean skipsPositions(MoveList list) {
        int legal = list.replay().legalMoves();
        return legal < list.moves().size() && list.moves().get(legal).disk() == MoveList.Entry.SEVERAL_DISKS;
    }

    private static boolean isOfOptimalLength(RecordedMoves moves) {
        return BigInteger.valueOf(moves.count())
                .equals(Solver.countMoves(moves.list().disks()));
    }

    private static boolean namesItsMoves(RecordedMoves printed) {
        return printed.source() == RecordedMoves.Source.TIED_LINES
                || wordsOf(printed).hasDirection();
    }

    /** Whether the lines follow the pegs of the solver's calls or, without a solver, each has one disk and a direction. */
    private boolean areSurelyMoves(RecordedMoves printed) {
        if (solver.filter(SolverMethod::movesATower).isPresent() && printed.callOf(0, recording) > 0) {
            return TiedLines.read(
                            solver.get(),
                            piece -> true,
                            PuzzleConstraints.NONE,
                            printed.list().disks())
                    .filter(tied -> tied.moves().size() == printed.count())
                    .isPresent();
        }
        return wordsOf(printed).namesOneDisk() && wordsOf(printed).hasDirection();
    }

    private static MoveWords wordsOf(RecordedMoves printed) {
        return new MoveWords(printed.text().orElseThrow().line(printed.pieceOf(printed.count() / 2) + 1));
    }

    /** Whether one of the first lines that the program prints has a word such as "disk". */
    static boolean speaksOfTowers(Recording recording) {
        return IntStream.range(0, Math.min(recording.pieces(), LINES_SEARCHED))
                .anyMatch(piece -> !recording.isTyped(piece) && new MoveWords(recording.piece(piece)).speaksOfTowers());
    }

    /** The moves in a list or a string that the solver returns, and that nobody prints. */
    private Optional<RecordedMoves> returned() {
        SolverMethod method = solver.filter(SolverMethod::movesATower).orElse(null);
        Recording.Result result = method == null
                ? null
                : recording.results().stream()
                        .filter(each -> each.call() == method.firstCall())
                        .findFirst()
                        .orElse(null);
        if (method == null || result == null || method.disks() == 0) {
            return Optional.empty();
        }
        RecordedMoves read;
        try {
            read = OutputText.read(
                    MoveText.of(result.text(), TextOrigin.RESULT),
                    constraints,
                    new MoveAssumption.DiskCount(
                            method.disks(), MoveAssumption.Evidence.FIRST_CALL, TextOrigin.RESULT, 0));
        } catch (UserError noMoves) {
            return Optional.empty();
        }
        if (!read.finished()
                && !(read.count() > 1
                        && (isOfOptimalLength(read) || wordsOf(read).hasDirection()))) {
            return Optional.empty();
        }
        SilentMoves silent = new SilentMoves(recording);
        IntStream.range(0, read.count()).forEach(move -> silent.addAfter(result));
        return Optional.of(
                new RecordedMoves(read.list(), RecordedMoves.Source.RESULT, read.text(), Optional.of(silent), List.of())
                        .assuming(Assumption.of("The moves are not printed. They are read from what call "
                                + result.call() + " returns or collects.")));
    }
}
