package hanoi.ui.pane;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.playback.SourceMarks;
import hanoi.source.syntax.LineWrapper;
import hanoi.trace.Note;
import hanoi.ui.look.Look;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.event.MouseEvent;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.ToolTipManager;
import javax.swing.text.BadLocationException;
import javax.swing.text.Element;
import org.fife.ui.rsyntaxtextarea.RSyntaxDocument;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;
import org.fife.ui.rsyntaxtextarea.Style;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.PlainTextTokenMaker;
import org.jspecify.annotations.Nullable;

/** A source in the theme's colours, with its line numbers and the marks of a run. Lines are counted from 1. */
public abstract class MarkedCode extends RSyntaxTextArea {
    private static final int MARK_WIDTH = 15;
    private static final int EDGE = 7;
    private static final Map<Integer, ColourRole> TOKEN_COLOURS = Map.of(
            TokenTypes.RESERVED_WORD, ColourRole.KEYWORD,
            TokenTypes.RESERVED_WORD_2, ColourRole.KEYWORD,
            TokenTypes.DATA_TYPE, ColourRole.KEYWORD,
            TokenTypes.LITERAL_BOOLEAN, ColourRole.KEYWORD,
            TokenTypes.LITERAL_STRING_DOUBLE_QUOTE, ColourRole.STRING,
            TokenTypes.LITERAL_CHAR, ColourRole.STRING,
            TokenTypes.LITERAL_NUMBER_DECIMAL_INT, ColourRole.NUMBER,
            TokenTypes.COMMENT_EOL, ColourRole.COMMENT,
            TokenTypes.COMMENT_MULTILINE, ColourRole.COMMENT,
            TokenTypes.COMMENT_DOCUMENTATION, ColourRole.COMMENT);

    private SourceMarks marks = SourceMarks.NONE;
    private int suspectLine;

    /** By the numbers that are shown. */
    private Set<Integer> breakpoints = Set.of();

    @SuppressWarnings("this-escape")
    protected MarkedCode() {
        setTabSize(LineWrapper.TAB);
        setMargin(new Insets(0, 0, 0, 0));
        setWrapStyleWord(true);
        setHighlightCurrentLine(false);
        setPopupMenu(null);
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    /** The text's own row at which a line starts, from 1. */
    protected abstract int firstRowOf(int line);

    protected abstract int lastRowOf(int line);

    protected abstract int lineOfRow(int row);

    /** The number that is shown beside a line. */
    protected int numberOf(int line) {
        return line;
    }

    protected final void setSyntax(boolean isJava) {
        ((RSyntaxDocument) getDocument()).setSyntaxStyle(isJava ? new JavaTokens() : new PlainTextTokenMaker());
    }

    public final void setMarks(SourceMarks marks) {
        this.marks = marks;
        repaint();
    }

    /** Outlines the suspect line. 0 clears the outline. */
    public void markSuspect(int line) {
        suspectLine = line;
        repaint();
    }

    public final void showBreakpoints(Set<Integer> numbers) {
        breakpoints = numbers;
        repaint();
    }

    /** The number that is shown beside the line at this point. */
    public final int numberAt(Point point) {
        return numberOf(lineAt(viewToModel2D(point)));
    }

    public final boolean isInTheMargin(Point point) {
        return point.x - getVisibleRect().x < getInsets().left;
    }

    /** The name at this point, or empty. */
    public final String wordAt(Point point) {
        int offset = viewToModel2D(point);
        Element row = row(getDocument().getDefaultRootElement().getElementIndex(offset) + 1);
        int column = offset - row.getStartOffset();
        return Pattern.compile("[\\w$]+")
                .matcher(textOf(row))
                .results()
                .filter(word -> word.start() <= column && column <= word.end())
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
    }

    final boolean hasWaitingLine() {
        return marks.waiting().stream().anyMatch(line -> line > 0);
    }

    protected final int runningLine() {
        return marks.running();
    }

    /** A note may be too long for its line. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        List<Note> notes = marks.notes().get(lineAt(viewToModel2D(event.getPoint())));
        return notes == null ? null : " " + SourceMarks.inFull(notes);
    }

    final Color colourBehind(int line) {
        if (line == marks.running()) {
            return Look.colour(marks.refused() ? ColourRole.ILLEGAL : ColourRole.RUNNING);
        }
        return Look.colour(marks.waiting().contains(line) ? ColourRole.WAITING : ColourRole.SURFACE);
    }

    /** Applies the theme's colours, and leaves room for line numbers up to this one. */
    protected final void applyTheme(Font font, int lastNumber) {
        SyntaxScheme scheme = new SyntaxScheme(false);
        for (int token = 0; token < scheme.getStyleCount(); token++) {
            scheme.setStyle(
                    token, new Style(Look.colour(TOKEN_COLOURS.getOrDefault(token, ColourRole.TEXT)), null, font));
        }
        setFont(font);
        setSyntaxScheme(scheme);
        setBorder(BorderFactory.createEmptyBorder(0, marginFor(font, lastNumber), 0, 0));
        // Transparent, so that the marks painted behind the text can be seen.
        setBackground(new Color(0, true));
        setCaretColor(isEditable() ? Look.colour(ColourRole.TEXT) : getBackground());
        setForeground(Look.colour(ColourRole.TEXT));
        setSelectionColor(Look.colour(ColourRole.SELECTION));
    }

    protected final int marginFor(Font font, int lastNumber) {
        return getFontMetrics(font).stringWidth(String.valueOf(lastNumber)) + UIScale.scale(EDGE + MARK_WIDTH);
    }

    protected final int lineAt(int offset) {
        return lineOfRow(getDocument().getDefaultRootElement().getElementIndex(offset) + 1);
    }

    /** The full width of the lines from one to another. */
    public final Rectangle boundsOf(int firstLine, int lastLine) {
        Rectangle start = placeOf(row(firstRowOf(firstLine)).getStartOffset());
        Rectangle end = placeOf(row(lastRowOf(lastLine)).getEndOffset() - 1);
        return new Rectangle(0, start.y, getWidth(), end.y - start.y + getLineHeight());
    }

    /** Where the character at an offset is painted. It is empty until the text has been laid out. */
    protected final Rectangle placeOf(int offset) {
        try {
            Rectangle2D place = modelToView2D(offset);
            return place == null ? new Rectangle() : place.getBounds();
        } catch (BadLocationException e) {
            throw new IllegalStateException("The source has no offset " + offset + ".", e);
        }
    }

    protected final Element row(int number) {
        Element root = getDocument().getDefaultRootElement();
        return root.getElement(Math.min(number, root.getElementCount()) - 1);
    }

    protected final String textOf(Element row) {
        try {
            return getText(row.getStartOffset(), row.getEndOffset() - 1 - row.getStartOffset());
        } catch (BadLocationException e) {
            throw new IllegalStateException("A row is outside its own text.", e);
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        paintBands(graphics);
        super.paintComponent(graphics);
        marks.notes().forEach((line, notes) -> SourceNotes.paint(graphics, this, line, notes));
        SourceNotes.explainCallLines(graphics, this);
        Graphics margin = graphics.create(getVisibleRect().x, 0, getInsets().left, getHeight());
        margin.setColor(Look.colour(ColourRole.SURFACE));
        margin.fillRect(0, 0, getInsets().left, getHeight());
        paintBands(margin);
        marks.waiting().forEach(line -> paintPointer(margin, line, false));
        paintPointer(margin, marks.running(), true);
        paintNumbers(margin);
        margin.dispose();
        if (suspectLine > 0) {
            Look.paint(
                    graphics, surface -> Look.outline(surface, boundsOf(suspectLine, suspectLine), ColourRole.ERROR));
        }
    }
    // The library's own gutter would also number the extra rows of a wrapped line.
    private void paintNumbers(Graphics graphics) {
        Rectangle clip = graphics.getClipBounds();
        if (clip.isEmpty()) {
            return;
        }
        FontMetrics metrics = getFontMetrics(getFont());
        graphics.setFont(getFont());
        int last = lineAt(viewToModel2D(new Point(0, clip.y + clip.height)));
        for (int line = Math.max(1, lineAt(viewToModel2D(new Point(0, clip.y)))); line <= last; line++) {
            String number = String.valueOf(numberOf(line));
            int x = getInsets().left - UIScale.scale(MARK_WIDTH) - metrics.stringWidth(number);
            Rectangle bounds = boundsOf(line, line);
            boolean stops = breakpoints.contains(numberOf(line));
            if (stops) {
                Rectangle2D pill = new Rectangle2D.Double(
                        3,
                        Look.unscaled(bounds.y) + 1,
                        Look.unscaled(getInsets().left) - MARK_WIDTH,
                        Look.unscaled(getLineHeight()) - 2);
                Look.paint(graphics, surface -> surface.fill(Shapes.rounded(pill, 7), Look.colour(ColourRole.ACCENT)));
            }
            graphics.setColor(stops ? Palette.textOn(Look.colour(ColourRole.ACCENT)) : Look.colour(ColourRole.MUTED));
            FlatUIUtils.drawString(this, graphics, number, x, bounds.y + getMaxAscent());
            if (isEditable()) {
                paintWrapMarks(graphics, bounds);
            }
        }
    }

    /** The editor wraps to its left margin, so a bent arrow says that a row belongs to the line above. */
    private void paintWrapMarks(Graphics graphics, Rectangle line) {
        double right = Look.unscaled(getInsets().left) - 4;
        Color colour = Look.colour(ColourRole.MUTED);
        for (int top = line.y + getLineHeight(); top < line.getMaxY(); top += getLineHeight()) {
            double y = Look.unscaled(top + getLineHeight() / 2) + 1;
            Path2D arrow = Shapes.line(right - 11, y - 6, right - 11, y, right - 3, y);
            Look.paint(graphics, surface -> {
                surface.stroke(arrow, colour, 1.2);
                surface.fill(Shapes.polygon(right - 4, y - 3, right, y, right - 4, y + 3), colour);
            });
        }
    }

    private void paintBands(Graphics graphics) {
        for (int line : Stream.concat(marks.waiting().stream(), Stream.of(marks.running()))
                .toList()) {
            if (line > 0) {
                Rectangle band = boundsOf(line, line);
                graphics.setColor(colourBehind(line));
                graphics.fillRect(band.x, band.y, band.width, band.height);
            }
        }
    }

    private void paintPointer(Graphics graphics, int line, boolean running) {
        if (line == 0) {
            return;
        }
        Rectangle band = boundsOf(line, line);
        Look.paint(graphics, surface -> {
            Shape pointer = Shapes.pointer(
                    Look.unscaled(getInsets().left) - MARK_WIDTH / 2.0, Look.unscaled(band.y + getLineHeight() / 2), 9);
            if (running) {
                Color mark = Look.colour(marks.refused() ? ColourRole.ERROR : ColourRole.RUNNING_MARK);
                surface.fill(pointer, mark);
                surface.fill(new Rectangle2D.Double(0, Look.unscaled(band.y), 3, Look.unscaled(band.height)), mark);
            } else {
                surface.stroke(pointer, Look.colour(ColourRole.ACCENT), 1);
            }
        });
    }
}
