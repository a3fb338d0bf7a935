package hanoi.marking;

import hanoi.moves.Assumptions;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.recorder.Recording;
import hanoi.text.UserError;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The moves in a program's output. To the reader, each piece of the output is a line.
 *
 * @param text the output as it was read
 */
record PrintedMoves(MoveList list, MoveText text, boolean solved) {
    private static final int MAX_PIECE_LENGTH = 4_000_000;

    /** A number of disks, and where it comes from. */
    record StatedCount(int disks, String source) {}

    /** How many moves each piece announces. */
    IntUnaryOperator countPerPiece(int pieces) {
        int[] moves = new int[pieces];
        list.moves().forEach(move -> moves[move.line() - 1]++);
        return piece -> moves[piece];
    }

    /** The first move of a wrong program need not start where its tower does, but its first call says where that is. */
    PrintedMoves startingAs(Job job, PuzzleConstraints given) {
        Peg start = given.from().isPresent() ? list.start() : job.from().peg();
        Optional<Peg> target =
                list.target().or(() -> Optional.of(job.to().peg())).filter(peg -> peg != start);
        List<String> assumptions = list.assumptions().stream()
                .map(assumption -> Assumptions.isOfTheStart(assumption)
                        ? Assumptions.start(list.names().of(start), "as the first call says")
                        : assumption)
                .toList();
        return new PrintedMoves(
                MoveList.of(list.disks(), list.names(), start, target, list.moves(), assumptions), text, solved);
    }

    /**
     * Reads some of the pieces. A recursive helper may print one line in several calls, so whole lines are tried too.
     *
     * @throws UserError if there are no moves
     */
    static PrintedMoves read(
            Recording recording, IntPredicate pieces, PuzzleConstraints given, Optional<StatedCount> stated) {
        boolean hasBrokenLines = IntStream.range(0, recording.pieces())
                .anyMatch(piece -> !recording.endsLine(piece) && recording.callOfPiece(piece) > 0);
        PrintedMoves byPiece;
        try {
            byPiece = read(textOf(recording, pieces, false), given, stated);
        } catch (UserError e) {
            if (!hasBrokenLines) {
                throw e;
            }
            return read(textOf(recording, pieces, true), given, stated);
        }
        try {
            PrintedMoves byLine =
                    byPiece.solved || !hasBrokenLines ? byPiece : read(textOf(recording, pieces, true), given, stated);
            return byLine.solved ? byLine : byPiece;
        } catch (UserError e) {
            return byPiece;
        }
    }

    private static PrintedMoves read(MoveText text, PuzzleConstraints given, Optional<StatedCount> stated) {
        Optional<StatedCount> taken = stated.filter(its -> given.disks().isEmpty());
        MoveList read = MoveListReader.read(
                text,
                taken.map(its -> new PuzzleConstraints(OptionalInt.of(its.disks()), given.from(), given.to()))
                        .orElse(given));
        List<String> assumptions = Stream.concat(
                        taken.map(its -> Assumptions.disks(its.disks(), its.source())).stream(),
                        read.assumptions().stream().map(PrintedMoves::ofTheOutput))
                .toList();
        MoveList list = read.withAssumptions(assumptions);
        return new PrintedMoves(list, text, list.finishedOn().isPresent());
    }

    /** The reader's words, where a bare "line 3" would be taken for a line of the source. */
    static String ofTheOutput(String sentence) {
        return sentence.replaceAll("^Line (?=\\d)", "Output line ")
                .replaceAll("(?<!Output) line (?=\\d)", " output line ")
                .replace("The text ", "The output ");
    }

    private static MoveText textOf(Recording recording, IntPredicate pieces, boolean wholeLines) {
        StringBuilder text = new StringBuilder();
        StringBuilder line = new StringBuilder();
        for (int piece = 0; piece < recording.pieces(); piece++) {
            String printed = recording.isInputOrError(piece) || !pieces.test(piece) ? "" : recording.piece(piece);
            line.append(
                    printed,
                    0,
                    recording.ending().reason().isNormal()
                            ? printed.length()
                            : Math.min(printed.length(), MAX_PIECE_LENGTH));
            if (!wholeLines || recording.endsLine(piece) || piece == recording.pieces() - 1) {
                text.append(line);
                line.setLength(0);
            }
            text.append('\n');
        }
        if (text.chars().allMatch(Character::isWhitespace)) {
            throw new UserError("The program prints nothing on standard output.");
        }
        return MoveText.of(text.toString());
    }
}
