package hanoi.moves.recorded;

import hanoi.moves.MoveList;
import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.RawMoves;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Reads lines that name a disk and only where it goes: "2 to C", or "2 left" on pegs that stand in a circle. This is weak evidence, so use it only if it solves the puzzle.
 */
final class ShortMoves {
    private ShortMoves() {}

    static Optional<MoveList> read(
            SolverMethod solver, List<PrintedLine> lines, PuzzleConstraints constraints, int disks) {
        if (disks < 2
                || lines.size() != (1L << Math.min(disks, Integer.SIZE)) - 1
                || lines.stream()
                        .anyMatch(line ->
                                line.tokens().size() != lines.get(0).tokens().size())) {
            return Optional.empty();
        }
        List<Integer> columns =
                IntStream.range(0, lines.get(0).tokens().size()).boxed().toList();
        if (columns.stream().noneMatch(column -> solver.goesWithCount(lines, column))
                || lines.stream()
                        .anyMatch(line -> solver.countOf(line.call()) < 1 || solver.countOf(line.call()) > disks)) {
            return Optional.empty();
        }
        // If the line has another word that could be a peg, that may be its source. Ignoring it could hide a wrong
        // move.
        List<Integer> places = columns.stream()
                .filter(column -> namesAPlace(solver, lines, column))
                .toList();
        List<String> values = places.size() == 1 ? valuesIn(lines, places.get(0)) : List.of();
        boolean isDirection = values.size() == 2 && !solver.movesATower();
        PuzzleConstraints task = isDirection
                ? new PuzzleConstraints(constraints.disks(), Optional.empty(), Optional.empty())
                : constraints;
        for (int start = 0; start < 3 && (isDirection || values.size() == 3); start++) {
            MoveList list = play(solver, lines, places.get(0), start, disks).resolve(task, disks);
            if (list.finishedOn().isPresent()) {
                return Optional.of(list);
            }
        }
        return Optional.empty();
    }

    /** A column that could be a peg: it is not the disk, a counter or a fixed word. */
    private static boolean namesAPlace(SolverMethod solver, List<PrintedLine> lines, int column) {
        List<String> values = valuesIn(lines, column);
        if (values.stream().allMatch(value -> value.matches("\\d+"))
                && (solver.goesWithCount(lines, column) || values.size() == lines.size())) {
            return false;
        }
        return values.size() > 1
                || values.get(0).matches("\\p{Lu}|\\d")
                || solver.pegLabels().contains(values.get(0));
    }

    private static RawMoves play(SolverMethod solver, List<PrintedLine> lines, int column, int start, int disks) {
        List<String> values = valuesIn(lines, column);
        RawMoves raw = new RawMoves(values.size() == 3 ? values : List.of("A", "B", "C"), TextOrigin.OUTPUT);
        int[] pegOf = new int[disks + 1];
        Arrays.fill(pegOf, start);
        for (PrintedLine line : lines) {
            int disk = solver.countOf(line.call());
            int value = values.indexOf(line.token(column));
            int to = values.size() == 3 ? value : (pegOf[disk] + 2 - value) % 3;
            raw.add(pegOf[disk], to, disk, line.piece() + 1);
            pegOf[disk] = to;
        }
        return raw;
    }

    private static List<String> valuesIn(List<PrintedLine> lines, int column) {
        return lines.stream()
                .map(line -> line.token(column))
                .distinct()
                .sorted()
                .toList();
    }
}
