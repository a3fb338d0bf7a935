package hanoi.ui.practice;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.playback.Playback;
import hanoi.practice.Drill;
import hanoi.progress.Score;
import hanoi.table.DryRun;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** An empty dry run to type into. The other panes stay at the worked row, until they replay the first mistake. */
public final class DrillMode implements Mode {
    private final Playback playback;
    private final Drill drill;
    private final Consumer<Score> onMarked;
    private final DrillTable table;
    private final JScrollPane scroller;
    private final Feedback feedback = new Feedback("drillSummary");
    private final JComponent bar;

    public DrillMode(
            Playback playback, Drill drill, Action finish, Action again, Action stop, Consumer<Score> onMarked) {
        this.onMarked = onMarked;
        this.playback = playback;
        Trace trace = playback.snapshot().trace();
        this.drill = drill;
        DryRun.Kind kind = drill.kind();
        table = new DrillTable(drill);
        scroller = Scrolling.borderless(new JScrollPane(table) {
            @Override
            public void doLayout() {
                super.doLayout();
                Scrolling.endOnWholeRow(getViewport(), 0, table.getRowHeight());
            }
        });
        Paragraph task = Widgets.padded(Widgets.styled(new Paragraph(3), "sentence"), 5, 12, 2);
        task.setText("Fill in " + (drill.rows() == Drill.MAX_ROWS ? "the first " + Drill.MAX_ROWS + " rows of " : "")
                + nameOf(kind) + " of " + trace.call(trace.calls().min(ONE)).written() + ".");
        boolean hasOtherPegs = playback.snapshot().run().lessonPuzzle().isPresent();
        JComponent top = new TextWithButtons(
                task,
                Widgets.framed(Widgets.labelled(Widgets.button(finish), "Mark It")),
                Widgets.framed(
                        Widgets.labelled(Widgets.button(again), hasOtherPegs ? "Try Other Pegs" : "Start Again")),
                Widgets.labelled(Widgets.button(stop), "Leave"));
        bar = new VerticalPanel(top, feedback.text);
        feedback.info(ruleOf(trace, kind) + " Tab goes to the next cell, and Enter to the next row.");
        show(drill.positionOf(0));
    }

    @Override
    public JComponent bar() {
        return bar;
    }

    @Override
    public Optional<Workspace.Replacement> replacement() {
        return Optional.of(new Workspace.Replacement(Pane.DRY_RUN, scroller));
    }

    @Override
    public void focus() {
        table.requestFocusInWindow();
    }

    /** Marks every row, and replays the step of the first mistake. */
    public void finish() {
        table.commit();
        String summary = drill.finish();
        table.repaint();
        if (drill.firstMistake().isEmpty()) {
            show(drill.positionOf(drill.rows() - 1));
            feedback.success(summary);
        } else {
            int row = drill.firstMistake().get();
            Position mistake = drill.positionOf(row);
            show(Position.of(mistake.step().subtract(mistake.isLine() ? ZERO : ONE)));
            show(mistake);
            table.goToStartOf(row);
            feedback.error(summary + " " + playback.snapshot().sentence());
        }
        focus();
        onMarked.accept(drill.result());
    }

    private void show(Position position) {
        playback.limitTo(position, true);
        playback.seek(position);
    }

    private static String nameOf(DryRun.Kind kind) {
        return switch (kind) {
            case STEP, CALL -> "the dry run";
            case LINE -> "the trace table";
            case WORKING -> "the working";
        };
    }

    private static String ruleOf(Trace trace, DryRun.Kind kind) {
        String middle = "";
        if (trace.moves().signum() > 0) {
            middle = ", move";
        } else if (Drill.hasOutput(trace)) {
            middle = ", print";
        }
        return switch (kind) {
            case STEP -> "One row for each enter" + middle + " and return of the recursion.";
            case CALL -> "Write each call as it was called, with what it has done when it returns.";
            case LINE -> "Write a value only where its line sets or changes it.";
            case WORKING -> "Write the expression with its calls, then with their results put in.";
        };
    }
}
