package hanoi.moves.recorded;

import hanoi.moves.MoveAssumption.DiskCount;
import hanoi.moves.MoveAssumption.StartPeg;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.recorder.Recording;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The moves in a program's output. The reader sees each piece of the output as one line.
 *
 * @param finished whether they bring the whole tower to another peg
 */
public record PrintedMoves(MoveList list, MoveText text, boolean finished) {
    private static final int MAX_PIECE_LENGTH = 4_000_000;

    /** Gives the number of moves in each piece of the output. */
    IntUnaryOperator countPerPiece(int pieces) {
        int[] moves = new int[pieces];
        list.moves().forEach(move -> moves[move.line() - 1]++);
        return piece -> moves[piece];
    }

    PrintedMoves assuming(Assumption first) {
        List<Assumption> all =
                Stream.concat(Stream.of(first), list.assumptions().stream()).toList();
        return new PrintedMoves(list.withAssumptions(all), text, finished);
    }

    /** Takes the start and target from the first call, since a wrong program's first move may use the wrong pegs. */
    PrintedMoves startingAs(Job job, PuzzleConstraints constraints) {
        Peg start = constraints.from().isPresent() ? list.start() : job.from().peg();
        Peg wanted = list.target().orElse(job.to().peg());
        Optional<Peg> target = wanted == start ? Optional.empty() : Optional.of(wanted);
        List<Assumption> assumptions = new ArrayList<>(list.assumptions());
        assumptions.replaceAll(
                old -> old instanceof StartPeg ? new StartPeg(list.names().of(start), true) : old);
        return new PrintedMoves(
                MoveList.of(list.disks(), list.names(), start, target, list.moves(), assumptions), text, finished);
    }

    /**
     * Reads the chosen pieces. A recursive helper may print one line in several calls, so whole lines are tried too.
     *
     * @throws UserError if there are no moves
     */
    static PrintedMoves read(
            Recording recording, IntPredicate pieces, PuzzleConstraints constraints, @Nullable DiskCount count) {
        boolean hasSplitLines = IntStream.range(0, recording.pieces())
                .anyMatch(piece -> !recording.endsLine(piece) && recording.callOfPiece(piece) > 0);
        PrintedMoves byPiece = null;
        try {
            byPiece = read(textOf(recording, pieces, false), constraints, count);
            if (byPiece.finished || !hasSplitLines) {
                return byPiece;
            }
        } catch (UserError e) {
            if (!hasSplitLines) {
                throw e;
            }
        }
        try {
            PrintedMoves byLine = read(textOf(recording, pieces, true), constraints, count);
            return byLine.finished || byPiece == null ? byLine : byPiece;
        } catch (UserError e) {
            if (byPiece == null) {
                throw e;
            }
            return byPiece;
        }
    }

    private static PrintedMoves read(MoveText text, PuzzleConstraints constraints, @Nullable DiskCount count) {
        if (count != null && constraints.disks().isEmpty()) {
            OptionalInt disks = OptionalInt.of(count.disks());
            return read(text, new PuzzleConstraints(disks, constraints.from(), constraints.to()), null)
                    .assuming(count);
        }
        MoveList list = MoveListReader.read(text, constraints);
        return new PrintedMoves(list, text, list.finishedOn().isPresent());
    }

    private static MoveText textOf(Recording recording, IntPredicate pieces, boolean wholeLines) {
        int maxLength = recording.ending().reason().isNormal() ? Integer.MAX_VALUE : MAX_PIECE_LENGTH;
        StringBuilder text = new StringBuilder();
        StringBuilder line = new StringBuilder();
        for (int piece = 0; piece < recording.pieces(); piece++) {
            String printed = recording.isInputOrError(piece) || !pieces.test(piece) ? "" : recording.piece(piece);
            line.append(printed, 0, Math.min(printed.length(), maxLength));
            if (!wholeLines || recording.endsLine(piece) || piece == recording.pieces() - 1) {
                text.append(line);
                line.setLength(0);
            }
            text.append('\n');
        }
        return MoveText.of(text.toString(), TextOrigin.OUTPUT);
    }
}
