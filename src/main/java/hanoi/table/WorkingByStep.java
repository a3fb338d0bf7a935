package hanoi.table;

import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.List;

/** The working while it is being done. Each step adds a row, on the way down or on the way back up. */
record WorkingByStep(Trace trace, Detail detail) implements RowPerStep {
    @Override
    public List<Column> columns() {
        return List.of(Column.upTo("call", trace.calls()), Column.text("working"), Column.text("tests"));
    }

    @Override
    public int callColumn() {
        return 0;
    }

    @Override
    public List<String> row(BigInteger row, Now now) {
        Step step = trace.stepAt(row);
        Call call = step.running().call();
        String text = WorkingText.printed(step);
        String tests = "";
        if (step.event() == Event.ENTER) {
            text = WorkingText.down(call, detail, now.position());
            tests = String.join("; ", detail.workingOf(call, now.position()).tests());
        } else if (step.event() == Event.RETURN) {
            text = WorkingText.up(call, detail, now.position());
        }
        return List.of(call.number().toString(), text, tests);
    }

    /** A file or a print has a row for each call. */
    @Override
    public Table table(BigInteger first, BigInteger last) {
        return new WorkingByCall(trace, detail).table(first, last);
    }
}
