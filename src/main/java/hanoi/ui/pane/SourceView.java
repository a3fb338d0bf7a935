package hanoi.ui.pane;

import static java.util.stream.Collectors.joining;

import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.trace.Event;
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

/** The program's source, with the running line marked, and more faintly the lines at which frames wait. */
public final class SourceView extends JPanel {
    private final CodeArea code = Widgets.named(new CodeArea(), "source", "Source");
    private final RTextScrollPane scroller = Scrolling.bare(new RTextScrollPane(code, true));
    private final Paragraph remark = Widgets.padded(Widgets.styled(new Paragraph(2), "muted"), 2, 6, 2);
    private Excerpt excerpt = new Excerpt(new SourceFile("", ""));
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
        int line = step.running().line();
        if (!running.equals(excerpt.file)) {
            excerpt = new Excerpt(running);
        }
        boolean moved = excerpt.moveTo(line);
        runningLine = excerpt.placeOf(line);
        if (moved) {
            code.show(String.join("\n", excerpt.lines()) + "\n", running.name().endsWith(".java"));
            scroller.getGutter().setLineNumberingStartIndex(excerpt.firstLine());
        }
        boolean refused = step.event() == Event.MOVE
                && snapshot.run()
                        .game()
                        .flatMap(game -> game.ruleBrokenBy(step.moves()))
                        .isPresent();
        code.mark(
                runningLine,
                refused,
                step.stack().subList(0, step.depth()).stream()
                        .filter(frame -> frame.call().method().file().equals(running))
                        .map(frame -> excerpt.placeOf(frame.line()))
                        .collect(Collectors.toSet()));
        code.getAccessibleContext()
                .setAccessibleDescription(
                        line == 0
                                ? ""
                                : "Line " + line + (refused ? " is refused." : " is running.")
                                        + step.stack().subList(0, step.depth()).stream()
                                                .map(Frame::line)
                                                .distinct()
                                                .sorted()
                                                .map(waiting -> " A frame waits at line " + waiting + ".")
                                                .collect(joining()));
        remark.showIfAny((snapshot.trace().program().remark() + " " + excerpt.note()).strip());
        if (moved) {
            restyle();
        } else {
            reveal();
        }
    }

    private void restyle() {
        code.restyle(scroller.getGutter(), getWidth());
        scroller.validate();
        reveal();
    }

    // Blank lines mostly part methods. Showing the whole run of lines keeps the text still while its method runs.
    private void reveal() {
        if (runningLine == 0) {
            Scrolling.scrollTo(scroller.getViewport(), 0);
            return;
        }
        List<String> lines = excerpt.lines();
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
