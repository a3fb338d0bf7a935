package hanoi.practice;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Route;
import hanoi.puzzle.Rule;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Play: a puzzle that is solved by hand. Boards never change, so undoing is only going back in a list of them. */
public final class ManualGame {
    /** 4,095 moves, which is an hour's work. */
    public static final int MAX_DISKS = 12;

    private static final int REASONS_GIVEN = 3;

    private final Puzzle puzzle;
    private final List<Board> boards = new ArrayList<>();
    private final BitSet autoMoves = new BitSet();
    private int made;

    private ManualGame(Puzzle puzzle, Board start) {
        if (puzzle.disks() > MAX_DISKS) {
            throw new UserError(
                    "By hand, the puzzle takes at most " + MAX_DISKS + " disks, not " + puzzle.disks() + ".");
        }
        this.puzzle = puzzle;
        boards.add(start);
    }

    public static ManualGame of(Puzzle puzzle) {
        return new ManualGame(puzzle, Board.start(puzzle.disks(), puzzle.from()));
    }

    /** Each disk on any peg, except that the largest still has to move. */
    public static ManualGame scrambled(Puzzle puzzle, Random random) {
        List<Peg> pegs = new ArrayList<>();
        IntStream.range(1, puzzle.disks()).forEach(disk -> pegs.add(Peg.at(random.nextInt(3))));
        pegs.add(random.nextBoolean() ? puzzle.from() : puzzle.via());
        return new ManualGame(puzzle, Board.of(pegs));
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    public Board board() {
        return boards.get(made);
    }

    /** The move of a peg's top disk. If the peg is empty, it is a move that the board rejects. */
    public Move moveBetween(Peg from, Peg to) {
        return new Move(board().tower(from).top().orElse(new Disk(puzzle.disks() + 1)), from, to);
    }

    /** Makes the move, or gives the rule that it breaks. */
    public Optional<Rule> make(Move move) {
        Optional<Rule> broken = board().ruleBrokenBy(move);
        if (broken.isEmpty()) {
            boards.subList(made + 1, boards.size()).clear();
            boards.add(board().after(move));
            autoMoves.clear(made++);
        }
        return broken;
    }

    public void makeBestMove() {
        route().next().ifPresent(move -> {
            make(move);
            autoMoves.set(made - 1);
        });
    }

    public boolean canUndo() {
        return made > 0;
    }

    public boolean canRedo() {
        return made < boards.size() - 1;
    }

    public void undo() {
        made -= canUndo() ? 1 : 0;
    }

    public void redo() {
        made += canRedo() ? 1 : 0;
    }

    /** The shortest route from here to the target. */
    public Route route() {
        return Route.from(board(), puzzle.to());
    }

    public boolean isSolved() {
        return route().needs().isEmpty();
    }

    /** The moves made, against the fewest possible. */
    public String progress() {
        BigInteger fewest = Route.from(boards.get(0), puzzle.to()).moves();
        String moves = Numbers.plural(made, "move");
        if (!isSolved()) {
            return moves + " made. The fewest possible is " + Numbers.withCommas(fewest) + ", and "
                    + Numbers.withCommas(route().moves()) + " more can finish it from here.";
        }
        int helped = autoMoves.get(0, made).cardinality();
        return "Solved in " + moves
                + (fewest.intValue() == made
                        ? ", the fewest possible."
                        : ". The fewest possible is " + Numbers.withCommas(fewest) + ".")
                + (helped == 0 ? "" : " Hanoi made " + helped + " of them for you.");
    }

    /** The best next move, and the chain of jobs that leads to it. */
    public String hint() {
        List<Move> needs = route().needs();
        List<String> reasons = new ArrayList<>();
        for (Move need : needs.subList(0, needs.size() - 1)) {
            int size = need.disk().size();
            reasons.add((reasons.isEmpty() ? "Disk " : "For that, disk ") + size + " must go to " + name(need.to())
                    + ", so " + (size == 2 ? "disk 1" : "the " + (size - 1) + " smaller disks") + " must first be on "
                    + name(Peg.spare(need.from(), need.to())) + ".");
        }
        if (reasons.size() > REASONS_GIVEN) {
            reasons.subList(1, reasons.size() - REASONS_GIVEN + 1).clear();
            reasons.add(1, "…");
        }
        Move next = needs.get(needs.size() - 1);
        return "Move disk " + next.disk().size() + " from " + name(next.from()) + " to " + name(next.to()) + ". "
                + (reasons.isEmpty()
                        ? "It is the largest disk that is not yet on " + name(puzzle.to())
                                + ", and nothing is in its way."
                        : String.join(" ", reasons));
    }

    private String name(Peg peg) {
        return puzzle.names().of(peg);
    }
}
