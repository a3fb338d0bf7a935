package hanoi.marking;

import static java.util.stream.Collectors.joining;

import hanoi.moves.MoveList;
import hanoi.moves.Replay;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Solver;
import hanoi.puzzle.TextPicture;
import hanoi.text.Numbers;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plays a list on the board and words the result. */
final class MoveListJudge {
    /** Words where a move comes from, such as "on line 4", and quotes it. */
    record Origin(Function<MoveList.Entry, String> place, Function<MoveList.Entry, String> quotation) {}

    private final MoveList list;
    private final Origin origin;
    private final Replay replay;
    /** Of the routes to the allowed pegs, the one that the list follows for longest. */
    private final ShortestRoute route;

    private final int followed;

    private MoveListJudge(MoveList list, Origin origin) {
        this.list = list;
        this.origin = origin;
        replay = list.replay();
        // There is only one shortest route, so a list that is as short has followed it.
        Optional<Peg> reached = list.finishedOn()
                .filter(peg -> Solver.countMoves(list.disks())
                        .equals(BigInteger.valueOf(list.moves().size())));
        route = reached.map(peg -> new ShortestRoute(list.disks(), list.start(), peg))
                .orElseGet(() -> routes().max(Comparator.comparingInt(its -> its.followedBy(list.moves())))
                        .orElseThrow());
        followed = reached.isPresent() ? list.moves().size() : route.followedBy(list.moves());
    }

    static Report report(String name, MoveList list, Origin origin) {
        return new MoveListJudge(list, origin).report(name);
    }

    private Report report(String name) {
        boolean strayed = followed < list.moves().size();
        Verdict verdict = replay.fault().isPresent()
                ? Verdict.ILLEGAL
                : list.finishedOn().isEmpty() ? Verdict.UNFINISHED : strayed ? Verdict.SOLVED : Verdict.OPTIMAL;
        String message = switch (verdict) {
            case ILLEGAL -> illegal(replay.fault().orElseThrow());
            case UNFINISHED -> unfinished();
            default -> finished(strayed);
        };
        return new Report(
                name,
                verdict,
                OptionalInt.of(list.disks()),
                list.moves().size(),
                verdict == Verdict.ILLEGAL ? OptionalInt.of(replay.legalMoves() + 1) : OptionalInt.empty(),
                strayed ? OptionalInt.of(followed + 1) : OptionalInt.empty(),
                strayed ? OptionalInt.of(list.moves().get(followed).line()) : OptionalInt.empty(),
                list.assumptions(),
                strayed ? message + " " + stray() : message,
                verdict.isSolved() ? "" : picture(),
                Optional.empty());
    }

    private String finished(boolean longer) {
        return "The tower of " + Numbers.plural(list.disks(), "disk") + " goes from " + name(list.start()) + " to "
                + name(list.finishedOn().orElseThrow()) + " in "
                + Numbers.plural(list.moves().size(), "move")
                + (longer
                        ? ", but " + Numbers.withCommas(Solver.countMoves(list.disks())) + " would do."
                        : ", the fewest possible.");
    }

    private String unfinished() {
        ShortestRoute nearest = routes().min(Comparator.comparing(its -> its.movesLeft(replay.board())))
                .orElseThrow();
        String whole = Arrays.stream(Peg.values())
                .filter(peg -> replay.board().tower(peg).disks().size() == list.disks())
                .map(peg -> peg == list.start()
                        ? " It is back on " + name(peg) + ", where it started."
                        : " It is on " + name(peg) + ", which is not the target.")
                .collect(joining());
        return "Every move is legal, but after " + Numbers.plural(list.moves().size(), "move") + " the tower of "
                + Numbers.plural(list.disks(), "disk")
                + " is not finished." + whole + " At best it takes "
                + Numbers.plural(nearest.movesLeft(replay.board()), "more move")
                + " to finish on " + name(nearest.target()) + ".";
    }

    private String illegal(Replay.Fault fault) {
        MoveList.Entry listed = list.moves().get(replay.legalMoves());
        Move move = fault.move();
        String disk = "disk " + move.disk().size();
        String cause = listed.disk() == MoveList.Entry.SEVERAL_DISKS
                ? "more than one disk has changed its peg"
                : listed.disk() == MoveList.Entry.NO_SUCH_DISK
                        ? "a tower of " + Numbers.plural(list.disks(), "disk") + " has no disk " + listed.label()
                        : switch (fault.rule()) {
                            case ANOTHER_PEG -> "it goes from " + name(move.from()) + " to " + name(move.to());
                            case EMPTY_PEG -> name(move.from()) + " is empty";
                            case DISK_ELSEWHERE -> disk + " is not on " + name(move.from());
                            case TOP_DISK_ONLY -> disk + " lies under disk " + topOf(move.from());
                            case NEVER_ON_SMALLER ->
                                disk + " would land on disk " + topOf(move.to()) + " on " + name(move.to());
                        };
        return "Move " + (replay.legalMoves() + 1) + ", " + origin.place().apply(listed) + ", "
                + origin.quotation().apply(listed) + ", is illegal: " + cause + ". "
                + fault.rule().text();
    }

    private String stray() {
        int number = followed + 1;
        String where =
                "move " + number + ", " + origin.place().apply(list.moves().get(followed));
        if (!route.has(number)) {
            return "The tower was already finished on " + name(route.target()) + " before " + where + ".";
        }
        Move right = route.move(number);
        String instead = "disk " + right.disk().size() + " from " + name(right.from()) + " to " + name(right.to());
        if (replay.fault().isPresent() && followed == replay.legalMoves()) {
            return "The shortest route to " + name(route.target()) + " moves " + instead + " here.";
        }
        return (replay.fault().isPresent() ? "The mistake starts earlier: " : "The first detour is ") + where
                + (replay.fault().isPresent() ? "," : ", which") + " leaves the shortest route to "
                + name(route.target()) + ". It should move " + instead + ".";
    }

    /** The pegs, with their names under them. */
    private String picture() {
        int width = 2 * list.disks() + 1;
        String names = Arrays.stream(Peg.values())
                .map(this::name)
                .map(name -> " ".repeat(Math.max(0, width - name.length()) / 2)
                        + name
                        + " ".repeat((Math.max(0, width - name.length()) + 1) / 2))
                .collect(joining(" "));
        return TextPicture.of(replay.board()) + names.stripTrailing() + "\n";
    }

    private Stream<ShortestRoute> routes() {
        return list.targets().stream().map(target -> new ShortestRoute(list.disks(), list.start(), target));
    }

    private int topOf(Peg peg) {
        return replay.board().tower(peg).top().orElseThrow().size();
    }

    private String name(Peg peg) {
        return list.names().of(peg);
    }
}
