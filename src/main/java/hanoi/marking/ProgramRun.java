package hanoi.marking;

import hanoi.marking.diagnosis.SolverAnalysis;
import hanoi.marking.diagnosis.SolverMethod;
import hanoi.moves.ListGame;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.text.MoveListReader;
import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One recording, read for its moves and made into a run. */
final class ProgramRun {
    private static final Pattern OF_HANOI = Pattern.compile("(?i)hano[iy]|dis[ckq]|\\bpegs?\\b|tower|scheibe");
    private static final int LEGAL_MOVES_THAT_TELL = 7;

    final Recording recording;
    final boolean speaksOfHanoi;
    final Run run;
    final List<String> assumptions;
    final Optional<PrintedMoves> moves;
    final Optional<SolverAnalysis> review;
    /** Why there are no moves, if there are none. */
    String whyNoMoves = "No moves were found in its output.";

    /** A right program's parameters are worked out only for the badges under the pegs: its verdict does not need them. */
    ProgramRun(
            Recording recording, List<SourceFile> sources, PuzzleConstraints given, String input, boolean withBadges) {
        this.recording = recording;

        speaksOfHanoi = sources.stream()
                .anyMatch(source -> OF_HANOI.matcher(source.text()).find());
        // The numbers that a countdown or a sort prints can look like moves.
        Optional<TowerFinder.Tower> tower = read(given, input)
                .filter(its -> speaksOfHanoi || given.disks().isPresent() || looksLikeAGame(its.moves()));
        Optional<PrintedMoves> read = tower.map(TowerFinder.Tower::moves);
        Optional<SolverMethod> recursion = tower.flatMap(TowerFinder.Tower::recursion);
        assumptions = tower.map(TowerFinder.Tower::assumptions).orElse(List.of());
        Trace trace = recording.trace(
                read.map(its -> its.countPerPiece(recording.pieces())).orElse(piece -> 0));
        review = read.filter(its -> withBadges || !its.solved())
                .flatMap(
                        its -> recursion.flatMap(solver -> SolverAnalysis.of(solver, trace, its.list(), its.solved())));
        moves = read.map(its -> review.flatMap(found -> found.roles().firstJob())
                .filter(job -> !its.solved())
                .map(job -> its.startingAs(job, given))
                .orElse(its));
        run = new Run(
                trace, moves.map(its -> new ProgramGame(ListGame.of(its.list()), review.map(SolverAnalysis::roles))));
    }

    private boolean looksLikeAGame(PrintedMoves read) {
        int listed = read.list().moves().size();
        boolean hasPegs = recording.calls() > 0 && recording.methodOf(1).types().size() >= 4;
        boolean ofAToweringLength = Integer.bitCount(listed + 1) == 1
                && listed == (1L << read.list().disks()) - 1;
        if (recording.calls() > 0 && recording.methodOf(1).types().size() < 3) {
            return false;
        }
        return (read.solved() && listed > 1)
                || read.list().replay().legalMoves() >= LEGAL_MOVES_THAT_TELL
                || (ofAToweringLength && (listed > 1 || hasPegs))
                || (hasPegs
                        && read.text().quote(read.list().moves().get(0).line()).matches("(?i).*(->|\\bto\\b).*"));
    }

    private Optional<TowerFinder.Tower> read(PuzzleConstraints given, String input) {
        try {
            return Optional.of(new TowerFinder(recording, given, input).find());
        } catch (UserError e) {
            String cause = e.getMessage();
            whyNoMoves = cause.equals(MoveListReader.NO_MOVES) ? whyNoMoves : PrintedMoves.ofTheOutput(cause);
            return Optional.empty();
        }
    }
}
