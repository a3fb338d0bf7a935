package hanoi.moves.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.io.TextFile;
import hanoi.moves.MoveAssumption.DiskCount;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.text.UserError;
import java.io.ByteArrayOutputStream;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a program's output as any list of moves is read. The reader sees each piece of the output as one line. */
final class OutputText {
    private static final int MAX_PIECE_LENGTH = 4_000_000;

    private OutputText() {}

    /**
     * Reads the chosen pieces. A question may state the number of disks, so it is left out only if it would be a move.
     *
     * @throws UserError if there are no moves
     */
    static RecordedMoves read(
            Recording recording, IntPredicate pieces, PuzzleConstraints constraints, @Nullable DiskCount count) {
        BitSet questions = new BitSet();
        IntStream.range(0, recording.pieces())
                .filter(piece -> isQuestion(piece, recording))
                .forEach(questions::set);
        try {
            RecordedMoves moves = readAll(recording, pieces, constraints, count);
            if (questions.isEmpty()
                    || IntStream.range(0, moves.count()).map(moves::pieceOf).noneMatch(questions::get)) {
                return moves;
            }
        } catch (UserError e) {
            if (questions.isEmpty()) {
                throw e;
            }
        }
        return readAll(recording, piece -> pieces.test(piece) && !questions.get(piece), constraints, count);
    }

    /** A recursive helper may print one line in several calls, so whole lines are tried too. */
    private static RecordedMoves readAll(
            Recording recording, IntPredicate pieces, PuzzleConstraints constraints, @Nullable DiskCount count) {
        boolean hasSplitLines = IntStream.range(0, recording.pieces())
                .anyMatch(piece -> !recording.endsLine(piece) && recording.callOfPiece(piece) > 0);
        RecordedMoves byPiece = null;
        try {
            byPiece = read(textOf(recording, pieces, false), constraints, count);
            if (byPiece.finished() || !hasSplitLines) {
                return byPiece;
            }
        } catch (UserError e) {
            if (!hasSplitLines) {
                throw e;
            }
        }
        try {
            RecordedMoves byLine = read(textOf(recording, pieces, true), constraints, count);
            return byLine.finished() || byPiece == null ? byLine : byPiece;
        } catch (UserError e) {
            if (byPiece == null) {
                throw e;
            }
            return byPiece;
        }
    }

    static RecordedMoves read(MoveText text, PuzzleConstraints constraints, @Nullable DiskCount count) {
        if (count != null && constraints.disks().isEmpty()) {
            OptionalInt disks = OptionalInt.of(count.disks());
            return read(text, new PuzzleConstraints(disks, constraints.from(), constraints.to()), null)
                    .assuming(count);
        }
        return RecordedMoves.printed(MoveListReader.read(text, constraints), RecordedMoves.Source.OUTPUT, text);
    }

    static MoveText textOf(Recording recording, IntPredicate pieces, boolean wholeLines) {
        int maxLength = recording.ending().isComplete() ? Integer.MAX_VALUE : MAX_PIECE_LENGTH;
        // Bytes, because a String of a long output would be copied twice more.
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        StringBuilder line = new StringBuilder();
        for (int piece = 0; piece < recording.pieces(); piece++) {
            boolean isRead = !recording.isInputOrError(piece) && pieces.test(piece);
            String printed = isRead ? recording.piece(piece) : "";
            line.append(printed, 0, Math.min(printed.length(), maxLength));
            if (!wholeLines || recording.endsLine(piece) || piece == recording.pieces() - 1) {
                text.writeBytes(line.toString().getBytes(UTF_8));
                line.setLength(0);
            }
            text.write('\n');
        }
        return new MoveText(new TextFile(text.toByteArray(), UTF_8), TextOrigin.OUTPUT);
    }

    /** Whether the program asks this, and then reads the answer. A move that only waits for Enter asks nothing. */
    private static boolean isQuestion(int piece, Recording recording) {
        boolean isLast = piece + 1 == recording.pieces();
        boolean readsNext =
                isLast ? recording.ending().reason() == StopReason.NEEDS_INPUT : recording.isTyped(piece + 1);
        return readsNext
                && recording.piece(piece).strip().matches("(?s).*[?:>](\\s*[(\\[][^(\\[]*[)\\]])?")
                && (isLast || !recording.piece(piece + 1).isBlank());
    }
}
