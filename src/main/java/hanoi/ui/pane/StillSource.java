package hanoi.ui.pane;

import hanoi.trace.SourceFile;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import java.util.Locale;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;

/** A source that is not running, with the line that a report blames. */
public final class StillSource extends JPanel {
    private static final int FONT_SIZE = 13;

    private final CodeArea code;
    private final JScrollPane scroller;
    private int suspectRow;
    private int styledFor;

    public StillSource(String id, String label) {
        code = Widgets.named(new CodeArea(), id, label);
        scroller = Scrolling.borderless(new JScrollPane(code));
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        setLayout(new ColumnLayout(scroller));
        add(scroller);
        addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::restyle));
    }

    /** A suspect line of 0 marks none. */
    public void show(SourceFile file, int suspect) {
        SourceExcerpt excerpt = new SourceExcerpt(file);
        excerpt.moveTo(suspect);
        code.show(
                excerpt.lines(),
                excerpt.firstLine(),
                file.name().toLowerCase(Locale.ROOT).endsWith(".java"));
        suspectRow = excerpt.rowOf(suspect);
        code.markSuspect(suspectRow);
        restyle();
    }

    @Override
    public void doLayout() {
        super.doLayout();
        if (getWidth() != styledFor) {
            restyle();
        }
    }

    private void restyle() {
        styledFor = getWidth();
        if (styledFor > 0) {
            code.restyle(styledFor, FONT_SIZE, code);
            scroller.validate();
            int middle = suspectRow == 0 ? 0 : code.boundsOf(suspectRow, suspectRow).y;
            Scrolling.scrollTo(
                    scroller.getViewport(),
                    Math.max(0, middle - scroller.getViewport().getHeight() / 2));
        }
    }
}
