package hanoi.practice;

import static java.math.BigInteger.ONE;

import hanoi.questions.Question;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The table of a {@link Drill}: which rows of a dry run it has, and which cells are left for the student.
 *
 * @param positions where in the run each row is
 */
record DrillSheet(Question.Grid grid, List<Position> positions) {
    private static final int MAX_ROWS_SEARCHED = 2000;
    /**
     * The columns that the student fills in even in the first row, which is otherwise given. The first call's result is
     * the answer to the whole exercise.
     */
    private static final Set<String> RESULT_COLUMNS = Set.of("returns", "substituted");

    static DrillSheet of(Trace trace, DryRun.Kind kind, int maxRows) {
        DryRun dryRun = kind.of(trace);
        Now end = Now.at(trace, Now.endOf(trace));
        // By line, the first four columns give the line that runs, and the student works out what it does.
        int given = kind == DryRun.Kind.LINE ? 4 : 1;
        BigInteger first = kind == DryRun.Kind.LINE && trace.calls().signum() > 0
                ? dryRun.rowOf(Now.at(trace, trace.call(ONE).firstStep())).max(ONE)
                : ONE;
        BigInteger last = dryRun.rowsAt(end).min(first.add(BigInteger.valueOf(MAX_ROWS_SEARCHED)));
        List<List<Question.Cell>> rows = new ArrayList<>();
        List<Position> positions = new ArrayList<>();
        for (BigInteger number = first;
                number.compareTo(last) <= 0 && rows.size() < maxRows;
                number = number.add(ONE)) {
            List<String> texts = dryRun.row(number, end);
            if (texts.stream().skip(given).anyMatch(text -> !text.isEmpty())) {
                List<Question.Cell> cells = new ArrayList<>();
                for (String text : texts) {
                    boolean isResult = !text.isEmpty()
                            && RESULT_COLUMNS.contains(
                                    dryRun.columns().get(cells.size()).name());
                    boolean asked = cells.size() >= given
                            && (!rows.isEmpty() || isResult)
                            && !text.equals(Trace.UNKNOWN)
                            && !text.equals(ValueText.GRAPHICS);
                    cells.add(new Question.Cell(text, asked));
                }
                rows.add(cells);
                positions.add(dryRun.positionOf(number));
            }
        }
        return new DrillSheet(new Question.Grid(dryRun.columns(), rows), positions);
    }
}
