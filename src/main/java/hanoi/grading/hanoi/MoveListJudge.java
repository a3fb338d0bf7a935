package hanoi.grading.hanoi;

import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.moves.MoveList;
import hanoi.moves.Replay;
import hanoi.moves.text.MoveText;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Rule;
import hanoi.puzzle.Solver;
import hanoi.puzzle.TextPicture;
import hanoi.text.Message;
import hanoi.text.Numbers;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;

/** Grades a list of moves, and says where it first leaves the shortest route. */
final class MoveListJudge {
    private final MoveList list;
    private final Replay replay;
    private final IntFunction<String> where;

    private MoveListJudge(MoveList list, IntFunction<String> where) {
        this.list = list;
        this.replay = list.replay();
        this.where = where;
    }

    /** {@code where} says where a move comes from, by its index, such as "on line 4" or "printed by call 3 at line 8". */
    static Report report(String name, MoveList list, Optional<MoveText> text, IntFunction<String> where) {
        return new MoveListJudge(list, where).report(name, text);
    }

    static Grade gradeOf(MoveList list) {
        if (list.replay().illegalMove().isPresent()) {
            return Grade.ILLEGAL;
        }
        if (list.finishedOn().isEmpty()) {
            return Grade.UNFINISHED;
        }
        return Solver.countMoves(list.disks())
                        .equals(BigInteger.valueOf(list.moves().size()))
                ? Grade.OPTIMAL
                : Grade.SOLVED;
    }

    private Report report(String name, Optional<MoveText> text) {
        int count = list.moves().size();
        boolean finished = list.finishedOn().isPresent();
        String tower = "tower of " + Numbers.plural(list.disks(), "disk");
        Grade grade = gradeOf(list);
        String summary;
        if (grade == Grade.ILLEGAL) {
            summary = illegal(replay.illegalMove().get().rule(), text, tower);
        } else if (!finished) {
            summary = "Every move is legal, but after " + Numbers.plural(count, "move") + " the " + tower
                    + " is not finished." + whatIsLeft();
        } else {
            BigInteger fewest = Solver.countMoves(list.disks());

            summary = "The " + tower + " goes from " + name(list.start()) + " to "
                    + name(list.finishedOn().orElseThrow()) + " in " + Numbers.plural(count, "move")
                    + (grade == Grade.OPTIMAL
                            ? ", the fewest possible."
                            : ", but " + Numbers.withCommas(fewest) + " would do.");
        }
        OptionalInt stray = OptionalInt.empty();
        OptionalInt strayLine = OptionalInt.empty();
        if (grade != Grade.OPTIMAL) {
            ShortestRoute route =
                    Collections.max(routes(), Comparator.comparingInt(each -> each.followedBy(list.moves())));
            int followed = route.followedBy(list.moves());
            if (followed < count) {
                stray = OptionalInt.of(followed + 1);
                strayLine = OptionalInt.of(list.moves().get(followed).line());
                summary += " " + detour(route, followed + 1);
            }
        }
        OptionalInt bad = grade == Grade.ILLEGAL ? OptionalInt.of(replay.legalMoves() + 1) : OptionalInt.empty();
        Report.Moves moves = new Report.Moves(list.disks(), count, bad, stray, strayLine, finished ? "" : picture());
        return Report.of(name, grade, Message.of(summary), list.assumptions()).withMoves(Optional.of(moves));
    }

    private String whatIsLeft() {
        String text = "";
        for (Peg peg : Peg.values()) {
            if (replay.board().tower(peg).disks().size() == list.disks()) {
                text = peg == list.start()
                        ? " It is back on " + name(peg) + ", where it started."
                        : " It is on " + name(peg) + ", which is not the target.";
            }
        }
        ShortestRoute nearest = Collections.min(routes(), Comparator.comparing(each -> each.movesLeft(replay.board())));
        return text + " At best it takes " + Numbers.plural(nearest.movesLeft(replay.board()), "more move")
                + " to finish on " + name(nearest.target()) + ".";
    }

    private String illegal(Rule rule, Optional<MoveText> text, String tower) {
        MoveList.Entry entry = list.moves().get(replay.legalMoves());
        Move move = Replay.moveOn(replay.board(), entry, list.disks());
        String disk = "disk " + move.disk().size();
        String cause;
        if (entry.disk() == MoveList.Entry.SEVERAL_DISKS) {
            cause = "more than one disk has changed its peg";
        } else if (entry.disk() == MoveList.Entry.NO_SUCH_DISK) {
            cause = "a " + tower + " has no disk " + entry.label();
        } else {
            cause = switch (rule) {
                case ANOTHER_PEG -> "it goes from " + name(move.from()) + " to " + name(move.to());
                case EMPTY_PEG -> name(move.from()) + " is empty";
                case DISK_ELSEWHERE -> disk + " is not on " + name(move.from());
                case TOP_DISK_ONLY -> disk + " lies under disk " + topOf(move.from());
                case NEVER_ON_SMALLER -> disk + " would land on disk " + topOf(move.to()) + " on " + name(move.to());
            };
        }
        return "Move " + (replay.legalMoves() + 1) + ", " + where.apply(replay.legalMoves()) + ", "
                + text.map(lines -> lines.quote(entry.line()))
                        .orElse(disk + " from " + name(move.from()) + " to " + name(move.to()))
                + ", is illegal: " + cause + ". " + rule.text();
    }

    private String detour(ShortestRoute route, int number) {
        String move = "move " + number + ", " + where.apply(number - 1);
        String target = name(route.target());
        if (!route.has(number)) {
            return "The tower was already finished on " + target + " before " + move + ".";
        }
        Move right = route.move(number);
        String instead = "disk " + right.disk().size() + " from " + name(right.from()) + " to " + name(right.to());
        String leaves = " leaves the shortest route to " + target + ". It should move " + instead + ".";
        if (replay.illegalMove().isEmpty()) {
            return "The first detour is " + move + ", which" + leaves;
        }
        return number > replay.legalMoves()
                ? "The shortest route to " + target + " moves " + instead + " here."
                : "The mistake starts earlier: " + move + "," + leaves;
    }

    /** The pegs, with their names centred under them. */
    private String picture() {
        StringBuilder names = new StringBuilder();
        for (Peg peg : Peg.values()) {
            int spare = Math.max(0, 2 * list.disks() + 1 - name(peg).length());
            names.append(" ".repeat(spare / 2)).append(name(peg)).append(" ".repeat((spare + 1) / 2 + 1));
        }
        return TextPicture.of(replay.board()) + names.toString().stripTrailing() + "\n";
    }

    /** A finished tower is measured against the peg where it ends, unless a perfect route had already finished it on another. */
    private List<ShortestRoute> routes() {
        return list.targets().stream()
                .map(target -> new ShortestRoute(list.disks(), list.start(), target))
                .filter(route -> list.finishedOn().orElse(route.target()) == route.target()
                        || (list.disks() > 1 && !route.has(route.followedBy(list.moves()) + 1)))
                .toList();
    }

    private int topOf(Peg peg) {
        return replay.board().tower(peg).top().orElseThrow().size();
    }

    private String name(Peg peg) {
        return list.names().of(peg);
    }
}
