package hanoi.ui.pane;

import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.playback.Spotlight;
import hanoi.table.DryRun;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.ui.widget.LongTable;
import hanoi.ui.widget.Rows;
import java.awt.BorderLayout;
import java.util.Optional;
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
    private boolean scrolledToPointed;

    public DryRunView(Playback playback, Spotlight spotlight) {
        super(new BorderLayout());
        this.playback = playback;
        trace = playback.snapshot().trace();
        dryRun = DryRun.byStep(trace);
        add(table);
        table.onChoose(row -> playback.seek(dryRun.stepOf(row)));
        table.setPointed(cells -> spotlight
                .call()
                .filter(call -> call.toString().equals(cells.get(dryRun.callColumn())))
                .isPresent());
        Pointing.connect(
                table.table(),
                spotlight,
                point -> table.rowAt(point).map(row -> dryRun.callOf(row).number()));
        spotlight.follow(() -> revealPointed(spotlight));
        playback.follow(this::show);
    }

    private void revealPointed(Spotlight spotlight) {
        if (spotlight.call().isPresent() && !spotlight.view().equals(Optional.of(table.table()))) {
            table.revealPointed(
                    dryRun.rowOf(trace.stepAt(trace.call(spotlight.call().get()).firstStep())));
            scrolledToPointed = true;
        } else if (scrolledToPointed && spotlight.view().isEmpty()) {
            scrolledToPointed = false;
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
        startAfresh();
        show(playback.snapshot());
    }

    public boolean showsAllRows() {
        return allRows;
    }

    public void setAllRows(boolean allRows) {
        this.allRows = allRows;
        table.forgetWidths();
        show(playback.snapshot());
    }

    private void startAfresh() {
        dryRun = isByCall() ? DryRun.byCall(trace) : DryRun.byStep(trace);
        table.forgetWidths();
    }

    private void show(Snapshot snapshot) {
        if (!trace.equals(snapshot.trace())) {
            trace = snapshot.trace();
            startAfresh();
        }
        DryRun shown = dryRun;
        Step known = allRows ? trace.stepAt(trace.steps()) : snapshot.step();
        table.show(new Rows(
                shown.columns(), shown.rowsAt(known), shown.rowOf(snapshot.step()), row -> shown.row(row, known)));
    }
}
