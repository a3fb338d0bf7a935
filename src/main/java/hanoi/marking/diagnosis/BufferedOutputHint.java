package hanoi.marking.diagnosis;

import hanoi.moves.MoveList;
import hanoi.puzzle.Peg;
import hanoi.source.SourceLine;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds a misplaced move in a solver that gathers its output and prints it at the end. Only the moves' order shows it. */
record BufferedOutputHint(ParameterRoles roles, MoveList list) {
    private static final Pattern GATHERS =
            Pattern.compile("\\.(append|add\\w*|push|offer\\w*|print\\w*|write)\\s*\\(|\\+=");
    private static final int MAX_COMPARED = 64;
    private static final int LINES_SEARCHED = 5;

    /** Whether every call makes its move before both its calls, or after both. */
    boolean areMisplaced() {
        return areInOrder(true) || areInOrder(false);
    }

    /** {@code first} is the solver's first call. */
    Optional<Diagnosis> diagnose(RecordedCall first) {
        if (!first.pattern().equals("CC") || !areMisplaced()) {
            return Optional.empty();
        }
        boolean early = areInOrder(true);
        SourceLine call = first.actions().get(early ? 0 : 1).line();
        return IntStream.range(0, LINES_SEARCHED)
                .mapToObj(lines -> new SourceLine(call.file(), call.number() + (early ? -lines : lines)))
                .filter(place -> GATHERS.matcher(place.text()).find())
                .findFirst()
                .or(() -> Optional.of(call))
                .map(place -> new HintPhrases(roles).misplacedMove(first, early, place));
    }

    private boolean areInOrder(boolean early) {
        return roles.firstJob()
                .filter(job -> job.disks() > 1
                        && job.disks() < Integer.SIZE
                        && list.moves().size() == (1 << job.disks()) - 1)
                .filter(job -> IntStream.range(
                                0, Math.min(MAX_COMPARED, list.moves().size()))
                        .allMatch(i -> isAt(
                                list.moves().get(i),
                                i,
                                job.disks(),
                                job.from().peg(),
                                job.to().peg(),
                                early)))
                .isPresent();
    }

    /** Whether a move has this index among those of a call that makes its own too early, or too late. */
    private static boolean isAt(MoveList.Entry move, int index, int disks, Peg from, Peg to, boolean early) {
        int inEachCall = (1 << (disks - 1)) - 1;
        if (index == (early ? 0 : 2 * inEachCall)) {
            return move.from() == from && move.to() == to;
        }
        int inner = early ? index - 1 : index;
        Peg via = Peg.spare(from, to);
        return inner < inEachCall
                ? isAt(move, inner, disks - 1, from, via, early)
                : isAt(move, inner - inEachCall, disks - 1, via, to, early);
    }
}
