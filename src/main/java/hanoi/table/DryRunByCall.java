package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.trace.Call;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One row for each call. A field's column holds its current value, and keeps it once the call has returned. */
final class DryRunByCall implements DryRun {
    private final Trace trace;
    private final CallCells cells;
    private final List<Column> columns = new ArrayList<>();

    DryRunByCall(Trace trace) {
        this.trace = trace;
        cells = new CallCells(trace);
        cells.addCallColumns(columns);
        columns.add(Column.text("base case"));
        cells.addStateColumns(columns);
    }

    @Override
    public List<Column> columns() {
        return List.copyOf(columns);
    }

    @Override
    public int callColumn() {
        return 0;
    }

    @Override
    public BigInteger rowsAt(Step step) {
        return step.calls();
    }

    @Override
    public BigInteger rowOf(Step step) {
        return step.running().call().number();
    }

    @Override
    public BigInteger stepOf(BigInteger row) {
        return callOf(row).firstStep();
    }

    @Override
    public Call callOf(BigInteger row) {
        return trace.call(row);
    }

    @Override
    public List<String> row(BigInteger row, Step now) {
        Call call = callOf(row);
        Step known = call.lastStep().compareTo(now.number()) < 0 ? trace.stepAt(call.lastStep()) : now;
        String printed = trace.partsOf(call).stream()
                .filter(part -> part.firstStep().compareTo(known.number()) <= 0)
                .flatMap(part -> part instanceof Printed line ? Stream.of(line.text()) : Stream.empty())
                .collect(joining("; "));
        List<String> cellsOfRow = new ArrayList<>(columns.size());
        cells.addCall(cellsOfRow, call);
        cellsOfRow.add(call.isBaseCase() ? "yes" : "no");
        cells.addState(cellsOfRow, call, known, printed);
        return cellsOfRow;
    }

    @Override
    public Table table(BigInteger first, BigInteger last) {
        BigInteger before = trace.stepAt(first.subtract(ONE).max(ZERO)).calls();
        BigInteger lastRow = trace.stepAt(last).calls();
        Step end = trace.stepAt(trace.steps());
        return new Table("Dry run by call", columns(), lastRow.subtract(before), action -> {
            for (BigInteger row = before.add(ONE); row.compareTo(lastRow) <= 0; row = row.add(ONE)) {
                action.accept(row(row, end));
            }
        });
    }
}
