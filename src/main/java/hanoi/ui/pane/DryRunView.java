package hanoi.ui.pane;

import static java.math.BigInteger.ZERO;

import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.table.DryRun;
import hanoi.table.Table;
import hanoi.trace.Event;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.ui.widget.LongTable;
import hanoi.ui.widget.Rows;
import java.awt.BorderLayout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** The dry run, by step or by call. It grows with the run, unless it is asked to show all rows. */
public final class DryRunView extends JPanel {
    private final Playback playback;
    private final LongTable table =
            new LongTable("dryRun", "Dry run", "Press Space to play, or the Right arrow for one step.");
    private Trace trace;
    private DryRun dryRun;
    private boolean byCall;
    private boolean allRows;
    private boolean scrolledToHovered;

    public DryRunView(Playback playback, HoveredCall hovered) {
        super(new BorderLayout());
        this.playback = playback;
        trace = playback.snapshot().trace();
        dryRun = DryRun.byStep(trace);
        add(table);
        table.onChoose(row -> playback.seek(dryRun.stepOf(row)));
        table.setHovered(cells -> hovered.call().equals(Optional.of(new BigInteger(cells.get(dryRun.callColumn())))));
        HoverSupport.connect(
                table.table(),
                hovered,
                point -> table.rowAt(point).map(row -> dryRun.callOf(row).number()));
        hovered.addListener(() -> revealHovered(hovered));
        playback.addListener(this::show);
    }

    private void revealHovered(HoveredCall hovered) {
        if (hovered.call().isPresent() && !hovered.view().equals(Optional.of(table.table()))) {
            table.revealHovered(
                    dryRun.rowOf(trace.stepAt(trace.call(hovered.call().get()).firstStep())));
            scrolledToHovered = true;
        } else if (scrolledToHovered && hovered.view().isEmpty()) {
            scrolledToHovered = false;
            table.returnToCurrent();
        }
    }

    public boolean hasCalls() {
        return trace.calls().signum() > 0;
    }

    public boolean isByCall() {
        return byCall && hasCalls();
    }

    public void setByCall(boolean byCall) {
        this.byCall = byCall;
        reset();
        show(playback.snapshot());
    }

    public boolean showsAllRows() {
        return allRows;
    }

    public void setAllRows(boolean allRows) {
        this.allRows = allRows;
        table.resetWidths();
        show(playback.snapshot());
    }

    private void reset() {
        dryRun = isByCall() ? DryRun.byCall(trace) : DryRun.byStep(trace);
        table.resetWidths();
    }

    private void show(Snapshot snapshot) {
        if (!trace.equals(snapshot.trace())) {
            trace = snapshot.trace();
            reset();
        }
        DryRun shown = dryRun;
        Step known = allRows && !snapshot.hidesFuture() ? trace.stepAt(trace.steps()) : snapshot.step();
        table.show(new Rows(
                shown.columns(),
                shown.rowsAt(known),
                shown.rowOf(snapshot.step()),
                row -> snapshot.hidesFuture() ? withAnswerHidden(shown, row, known) : shown.row(row, known)));
    }

    /** Hides the cells that would answer a prediction: a returning call's caller, and whether a call is a base case. */
    private static List<String> withAnswerHidden(DryRun dryRun, BigInteger row, Step now) {
        List<String> cells = new ArrayList<>(dryRun.row(row, now));
        if (dryRun.callOf(row).equals(now.running().call())) {
            String hidden = now.event() == Event.RETURN ? "caller" : "base case";
            IntStream.range(0, cells.size())
                    .filter(column -> dryRun.columns().get(column).name().equals(hidden))
                    .findFirst()
                    .ifPresent(column -> cells.set(column, "?"));
        }
        return cells;
    }

    /** The whole table, by step or by call as it is shown. */
    public Table wholeTable() {
        return dryRun.table(ZERO, trace.steps());
    }
}
