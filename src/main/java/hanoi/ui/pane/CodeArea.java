package hanoi.ui.pane;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Shapes;
import hanoi.source.syntax.LineWrapper;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.datatransfer.StringSelection;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Set;
import javax.swing.text.DefaultCaret;
import org.jspecify.annotations.Nullable;

/** A source that cannot be edited. Its font is as large as its width allows, and its long lines are wrapped as a programmer would. */
final class CodeArea extends MarkedCode {
    private static final int MIN_FONT_SIZE = 13;
    private static final int MAX_FONT_SIZE = 16;
    private static final int MIN_HEIGHT_FOR_LARGE_FONT = 200;
    private static final int COLUMNS_FOR_NOTES = 14;
    private static final int SCROLL_BAR = 14;

    private List<String> lines = List.of();
    private int firstNumber = 1;
    private boolean isJava;
    private int widestNumber;
    private boolean isPinned;
    private LineWrapper wrapper = new LineWrapper(lines, Integer.MAX_VALUE);

    CodeArea() {
        setEditable(false);
        setBracketMatchingEnabled(false);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, Set.of(Keys.stroke("TAB")));
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, Set.of(Keys.stroke("shift TAB")));
        // A caret that blinks would keep a paused window busy, and one that follows the text would scroll it.
        getCaret().setBlinkRate(0);
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        // The editor's own shortcuts, such as Ctrl+D for deleting a line, would hide the window's.
        getInputMap().setParent(null);
        Keys.bind(this, "menu A", this::selectAll);
        Widgets.repaintOnFocus(this);
    }

    /** Sets the lines, numbered from {@code firstNumber}. They are shown after {@link #restyle}. */
    void show(List<String> lines, int firstNumber, boolean isJava) {
        this.lines = lines;
        this.firstNumber = firstNumber;
        this.isJava = isJava;
        setSyntax(isJava);
    }

    /** Sets whether this area is a pinned header. A dashed line under a pinned header shows that lines are left out. */
    void setPinned(boolean isPinned) {
        this.isPinned = isPinned;
    }

    @Override
    public void markSuspect(int line) {
        super.markSuspect(line);
        getAccessibleContext().setAccessibleName(line == 0 ? "Source" : "Source, with line " + line + " suspected");
    }

    /**
     * The largest font in which no line wraps, but never smaller than the window's other text. A short pane gets the
     * smallest font, to fit more rows.
     */
    int fontSizeFor(Dimension pane) {
        if (Look.unscaled(pane.height) < MIN_HEIGHT_FOR_LARGE_FONT) {
            return MIN_FONT_SIZE;
        }
        int width = pane.width;
        int longest = lines.stream().mapToInt(String::length).max().orElse(0);
        int size = MAX_FONT_SIZE;
        while (size > MIN_FONT_SIZE
                && columnsIn(width, size)
                        < (isJava ? Math.max(LineWrapper.NARROW, longest + COLUMNS_FOR_NOTES) : longest)) {
            size--;
        }
        return size;
    }

    /** Applies the theme's colours, and leaves room for the line numbers of {@code like}. */
    void restyle(int width, int size, CodeArea like) {
        widestNumber = like.numberOf(like.lines.size());
        breakLinesAt(width > 0 ? columnsIn(width, size) : Integer.MAX_VALUE);
        applyTheme(Look.mono(size), widestNumber);
    }

    /** If the selection has a line that was wrapped or shortened, copies the whole lines as they were written. */
    @Override
    public void copy() {
        int first = lineAt(getSelectionStart());
        int last = lineAt(getSelectionEnd());
        String selected = getSelectedText();
        if (selected != null
                && selected.contains("\n")
                && !wrapper.rows()
                        .subList(wrapper.firstRowOf(first) - 1, wrapper.lastRowOf(last))
                        .equals(lines.subList(first - 1, last))) {
            getToolkit()
                    .getSystemClipboard()
                    .setContents(new StringSelection(String.join("\n", lines.subList(first - 1, last)) + "\n"), null);
        } else {
            super.copy();
        }
    }

    /** A narrow pane may have left out the line's comment. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        String notes = super.getToolTipText(event);
        int line = lineAt(viewToModel2D(event.getPoint()));
        if (line < 1 || !wrapper.hasLostComment(line)) {
            return notes;
        }
        return " " + lines.get(line - 1).strip() + (notes == null ? "" : "   " + notes);
    }

    @Override
    protected int firstRowOf(int line) {
        return wrapper.firstRowOf(line);
    }

    @Override
    protected int lastRowOf(int line) {
        return wrapper.lastRowOf(line);
    }

    @Override
    protected int lineOfRow(int row) {
        return wrapper.lineOf(row);
    }

    @Override
    protected int numberOf(int line) {
        return firstNumber + line - 1;
    }

    private int columnsIn(int width, int fontSize) {
        Font font = Look.mono(fontSize);
        int room = width - marginFor(font, Math.max(widestNumber, numberOf(lines.size()))) - UIScale.scale(SCROLL_BAR);
        return Math.max(1, room / getFontMetrics(font).charWidth('m') - 1);
    }

    private void breakLinesAt(int columns) {
        wrapper = new LineWrapper(lines, isJava ? columns : Integer.MAX_VALUE);
        // The area's own wrapping is slow, so it is on only for rows that may still be too wide.
        setLineWrap(wrapper.rows().stream()
                .anyMatch(row -> row.length() > columns || !row.chars().allMatch(c -> c >= ' ' && c <= '~')));
        String text = String.join("\n", wrapper.rows()) + (lines.size() > 1 ? "\n" : "");
        if (!text.equals(getText())) {
            setText(text);
            discardAllEdits();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (isPinned) {
            double y = Look.unscaled(getHeight()) - 0.75;
            Look.paint(
                    graphics,
                    surface -> surface.stroke(
                            Shapes.line(0, y, Look.unscaled(getWidth()), y),
                            Look.colour(ColourRole.OUTLINE),
                            1.5,
                            true));
        }
        if (isFocusOwner()) {
            int line = runningLine();
            Look.paint(
                    graphics, surface -> Look.markFocus(surface, line == 0 ? getVisibleRect() : boundsOf(line, line)));
        }
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }
}
