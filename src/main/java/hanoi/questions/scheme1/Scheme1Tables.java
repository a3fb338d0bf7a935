package hanoi.questions.scheme1;

import hanoi.questions.Question;
import hanoi.questions.RandomChoice;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.table.VariableTable;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The questions that are tables to fill in. */
final class Scheme1Tables {
    private static final int MAX_VARIABLES = 10;

    private Scheme1Tables() {}

    /**
     * The rows of a dry run that may be asked for.
     *
     * @param what each row stands for, such as "step"
     * @param count how many of its first rows they are
     */
    record Askable(DryRun dryRun, String what, int count) {}

    /** Some of those rows, with the same number of blank cells in each row. */
    static Question ofDryRun(Askable source, Trace trace, int maxRows, Random random) {
        DryRun dryRun = source.dryRun();
        int askable = source.count();
        int size = Math.min(askable, maxRows);
        List<List<String>> all = rowsOf(dryRun, trace, askable);
        int first = random.nextInt(askable - size + 1);
        List<List<String>> rows = all.subList(first, first + size);
        // Only some events fill these columns. A blank that appeared only for those would give the event away.
        List<Integer> always = IntStream.range(0, dryRun.columns().size())
                .filter(column -> Set.of("returns", "output")
                                .contains(dryRun.columns().get(column).name())
                        && all.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .toList();
        int chosen = trace.program().methods().stream()
                        .mapToInt(method -> method.parameters().size())
                        .min()
                        .orElse(0)
                + 1;
        Question.Grid grid = grid(dryRun.columns(), rows, row -> {
            List<Integer> filled = new ArrayList<>(filledColumns(row));
            filled.removeAll(always);
            return Stream.concat(
                            always.stream(),
                            RandomChoice.some(filled, Math.min(filled.size(), chosen), random).stream())
                    .toList();
        });
        return new Question(
                "Complete the dry run, which has a row for each " + source.what()
                        + ". Fill in the white cells, with a dash where there is nothing; the first row is done for you.",
                size - 1,
                grid);
    }

    static Optional<Question> ofVariables(List<Variable> listed) {
        Set<String> named = new HashSet<>();
        List<List<String>> rows = listed.stream()
                .filter(variable -> named.add(variable.name()))
                .limit(MAX_VARIABLES)
                .map(variable -> List.of(variable.name(), variable.type(), variable.purpose()))
                .toList();
        boolean hasPurposes = rows.stream().anyMatch(row -> !row.get(2).isEmpty());
        int columns = hasPurposes ? 3 : 2;
        if (rows.size() < 2) {
            return Optional.empty();
        }
        List<List<String>> sorted = new ArrayList<>(rows);
        sorted.sort(Comparator.comparing(row -> row.get(2).isEmpty()));
        sorted.replaceAll(row -> row.subList(0, columns));
        Question.Grid grid = grid(VariableTable.COLUMNS.subList(0, columns), sorted, Scheme1Tables::filledColumns);
        String text = "Complete the variable description table. The first row is done for you.";
        return Optional.of(new Question(text, rows.size() - 1, grid));
    }

    /** The columns that have a value in this row, except the first, which numbers the row. */
    private static List<Integer> filledColumns(List<String> row) {
        IntStream filled =
                IntStream.range(1, row.size()).filter(i -> !row.get(i).isEmpty());
        return filled.boxed().toList();
    }

    private static List<List<String>> rowsOf(DryRun dryRun, Trace trace, int max) {
        Now end = Now.at(trace, trace.steps());
        int last = dryRun.rowsAt(end).min(BigInteger.valueOf(max)).intValue();
        return IntStream.rangeClosed(1, last)
                .mapToObj(row -> dryRun.row(BigInteger.valueOf(row), end))
                .toList();
    }

    private static Question.Grid grid(
            List<Column> columns, List<List<String>> rows, Function<List<String>, List<Integer>> blanksOf) {
        List<List<Question.Cell>> cells = new ArrayList<>();
        for (List<String> row : rows) {
            List<Integer> blanks = cells.isEmpty() ? List.of() : blanksOf.apply(row);
            cells.add(IntStream.range(0, row.size())
                    .mapToObj(column -> new Question.Cell(
                            row.get(column),
                            blanks.contains(column) && !row.get(column).equals(Trace.UNKNOWN)))
                    .toList());
        }
        return new Question.Grid(columns, cells);
    }
}
