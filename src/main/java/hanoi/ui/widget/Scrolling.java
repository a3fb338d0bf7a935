package hanoi.ui.widget;

import java.awt.Dimension;
import java.awt.Point;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.ScrollPaneConstants;

/** Scrolls lists of equal rows by whole rows, so that the top one is never cut in half. */
public final class Scrolling {
    private Scrolling() {}

    /** Sets up a scroll pane that sits inside a pane's own frame. */
    public static <S extends JScrollPane> S borderless(S scroller) {
        scroller.setBorder(BorderFactory.createEmptyBorder());
        scroller.setFocusable(false);
        return Keys.unbindRunKeys(scroller);
    }

    /** A list's size, with the blank space after its last row that scrolling by whole rows needs. */
    public static Dimension padded(JComponent list, Dimension size, int rowHeight) {
        int visible = list.getParent() instanceof JViewport viewport ? viewport.getHeight() : 0;
        return new Dimension(size.width, size.height + (size.height > visible ? visible % rowHeight : 0));
    }

    /** Makes a view end on a whole row, so that none is cut in half. Call it after the view is laid out. */
    public static void endOnWholeRow(JComponent view, int headerHeight, int rowHeight) {
        int cutOff = Math.max(0, view.getHeight() - headerHeight) % Math.max(1, rowHeight);
        view.setSize(view.getWidth(), view.getHeight() - cutOff);
    }

    /** Scrolls just enough to show the rows from {@code first} to {@code last}, or at least the first of them. */
    public static void reveal(JScrollPane scroller, int first, int last, int rowHeight) {
        scroller.validate();
        JViewport viewport = scroller.getViewport();
        int visibleRows = Math.max(1, viewport.getHeight() / rowHeight);
        int top = viewport.getViewPosition().y / rowHeight;
        top = Math.min(first, Math.max(top, last - visibleRows + 1));
        scrollTo(viewport, top * rowHeight);
    }

    public static void scrollTo(JViewport viewport, int y) {
        int furthest = viewport.getViewSize().height - viewport.getHeight();
        viewport.setViewPosition(new Point(viewport.getViewPosition().x, Math.max(0, Math.min(y, furthest))));
    }

    /** Puts in a picture that fits itself to the width, and scrolls if it is too tall. */
    public static void showPicture(JScrollPane scroller, JComponent picture) {
        borderless(scroller).setViewportView(picture);
        scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        scroller.getViewport().setOpaque(false);
        scroller.setOpaque(false);
        scroller.getVerticalScrollBar().setUnitIncrement(16);
    }
}
