package hanoi.practice;

import hanoi.progress.Score;
import hanoi.questions.Decimals;
import hanoi.questions.Question;
import hanoi.questions.predict.FirstPrints;
import hanoi.questions.predict.StageJudge;
import hanoi.table.Column;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Dry-run practice: an empty table, and what has been typed into it. Rows and columns count from 0. */
public final class Drill {
    /** The whole run of three disks. Nobody learns more by typing more. */
    public static final int MAX_ROWS = 40;

    private static final String OUTPUT = "output";

    /** The state of a row. */
    public enum Mark {
        GIVEN,
        OPEN,
        /** Nothing was typed in it when the table was finished. */
        EMPTY,
        RIGHT,
        WRONG
    }

    private final Trace trace;
    private final DryRun.Kind kind;
    private final List<Position> positions;
    private final Question.Grid grid;
    private final String[][] typed;
    private final BitSet marked = new BitSet();
    /** By row, column and text. The table asks at every repaint, and judging a stage needs the parser. */
    private final Map<List<?>, Boolean> wrongCells = new HashMap<>();

    private boolean finished;

    public Drill(Trace trace, DryRun.Kind kind) {
        this.trace = trace;
        this.kind = kind;
        DrillSheet sheet = DrillSheet.of(trace, kind, MAX_ROWS);
        grid = hasOutput(trace) ? sheet.grid() : withoutOutput(sheet.grid());
        positions = sheet.positions();
        typed = grid.rows().stream()
                .map(row -> row.stream()
                        .map(cell -> cell.asked() ? "" : cell.text())
                        .toArray(String[]::new))
                .toArray(String[][]::new);
    }

    public static boolean hasOutput(Trace trace) {
        return trace.stepAt(trace.steps()).lines().signum() > 0 || trace.moves().signum() > 0;
    }

    private static Question.Grid withoutOutput(Question.Grid grid) {
        int last = grid.columns().size() - 1;
        if (!grid.columns().get(last).name().equals(OUTPUT)) {
            return grid;
        }
        return new Question.Grid(
                grid.columns().subList(0, last),
                grid.rows().stream().map(row -> row.subList(0, last)).toList());
    }

    public DryRun.Kind kind() {
        return kind;
    }

    /** Whether it is of this table, and was left before it was finished. */
    public boolean canGoOnAs(Trace other, DryRun.Kind otherKind) {
        return !finished && trace.equals(other) && kind == otherKind;
    }

    public List<Column> columns() {
        return grid.columns();
    }

    public int rows() {
        return typed.length;
    }

    public boolean isAsked(int row, int column) {
        return grid.rows().get(row).get(column).asked();
    }

    public String textAt(int row, int column) {
        return typed[row][column];
    }

    public void type(int row, int column, String text) {
        typed[row][column] = text;
    }

    /** Marks a row when the user leaves it, if anything is typed in it. After that, every edit marks it again. */
    public void leave(int row) {
        if (IntStream.range(0, typed[row].length)
                .anyMatch(column -> isAsked(row, column) && !typed[row][column].isBlank())) {
            marked.set(row);
        }
    }

    public Mark markOf(int row) {
        if (grid.rows().get(row).stream().noneMatch(Question.Cell::asked)) {
            return Mark.GIVEN;
        }
        if (!marked.get(row)) {
            return finished ? Mark.EMPTY : Mark.OPEN;
        }
        return wrongColumns(row).findAny().isPresent() ? Mark.WRONG : Mark.RIGHT;
    }

    public boolean isMarkedWrong(int row, int column) {
        return marked.get(row)
                && wrongCells.computeIfAbsent(List.of(row, column, typed[row][column]), cell -> isWrong(row, column));
    }

    private boolean isWrong(int row, int column) {
        if (grid.rows().get(row).get(column).accepts(typed[row][column])) {
            return false;
        }
        String text = typed[row][column];
        String expected = grid.rows().get(row).get(column).text();
        if (!columns().get(column).name().equals(OUTPUT) && Decimals.isCloseEnough(expected, text)) {
            return false;
        }
        Step step = trace.stepAt(positionOf(row).step());
        return !switch (columns().get(column).name()) {
            case OUTPUT -> kind == DryRun.Kind.STEP && FirstPrints.accepts(trace, step, text);
            case "test", "tests" -> new StageJudge(trace, callOf(row)).areTheTests(expected, text);
            case "expression", "substituted" -> new StageJudge(trace, callOf(row)).givesTheResult(text);
            case "returns" ->
                !expected.isEmpty() && new StageJudge(trace, callOf(row)).givesTheResult(text) && !text.contains("(");
            default -> false;
        };
    }

    private Call callOf(int row) {
        return Now.at(trace, positionOf(row)).step().running().call();
    }

    /** Marks every row, and sums them up. */
    public String finish() {
        finished = true;
        IntStream.range(0, rows()).forEach(this::leave);
        String score = result().right() + " of " + Numbers.plural(result().outOf(), "row") + " right.";
        if (firstMistake().isEmpty()) {
            return score + " Well done.";
        }
        int row = firstMistake().get();
        String where = columns().get(0).name() + " " + textAt(row, 0) + ", which is shown now";
        if (markOf(row) == Mark.EMPTY) {
            return score + " The first that is missing is " + where + ".";
        }
        int column = wrongColumns(row).findFirst().orElseThrow();
        String answer = grid.rows().get(row).get(column).text();
        return score + " The first mistake is in " + where + ": \""
                + columns().get(column).name() + "\" should be " + (answer.isEmpty() ? "empty" : answer) + ".";
    }

    /** Of the rows that have been marked. */
    public Score result() {
        return new Score(
                (int) IntStream.range(0, rows())
                        .filter(row -> markOf(row) == Mark.RIGHT)
                        .count(),
                (int) IntStream.range(0, rows())
                        .filter(row -> markOf(row) != Mark.GIVEN)
                        .count());
    }

    public Optional<Integer> firstMistake() {
        return IntStream.range(0, rows())
                .filter(row -> markOf(row) == Mark.WRONG || markOf(row) == Mark.EMPTY)
                .boxed()
                .findFirst();
    }

    public Position positionOf(int row) {
        return positions.get(row);
    }

    private IntStream wrongColumns(int row) {
        return IntStream.range(0, typed[row].length).filter(column -> isMarkedWrong(row, column));
    }
}
