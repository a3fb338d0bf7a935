package hanoi.ui.pane;

import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.trace.Frame;
import hanoi.trace.SourceFile;
import hanoi.trace.Step;
import hanoi.ui.widget.ColumnLayout;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JViewport;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;
import org.fife.ui.rtextarea.RTextScrollPane;
import org.jspecify.annotations.Nullable;

/** The program's source, with the running line marked, and more faintly the lines at which frames wait. */
public final class SourceView extends JPanel {
    private final CodeArea code = Widgets.named(new CodeArea(), "source", "Source");
    private final RTextScrollPane scroller = Scrolling.bare(new RTextScrollPane(code, true));
    private final Paragraph remark = Widgets.padded(Widgets.styled(new Paragraph(2), "muted"), 2, 6, 2);
    private List<String> lines = List.of();
    private @Nullable SourceFile file;
    private int runningLine;

    public SourceView(Playback playback) {
        setLayout(new ColumnLayout(scroller));
        Widgets.styled(this, "surface");
        remark.setName("sourceRemark");
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        add(scroller);
        add(remark);
        playback.follow(this::show);
        Widgets.onResize(scroller, this::restyle);
        addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::restyle));
    }

    private void show(Snapshot snapshot) {
        Step step = snapshot.step();
        SourceFile running = step.running().call().method().file();
        runningLine = step.running().line();
        if (!running.equals(file)) {
            file = running;
            lines = running.text().lines().toList();
            code.setText(running.text());
            code.discardAllEdits();
            restyle();
        }
        code.mark(
                runningLine,
                step.stack().subList(0, step.depth()).stream()
                        .filter(frame -> frame.call().method().file().equals(running))
                        .map(Frame::line)
                        .collect(Collectors.toSet()));
        remark.showIfAny(snapshot.trace().program().remark());
        reveal();
    }

    private void restyle() {
        code.restyle(scroller.getGutter(), getWidth());
        scroller.validate();
        reveal();
    }

    // Blank lines mostly part methods. Showing the whole run of lines keeps the text still while its method runs.
    private void reveal() {
        int first = runningLine;
        int last = runningLine;
        while (first > 1 && !lines.get(first - 2).isBlank()) {
            first--;
        }
        while (last < lines.size() && !lines.get(last).isBlank()) {
            last++;
        }
        JViewport viewport = scroller.getViewport();
        Rectangle block = code.bandOf(first, last);
        Rectangle line = code.bandOf(runningLine, runningLine);
        int lineHeight = Math.max(1, code.getLineHeight());
        int visible = viewport.getHeight() / lineHeight * lineHeight;
        Rectangle centred = block.height <= visible ? block : line;
        int top = centred.y - Math.max(0, visible - centred.height) / 2 / lineHeight * lineHeight;
        if (block.height > visible) {
            top = Math.max(block.y, Math.min(block.y + block.height - visible, top));
        }
        Scrolling.scrollTo(viewport, Math.min(top, line.y));
    }
}
