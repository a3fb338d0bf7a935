package hanoi.ui.pane;

import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.table.Column;
import hanoi.trace.Trace;
import hanoi.ui.table.LongTable;
import hanoi.ui.table.Rows;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** What has been printed so far. Choosing a line goes to the step that printed it. */
public final class OutputView extends JPanel {
    private static final int LINES_LOOKED_AT = 12;
    private static final List<Column> COLUMNS = List.of(Column.text("output"));

    private final LongTable lines = new LongTable("output", "Output", "Nothing is printed yet.");
    private final Paragraph note = Widgets.padded(Widgets.styled(new Paragraph(4), "muted"), 4, 6, 6);
    private @Nullable Trace trace;

    public OutputView(Playback playback) {
        setLayout(new ColumnLayout(lines));
        Widgets.styled(this, "surface");
        note.setName("outputNote");
        lines.hideHeader();
        lines.onChoose(
                line -> playback.seek(playback.snapshot().trace().line(line).firstStep()));
        add(lines);
        add(note);
        playback.addListener(this::show);
    }

    private void show(Snapshot snapshot) {
        if (!snapshot.trace().equals(trace)) {
            trace = snapshot.trace();
            lines.setFixedWidth(isDrawn(snapshot.trace()));
            lines.resetWidths();
        }
        BigInteger count = snapshot.step().lines();
        note.setTextOrHide(
                count.signum() == 0 ? "" : snapshot.trace().line(count).note());
        lines.show(new Rows(COLUMNS, count, count, line -> List.of(snapshot.outputLine(line))));
    }

    /** Whether the output has drawings, columns or indents, which need a monospaced font. */
    private static boolean isDrawn(Trace trace) {
        int lines = trace.stepAt(trace.steps())
                .lines()
                .min(BigInteger.valueOf(LINES_LOOKED_AT))
                .intValue();
        return IntStream.rangeClosed(1, lines)
                .anyMatch(line -> trace.line(BigInteger.valueOf(line)).text().contains("  "));
    }
}
