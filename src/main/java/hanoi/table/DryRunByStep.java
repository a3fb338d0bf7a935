package hanoi.table;

import static java.math.BigInteger.ONE;

import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One row for each step, numbered like the step. Parameters and fields are as they are at that step. */
final class DryRunByStep implements RowPerStep {
    private final Trace trace;
    private final CallCells cells;
    private final List<Column> columns = new ArrayList<>();

    DryRunByStep(Trace trace, CallCells.Reader reader) {
        this.trace = trace;
        cells = new CallCells(trace, reader);
        columns.add(Column.upTo("step", trace.steps()));
        columns.add(new Column("event", false, Event.RETURN.word().length()));
        cells.addCallColumns(columns);
        cells.addStateColumns(columns, "");
    }

    @Override
    public Trace trace() {
        return trace;
    }

    @Override
    public List<Column> columns() {
        return List.copyOf(columns);
    }

    @Override
    public int callColumn() {
        return 2;
    }

    @Override
    public List<String> row(BigInteger row, Now now) {
        return cellsOf(trace.stepAt(row));
    }

    @Override
    public Table table(BigInteger first, BigInteger last) {
        BigInteger firstRow = first.max(ONE);
        BigInteger size = last.subtract(firstRow).add(ONE);
        return new Table("Dry run by step", columns(), size, action -> {
            if (size.signum() > 0) {
                trace.forEachStep(firstRow, last, step -> action.accept(cellsOf(step)));
            }
        });
    }

    private List<String> cellsOf(Step step) {
        Call call = step.running().call();
        List<String> row = new ArrayList<>(columns.size());
        row.add(step.number().toString());
        row.add(step.event().word());
        cells.addCall(row, call, trace.parametersAt(call, step));
        cells.addState(row, call, step, Optional.empty(), step.output());
        return row;
    }
}
