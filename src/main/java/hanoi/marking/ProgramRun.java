package hanoi.marking;

import hanoi.marking.diagnosis.Recursion;
import hanoi.marking.diagnosis.Review;
import hanoi.moves.Given;
import hanoi.moves.ListGame;
import hanoi.moves.Unreadable;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One recording, read for its moves and made into a run. */
final class ProgramRun {
    private static final Pattern OF_HANOI = Pattern.compile("(?i)hano[iy]|dis[ckq]|\\bpegs?\\b|tower|scheibe");
    private static final int LEGAL_MOVES_THAT_TELL = 7;

    final Recording recording;
    final Run run;
    final List<String> assumptions = new ArrayList<>();
    final Optional<PrintedMoves> moves;
    final Optional<Review> review;
    /** Why there are no moves, if there are none. */
    String whyNoMoves = "The program prints no moves.";

    /** A right program's parameters are worked out only {@code forShow}, since its verdict does not need them. */
    ProgramRun(Recording recording, List<SourceFile> sources, Given given, String input, boolean forShow) {
        this.recording = recording;
        Optional<Recursion> recursion = Recursion.in(recording);
        boolean speaksOfHanoi = sources.stream()
                .anyMatch(source -> OF_HANOI.matcher(source.text()).find());
        // The numbers that a countdown or a sort prints can look like moves.
        Optional<PrintedMoves> read = read(recursion, given, input)
                .filter(its -> speaksOfHanoi || given.disks().isPresent() || looksLikeAGame(its));
        Trace trace = recording.trace(
                read.map(its -> its.inEachOf(recording.pieces())).orElse(piece -> 0));
        review = read.filter(its -> forShow || !its.solved())
                .flatMap(its -> recursion.flatMap(solver -> Review.of(solver, trace, its.list(), its.solved())));
        moves = read.map(its -> review.flatMap(found -> found.roles().firstJob())
                .filter(job -> !its.solved())
                .map(job -> its.heldTo(job, given))
                .orElse(its));
        run = new Run(trace, moves.map(its -> new ProgramGame(ListGame.of(its.list()), review.map(Review::roles))));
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

    private Optional<PrintedMoves> read(Optional<Recursion> recursion, Given given, String input) {
        Optional<PrintedMoves.Stated> called =
                recursion.flatMap(its -> statedBy(its, its.firstCall(), "the first call"));
        // A lone number could also be a choice from a menu, which the first call would show.
        Optional<PrintedMoves.Stated> asked = Optional.of(input.strip())
                .filter(typed -> typed.matches("\\d{1,2}") && hasReadInput())
                .map(Integer::parseInt)
                .filter(disks -> disks >= 1 && disks <= Puzzle.MOST_DISKS)
                .filter(disks -> called.isEmpty() || Math.abs(called.get().disks() - disks) <= 1)
                .map(disks -> new PrintedMoves.Stated(disks, "the input"));
        try {
            PrintedMoves all = PrintedMoves.read(recording, 0, given, asked, called);
            return Optional.of(
                    all.solved()
                            ? all
                            : recursion
                                    .flatMap(its -> lastOfSeveral(its, given))
                                    .orElse(all));
        } catch (Unreadable e) {
            String cause = String.valueOf(e.getMessage());
            whyNoMoves = cause.startsWith("No moves") ? whyNoMoves : PrintedMoves.ofTheOutput(cause);
            return Optional.empty();
        }
    }

    /** A program may show off by solving towers of several sizes in a row. */
    private Optional<PrintedMoves> lastOfSeveral(Recursion recursion, Given given) {
        int[] calls = recursion.outermostCalls();
        if (calls.length < 2 || recursion.disksOf(calls[0]).equals(recursion.disksOf(calls[calls.length - 1]))) {
            return Optional.empty();
        }
        int last = calls[calls.length - 1];
        return IntStream.range(0, recording.pieces())
                .filter(piece -> recording.callOfPiece(piece) >= last)
                .boxed()
                .findFirst()
                .map(firstPiece -> {
                    PrintedMoves read = PrintedMoves.read(
                            recording, firstPiece, given, Optional.empty(), statedBy(recursion, last, "that call"));
                    assumptions.add("The program solves " + calls.length + " towers in a row. Only the last, from call "
                            + last + ", is played.");
                    return read;
                });
    }

    private boolean hasReadInput() {
        return IntStream.range(0, recording.pieces()).anyMatch(recording::isAside);
    }

    private static Optional<PrintedMoves.Stated> statedBy(Recursion recursion, int call, String source) {
        return recursion.disksOf(call).stream()
                .mapToObj(disks -> new PrintedMoves.Stated(disks, source))
                .findFirst();
    }
}
