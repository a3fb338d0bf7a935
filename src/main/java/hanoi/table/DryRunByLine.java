package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** An exam's trace table: one row for each line that runs. A variable's cell is filled only where it gets a new value. */
final class DryRunByLine implements DryRun {
    private static final Set<String> OWN_HEADINGS = Set.of("step", "call", "method", "line", "test", "output");

    /** In a pane, a longer test is only its outcome. The source and the sentence have all of it. */
    private static final int MAX_LIVE_TEST_LENGTH = 14;

    private static final BigInteger ROWS_AT_ONCE = BigInteger.valueOf(4096);

    private final Trace trace;
    private final Detail detail;
    /** For {@link #row}. A {@link #table} always has the full length. */
    private final int rowCellLength;

    private final List<String> variables;
    private final List<Column> columns = new ArrayList<>();

    DryRunByLine(Trace trace, Detail detail, int rowCellLength) {
        this.rowCellLength = rowCellLength;
        this.trace = trace;
        this.detail = detail;
        variables = detail.variableNames();
        columns.add(new Column("step", true, (trace.steps() + ".0").length()));
        columns.add(Column.upTo("call", trace.calls()));
        columns.add(Column.text("method"));
        columns.add(new Column("line", true, 0));
        variables.forEach(name -> columns.add(Column.text(OWN_HEADINGS.contains(name) ? name + " (variable)" : name)));
        columns.add(Column.text("test"));
        columns.add(Column.text("output"));
    }

    @Override
    public List<Column> columns() {
        return List.copyOf(columns);
    }

    @Override
    public int callColumn() {
        return 1;
    }

    @Override
    public BigInteger rowsAt(Now now) {
        return detail.rowsUpTo(now.position());
    }

    @Override
    public BigInteger rowOf(Now now) {
        return now.moment().isPresent() ? rowsAt(now) : ZERO;
    }

    @Override
    public Position positionOf(BigInteger row) {
        return detail.row(row).position();
    }

    @Override
    public Call callOf(BigInteger row) {
        return trace.call(detail.row(row).running().call());
    }

    @Override
    public List<String> row(BigInteger row, Now now) {
        return cellsOf(detail.row(row), rowCellLength);
    }

    @Override
    public Table table(BigInteger first, BigInteger last) {
        BigInteger before =
                first.signum() == 0 ? ZERO : detail.rowsUpTo(new Position(first.subtract(ONE), Integer.MAX_VALUE));
        BigInteger lastRow = detail.rowsUpTo(new Position(last, Integer.MAX_VALUE));
        return new Table("Dry run by line", columns(), lastRow.subtract(before), action -> {
            for (BigInteger done = before; done.compareTo(lastRow) < 0; done = done.add(ROWS_AT_ONCE)) {
                rowsAfter(done, lastRow.subtract(done).min(ROWS_AT_ONCE).intValue())
                        .forEach(action);
            }
        });
    }

    /** Working out the rows is most of a long table's time, so every core takes a part. */
    private List<List<String>> rowsAfter(BigInteger done, int count) {
        return IntStream.rangeClosed(1, count)
                .parallel()
                .mapToObj(row -> cellsOf(detail.row(done.add(BigInteger.valueOf(row))), ValueText.CELL_LENGTH))
                .toList();
    }

    private List<String> cellsOf(Moment moment, int cellLength) {
        LiveMethod running = moment.running();
        List<String> cells = new ArrayList<>(columns.size());
        cells.add(moment.position().toString());
        cells.add(Numbers.plain(running.call()));
        cells.add(running.name());
        cells.add(String.valueOf(running.line()));
        Map<String, Value> changes = moment.changes();
        for (String name : variables) {
            Value value = changes.isEmpty() ? null : changes.get(name);
            cells.add(value == null ? "" : ValueText.full(value, moment, cellLength));
        }
        String tests = "";
        for (Note test : moment.tests()) {
            String text = test.brief();
            if (cellLength < ValueText.CELL_LENGTH && test.working().length() > MAX_LIVE_TEST_LENGTH) {
                text = test.value();
            }
            tests = tests.isEmpty() ? text : tests + "; " + text;
        }
        cells.add(tests);
        String printed = moment.printed();
        cells.add(printed.isEmpty() ? "" : String.join("; ", printed.lines().toList()));
        return cells;
    }
}
