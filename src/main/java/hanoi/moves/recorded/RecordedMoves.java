package hanoi.moves.recorded;

import hanoi.moves.MoveAssumption.StartPeg;
import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.Replay;
import hanoi.moves.text.MoveText;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.recorder.Recording;
import hanoi.recorder.SilentMoves;
import hanoi.source.SourceLine;
import hanoi.text.Assumption;
import hanoi.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The moves that one kind of evidence shows. An entry's line is its piece of output, from 1, or else its own number.
 *
 * @param text what was read, unless they come from the data
 * @param silent where they are made, unless they are printed
 * @param concerns why a teacher should look
 */
public record RecordedMoves(
        MoveList list, Source source, Optional<MoveText> text, Optional<SilentMoves> silent, List<String> concerns) {
    /** The strongest evidence comes first. */
    public enum Source {
        DATA,
        /** Printed lines that follow the arguments of their calls. */
        TIED_LINES,
        OUTPUT,
        RESULT
    }

    static RecordedMoves printed(MoveList list, Source source, MoveText text) {
        return new RecordedMoves(list, source, Optional.of(text), Optional.empty(), List.of());
    }

    /** Whether they bring the whole tower to an allowed peg. */
    public boolean finished() {
        return list.finishedOn().isPresent();
    }

    public int count() {
        return list.moves().size();
    }

    int legalMoves() {
        return list.replay().legalMoves();
    }

    Set<String> pegNames() {
        return Stream.of(Peg.values()).map(list.names()::of).collect(Collectors.toSet());
    }

    public boolean isLegal() {
        return list.replay().illegalMove().isEmpty();
    }

    /** The call that makes a move, which counts from 0. */
    public int callOf(int move, Recording recording) {
        return silent.isPresent() ? silent.get().callOf(move) : recording.callOfPiece(pieceOf(move));
    }

    public SourceLine lineOf(int move, Recording recording) {
        return silent.isPresent() ? silent.get().lineOf(move) : recording.lineOfPiece(pieceOf(move));
    }

    /** For printed moves. */
    public int pieceOf(int move) {
        return list.moves().get(move).line() - 1;
    }

    Trace traceOf(Recording recording) {
        if (silent.isPresent()) {
            return recording.trace(silent.get());
        }
        int[] inPiece = new int[recording.pieces()];
        list.moves().forEach(move -> inPiece[move.line() - 1]++);
        return recording.trace(piece -> inPiece[piece]);
    }

    RecordedMoves assuming(Assumption first) {
        List<Assumption> all =
                Stream.concat(Stream.of(first), list.assumptions().stream()).toList();
        return new RecordedMoves(list.withAssumptions(all), source, text, silent, concerns);
    }

    RecordedMoves withConcern(String concern) {
        return new RecordedMoves(
                list,
                source,
                text,
                silent,
                Stream.concat(concerns.stream(), Stream.of(concern)).toList());
    }

    /** Takes the start and target from the first call, since a wrong program's first move may use the wrong pegs. */
    RecordedMoves startingAs(Job job, PuzzleConstraints constraints) {
        Peg start = constraints.from().isPresent() || source == Source.DATA
                ? list.start()
                : job.from().peg();
        Peg wanted = list.target().orElse(job.to().peg());
        Optional<Peg> target = wanted == start ? Optional.empty() : Optional.of(wanted);
        List<Assumption> assumptions = new ArrayList<>(list.assumptions());
        assumptions.replaceAll(
                old -> old instanceof StartPeg ? new StartPeg(list.names().of(start), true) : old);
        return new RecordedMoves(
                new MoveList(
                        list.disks(),
                        list.names(),
                        start,
                        target,
                        list.moves(),
                        assumptions,
                        new Replay(list.moves(), list.disks(), start)),
                source,
                text,
                silent,
                concerns);
    }

    /** How they fail, as the end of a sentence. */
    public String fault() {
        return isLegal() ? "do not finish the tower" : "break a rule at move " + (legalMoves() + 1);
    }
}
