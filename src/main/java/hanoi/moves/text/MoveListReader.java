package hanoi.moves.text;

import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.text.UserError;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Reads a text as a list of moves, in linear time. If the text has several ordinary readings, it takes the first in which the list solves the puzzle. If there is none, it takes the likeliest.
 */
public final class MoveListReader {

    public static final String NONE_IN_OUTPUT = "No moves were found in its output.";

    private static final int MAX_OTHER_WORDS = 1;

    private MoveListReader() {}

    /** Throws a {@link UserError} if the text has no moves, or has one that cannot be understood. */
    public static MoveList read(MoveText text, PuzzleConstraints constraints) {
        Optional<PositionReader> positions = PositionReader.in(text);
        UnaryOperator<String> withoutListing = positions.isPresent() ? positions.get()::withoutListing : line -> line;
        List<Supplier<RawMoves>> readings = new MoveLineReader(text, withoutListing).readings();
        MoveList likeliest = null;
        boolean likeliestIsLegal = false;
        for (Supplier<RawMoves> reading : readings) {
            RawMoves raw = reading.get();
            raw.disksShown = positions.map(PositionReader::disks).orElse(0);
            MoveList list = resolve(text, raw, constraints);

            if (list.finishedOn().isPresent()) {
                checkIsNoProse(text, list);
                return list;
            }
            if (likeliest == null && positions.isPresent() && raw.size() < 3) {
                // A title that names two pegs, above listings of them, is no list of moves.
                RawMoves listed = positions.get().read();
                if (listed.size() > raw.size() + 1) {
                    return resolve(text, listed, constraints);
                }
            }
            boolean legal = list.replay().illegalMove().isEmpty();
            if (likeliest == null
                    || (legal
                            && !likeliestIsLegal
                            && list.moves().size() == likeliest.moves().size())) {
                likeliest = list;
                likeliestIsLegal = legal;
            }
        }
        if (likeliest != null) {
            return likeliest;
        }
        if (positions.isPresent()) {
            RawMoves listed = positions.get().read();
            if (listed.size() > 0) {
                return resolve(text, listed, constraints);
            }
        }
        throw new UserError(
                text.origin == TextOrigin.OUTPUT
                        ? NONE_IN_OUTPUT
                        : "No moves were found: no line names two pegs as a move does, and none lists what the pegs hold. Look at it yourself.");
    }

    /** One move finishes a tower of one disk, so any sentence that names two pegs would be a right answer. */
    private static void checkIsNoProse(MoveText text, MoveList list) {
        if (list.moves().size() > 1 || text.origin == TextOrigin.OUTPUT) {
            return;
        }
        int number = list.moves().get(0).line();
        MoveWords words = new MoveWords(text.line(number));
        if (words.otherWords() > (words.speaksOfDisks() ? MAX_OTHER_WORDS + 2 : MAX_OTHER_WORDS)) {
            throw new UserError("Only " + text.origin.line(number) + ", " + text.quote(number)
                    + ", names two pegs, and it does not read like a move. Look at it yourself.");
        }
    }

    private static MoveList resolve(MoveText text, RawMoves raw, PuzzleConstraints constraints) {
        boolean known = constraints.disks().isPresent() || raw.disksShown > 0;
        Optional<StatedDisks> stated = known ? Optional.empty() : StatedDisks.in(text, raw);
        return new DiskResolver(raw, new PegResolver(raw, constraints)).resolve(constraints.disks(), stated);
    }
}
