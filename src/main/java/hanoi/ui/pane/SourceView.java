package hanoi.ui.pane;

import static java.math.BigInteger.ZERO;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.playback.SourceMarks;
import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import hanoi.ui.look.Look;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.util.Lazy;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;

/** The program's source, with the running line marked, and more faintly the lines at which frames wait. */
public final class SourceView extends JPanel implements HasLegend {
    private final CodeArea code = Widgets.named(new CodeArea(), "source", "Source");
    /** The running method's header, while its own line is scrolled out of view. */
    private final Lazy<CodeArea> header = new Lazy<>(this::addHeader);

    private final JScrollPane scroller = Scrolling.borderless(new JScrollPane(code));
    private final Paragraph remark = Widgets.padded(Widgets.styled(new Paragraph(2), "muted"), 2, 6, 2);
    private SourceExcerpt excerpt = new SourceExcerpt(new SourceFile("", ""));
    private final Playback playback;
    private Dimension styledFor = new Dimension();
    private int lineInView;
    private int headerLine;
    private int pinnedLine;
    private Optional<SourceLine> suspect = Optional.empty();

    public SourceView(Playback playback) {
        this.playback = playback;
        setLayout(new ColumnLayout(scroller));
        Widgets.styled(this, "surface");
        remark.setName("sourceRemark");
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        add(scroller);
        add(remark);
        scroller.getViewport().addChangeListener(event -> firePropertyChange(LEGEND, false, true));
        playback.addListener(snapshot -> show(snapshot, Optional.empty()));
        playback.breakpoints.addListener(() -> code.showBreakpoints(playback.breakpoints.in(excerpt.file.name())));
        addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::restyle));
    }

    public MarkedCode code() {
        return code;
    }

    /** The file that is shown. */
    public SourceFile file() {
        return excerpt.file;
    }

    /** Marks the line that a report blames, and shows it until the next step. */
    public void setSuspect(Optional<SourceLine> place) {
        suspect = place;
        show(playback.snapshot(), place);
    }

    private void show(Snapshot snapshot, Optional<SourceLine> wanted) {
        SourceLine inView = wanted.orElse(SourceMarks.lineInView(snapshot));
        SourceFile file = inView.file();
        if (!file.equals(excerpt.file)) {
            excerpt = new SourceExcerpt(file);
        }
        boolean moved = excerpt.moveTo(inView.number());
        lineInView = excerpt.rowOf(inView.number());
        if (moved) {
            code.show(
                    excerpt.lines(),
                    excerpt.firstLine(),
                    file.name().toLowerCase(Locale.ROOT).endsWith(".java"));
        }
        SourceMarks marks = SourceMarks.of(snapshot, file);
        headerLine = wanted.isPresent() ? 0 : excerpt.rowOf(SourceMarks.headerLine(snapshot));
        code.setMarks(marks.renumbered(excerpt::rowOf));
        code.showBreakpoints(playback.breakpoints.in(file.name()));
        boolean suspectIsHere = suspect.isPresent() && suspect.get().file().equals(file);
        code.markSuspect(suspectIsHere ? excerpt.rowOf(suspect.get().number()) : 0);
        code.getAccessibleContext()
                .setAccessibleDescription(marks.description(snapshot.position().isLine()));
        boolean isOtherFile = !file.equals(snapshot.trace().call(ZERO).method().file());
        remark.setTextOrHide(((isOtherFile ? file.name() + " " : "")
                        + snapshot.trace().program().remark() + " " + excerpt.note())
                .strip());
        if (moved) {
            restyle();
        } else {
            reveal();
        }
    }

    private void restyle() {
        // doLayout calls this again when the pane gets its size.
        if (getWidth() == 0) {
            return;
        }
        code.restyle(getWidth(), code.fontSizeFor(getSize()), code);
        pinnedLine = 0;
        placeParts();
        scroller.validate();
        reveal();
    }

    // Blank lines usually separate methods. Showing the whole block keeps the text still while its method runs.
    private void reveal() {
        if (getWidth() == 0) {
            return;
        }
        pinHeader(0);
        if (lineInView == 0) {
            Scrolling.scrollTo(scroller.getViewport(), 0);
            return;
        }
        List<String> lines = excerpt.lines();
        int first = lineInView;
        int last = lineInView;
        while (first > 1 && !lines.get(first - 2).isBlank()) {
            first--;
        }
        while (last < lines.size() && !lines.get(last).isBlank()) {
            last++;
        }
        JViewport viewport = scroller.getViewport();
        Rectangle block = code.boundsOf(first, last);
        // A student who has to predict needs the next line too.
        Rectangle line = code.boundsOf(
                lineInView, playback.snapshot().hidesFuture() ? Math.min(last, lineInView + 1) : lineInView);
        int lineHeight = Math.max(1, code.getLineHeight());
        int visible = viewport.getHeight() / lineHeight * lineHeight;
        Rectangle centred = block.height <= visible ? block : line;
        int top = centred.y - Math.max(0, visible - centred.height) / 2 / lineHeight * lineHeight;
        if (block.height > visible) {
            top = Math.max(block.y, Math.min(block.y + block.height - visible, top));
        }
        Rectangle start = headerLine == 0 || headerLine > lineInView ? line : code.boundsOf(headerLine, headerLine);
        if (line.y + line.height - start.y <= visible) {
            Scrolling.scrollTo(viewport, block.height > visible ? start.y : Math.min(top, start.y));
        } else {
            pinHeader(headerLine);
            Scrolling.scrollTo(
                    viewport, Math.min(line.y, line.y + line.height - viewport.getHeight() / lineHeight * lineHeight));
        }
    }

    @Override
    public void doLayout() {
        if (getSize().equals(styledFor)) {
            placeParts();
        } else {
            styledFor = getSize();
            restyle();
        }
    }

    private void placeParts() {
        super.doLayout();
        Scrolling.endOnWholeRow(scroller, 0, code.getLineHeight());
    }

    private CodeArea addHeader() {
        CodeArea area = Widgets.named(new CodeArea(), "sourceHeader", "The running method's header");
        area.setVisible(false);
        area.setPinned(true);
        area.setFocusable(false);
        area.setDropTarget(null);
        add(area, 0);
        return area;
    }

    private boolean isHeaderPinned() {
        return header.ifMade().filter(CodeArea::isVisible).isPresent();
    }

    /** Whether the running method has code under the last line in view. */
    public boolean hasMoreBelow() {
        int last = headerLine == 0 ? 0 : excerpt.lastCodeRowOf(headerLine);
        return last > 0
                && code.boundsOf(last, last).getMaxY()
                        > scroller.getViewport().getViewRect().getMaxY() + 1;
    }

    /** Pins the method header at this line above the source. Line 0 removes the pinned header. */
    private void pinHeader(int line) {
        if (line > 0 && line != pinnedLine) {
            pinnedLine = line;
            header.get().show(List.of(excerpt.lines().get(line - 1)), excerpt.firstLine() + line - 1, true);
            header.get().restyle(getWidth(), code.fontSizeFor(getSize()), code);
        }
        if (isHeaderPinned() != line > 0) {
            header.get().setVisible(line > 0);
            placeParts();
            scroller.doLayout();
            firePropertyChange(LEGEND, line == 0, line > 0);
        }
    }

    @Override
    public Legend legend(Surface surface) {
        List<Legend.Entry> entries = new ArrayList<>();
        if (hasMoreBelow()) {
            entries.add(new Legend.Entry(
                    "more of this method below",
                    "more",
                    8,
                    box -> surface.fill(
                            Shapes.polygon(
                                    box.getX(),
                                    box.getY() + 3,
                                    box.getMaxX(),
                                    box.getY() + 3,
                                    box.getCenterX(),
                                    box.getMaxY() - 2),
                            Look.colour(ColourRole.MUTED))));
        }
        if (isHeaderPinned()) {
            entries.add(new Legend.Entry(
                    "lines scrolled away",
                    22,
                    box -> surface.stroke(
                            Shapes.line(box.getX(), box.getCenterY(), box.getMaxX(), box.getCenterY()),
                            Look.colour(ColourRole.OUTLINE),
                            1.5,
                            true)));
        }
        if (code.hasWaitingLine()) {
            entries.add(new Legend.Entry(
                    "a call waits here",
                    9,
                    box -> surface.stroke(
                            Shapes.pointer(box.getCenterX(), box.getCenterY(), 9), Look.colour(ColourRole.ACCENT), 1)));
        }
        return new Legend(entries);
    }
}
