package hanoi.ui.editor;

import hanoi.draw.ColourRole;
import hanoi.exercise.TaskFile;
import hanoi.source.SourceProblem;
import hanoi.source.Span;
import hanoi.ui.look.Look;
import hanoi.ui.pane.MarkedCode;
import hanoi.ui.widget.Keys;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.KeyStroke;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import javax.swing.text.Highlighter;
import javax.swing.text.PlainDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextAreaEditorKit;
import org.fife.ui.rsyntaxtextarea.SquiggleUnderlineHighlightPainter;
import org.jspecify.annotations.Nullable;

/** The text that is typed. It keeps every key that types or moves the caret, and leaves the clicker's keys to the window. */
final class CodeEditor extends MarkedCode {
    private static final int FONT_SIZE = 13;
    private static final int PROJECTOR_ZOOM = 150;
    /** The library would use these for scrolling, folding, deleting a line and the like. */
    private static final List<String> WINDOW_KEYS = List.of(
            "PAGE_UP",
            "PAGE_DOWN",
            "menu K",
            "menu D",
            "menu J",
            "menu ADD",
            "menu SUBTRACT",
            "menu shift C",
            "menu shift K",
            "menu shift M",
            "ctrl shift O",
            "menu ENTER");

    private record Underline(Highlighter.Highlight range, String explanation) {}

    private final List<Underline> underlines = new ArrayList<>();
    private int digits;

    CodeEditor(String text) {
        setSyntax(true);
        setText(text);
        setCaretPosition(0);
        discardAllEdits();

        setTabsEmulated(true);
        setCloseCurlyBraces(false);
        setAnimateBracketMatching(false);
        setShowMatchedBracketPopup(false);
        setPaintMatchedBracketPair(true);
        setDropTarget(null);
        ((RSyntaxDocument) getDocument()).putProperty(PlainDocument.tabSizeAttribute, indentOf(text));
        WINDOW_KEYS.forEach(key -> Keys.unbind(this, key));
        getInputMap().put(Keys.stroke("menu SLASH"), RSyntaxTextAreaEditorKit.rstaToggleCommentAction);
        Keys.bind(this, "ESCAPE", () -> Keys.returnFocus(this));
        restyle();
    }

    /** Two spaces for a source that is written so, and else four. */
    private static int indentOf(String text) {
        return text.lines().anyMatch(line -> line.matches(" {2}[^ *].*")) ? 2 : 4;
    }

    void restyle() {
        digits = String.valueOf(Math.max(10, getLineCount())).length();
        applyTheme(Look.mono(FONT_SIZE), Math.max(10, getLineCount()));
        setMatchedBracketBGColor(Look.colour(ColourRole.SELECTION));
        setMatchedBracketBorderColor(Look.colour(ColourRole.OUTLINE));
        setMarkAllHighlightColor(Look.colour(ColourRole.HOVER));
        // The library's wrapping hides the indents, but a class cannot scroll the projector sideways.
        boolean wraps = Look.zoom().percent() >= PROJECTOR_ZOOM;
        // Toggle both settings: the library measures lines and places bracket boxes only when they change.
        setLineWrap(!wraps);
        setLineWrap(wraps);
        setBracketMatchingEnabled(false);
        setBracketMatchingEnabled(true);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        restyle();
    }

    /** Makes room if the line numbers have grown longer. */
    void fitMargin() {
        if (digits < String.valueOf(getLineCount()).length()) {
            restyle();
        }
    }

    /** Replaces the whole text, so that one Undo brings it back. */
    void replaceAll(String text) {
        int caret = getCaretPosition();
        beginAtomicEdit();
        setText(text);
        endAtomicEdit();
        setCaretPosition(Math.min(caret, getDocument().getLength()));
    }

    void underline(List<SourceProblem> problems) {
        underlines.forEach(old -> getHighlighter().removeHighlight(old.range()));
        underlines.clear();
        SquiggleUnderlineHighlightPainter painter =
                new SquiggleUnderlineHighlightPainter(Look.colour(ColourRole.ERROR));
        for (SourceProblem problem : problems) {
            Span span = spanOf(problem);
            int start = rowOf(problem).getStartOffset();
            try {
                Object range = getHighlighter().addHighlight(start + span.start(), start + span.end(), painter);
                underlines.add(new Underline((Highlighter.Highlight) range, problem.explanation()));
            } catch (BadLocationException e) {
                throw new IllegalStateException("An error is outside its own line.", e);
            }
        }
        repaint();
    }

    void goTo(SourceProblem problem) {
        setCaretPosition(rowOf(problem).getStartOffset() + spanOf(problem).start());
        requestFocusInWindow();
    }

    /** Puts the caret where a line's code starts. A placeholder is selected, so that typing replaces it. */
    void goTo(int line) {
        String text = textOf(row(line));
        setCaretPosition(
                row(line).getStartOffset() + text.length() - text.stripLeading().length());
        if (text.stripTrailing().endsWith(TaskFile.PLACE_TO_WRITE)) {
            moveCaretPosition(row(line).getStartOffset() + text.stripTrailing().length());
        }
    }

    /** The part of the line to underline. If the code that the compiler saw is not on the line, the whole line is used. */
    private Span spanOf(SourceProblem problem) {
        String line = textOf(rowOf(problem));
        return problem.span()
                .flatMap(span -> span.on(line))
                .orElse(new Span(line, line.length() - line.stripLeading().length(), line.length()));
    }

    private Element rowOf(SourceProblem problem) {
        return row(Math.max(1, problem.line().number()));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int offset = viewToModel2D(event.getPoint());
        for (Underline underline : underlines) {
            if (underline.range().getStartOffset() <= offset
                    && offset <= underline.range().getEndOffset()) {
                // The space keeps a text that starts with <html> plain.
                return " " + underline.explanation();
            }
        }
        return super.getToolTipText(event);
    }

    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        // On Linux, Ctrl+/ also types a slash. Ctrl with Alt is AltGr, which does type.
        if (event.getID() == KeyEvent.KEY_TYPED && event.isControlDown() && !event.isAltDown()) {
            return true;
        }
        // Swing first asks about the code that the keyboard layout gives the key, which may differ.
        boolean isTyping = stroke.getKeyCode() == event.getKeyCode()
                && event.getID() == KeyEvent.KEY_PRESSED
                && !event.isActionKey()
                && !event.isControlDown()
                && !event.isMetaDown()
                && !event.isAltDown();
        return super.processKeyBinding(stroke, event, condition, pressed) || (isTyping && condition == WHEN_FOCUSED);
    }

    // The line numbers stay at the left edge, and must not cover the caret.
    @Override
    public void scrollRectToVisible(Rectangle area) {
        int margin = getInsets().left;
        super.scrollRectToVisible(
                new Rectangle(Math.max(0, area.x - margin), area.y, area.width + margin, area.height));
    }

    void reveal(int line) {
        Rectangle bounds = boundsOf(line, line);
        super.scrollRectToVisible(new Rectangle(getVisibleRect().x, bounds.y, 1, bounds.height));
    }

    @Override
    protected int firstRowOf(int line) {
        return line;
    }

    @Override
    protected int lastRowOf(int line) {
        return line;
    }

    @Override
    protected int lineOfRow(int row) {
        return row;
    }
}
