package hanoi.table;

import static java.util.stream.Collectors.joining;

import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One row for each call, with its arguments as it was called. A field's column holds its current value, and keeps it once the call has returned. */
final class DryRunByCall implements RowPerCall {
    private final Trace trace;
    private final CallCells.Reader reader;
    private final CallCells cells;
    private final List<Column> columns = new ArrayList<>();

    DryRunByCall(Trace trace, CallCells.Reader reader) {
        this.reader = reader;
        this.trace = trace;
        cells = new CallCells(trace, reader);
        cells.addCallColumns(columns);
        columns.add(Column.text("base case"));
        cells.addStateColumns(columns, " at return");
    }

    @Override
    public Trace trace() {
        return trace;
    }

    @Override
    public String title() {
        return "Dry run by call, each as it was called";
    }

    @Override
    public List<Column> columns() {
        return List.copyOf(columns);
    }

    @Override
    public List<String> row(BigInteger row, Now now) {
        Call call = callOf(row);
        boolean hasEnded = Position.of(call.lastStep()).compareTo(now.position()) < 0;
        Step known = hasEnded ? trace.stepAt(call.lastStep()) : now.step();
        Optional<Moment> currentLine = !hasEnded && now.position().isLine() ? now.moment() : Optional.empty();
        String printed = trace.partsOf(call).stream()
                .filter(part -> part.firstStep().compareTo(known.number()) <= 0)
                .flatMap(part -> part instanceof Printed line
                                && !(line.isMove() && line.text().isEmpty())
                        ? Stream.of(line.text())
                        : Stream.empty())
                .collect(joining("; "));
        List<String> cellsOfRow = new ArrayList<>(columns.size());
        cells.addCall(cellsOfRow, call, call.arguments());
        CallKind kind = kindOf(call);
        String otherwise = kind == CallKind.UNKNOWN && call.finished() ? Trace.UNKNOWN : "no";
        cellsOfRow.add(kind == CallKind.BASE_CASE ? "yes" : otherwise);
        cells.addState(cellsOfRow, call, known, currentLine, printed);
        return cellsOfRow;
    }

    /** The kind to show for a call. In CSV and TSV, "base case" means any call that ends without making a call. */
    private CallKind kindOf(Call call) {
        if (reader == CallCells.Reader.SCRIPT) {
            return call.isBaseCase() ? CallKind.BASE_CASE : CallKind.RECURSIVE;
        }
        return trace.kindOf(call);
    }
}
