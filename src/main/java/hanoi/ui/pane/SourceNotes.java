package hanoi.ui.pane;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.playback.SourceMarks;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.LineWrapper;
import hanoi.trace.Note;
import hanoi.ui.look.Look;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.text.Element;

/** Paints the values beside a source's lines. Where a line has no room for them, they cover its comment, and never its code. */
final class SourceNotes {
    private static final int GAP = 12;

    private static final String CALL_LINE_HINT = "arguments to try";

    private SourceNotes() {}

    /** Says what the {@code //CALL} lines in view are, beside the first that has room. */
    static void explainCallLines(Graphics graphics, MarkedCode code) {
        Rectangle view = code.getVisibleRect();
        int last = code.lineAt(code.viewToModel2D(new Point(0, view.y + view.height - 1)));
        for (int line = Math.max(1, code.lineAt(code.viewToModel2D(view.getLocation()))); line <= last; line++) {
            Element row = code.row(code.firstRowOf(line));
            if (CaseComment.parse(code.textOf(row))
                    .filter(CaseComment::isVisibleCall)
                    .isPresent()) {
                Font font = Look.font(Font.ITALIC);
                Rectangle end = code.placeOf(row.getEndOffset() - 1);
                int left = end.x + UIScale.scale(GAP);
                if (left + code.getFontMetrics(font).stringWidth(CALL_LINE_HINT) <= view.getMaxX()) {
                    graphics.setFont(font);
                    graphics.setColor(Look.colour(ColourRole.ACCENT));
                    FlatUIUtils.drawString(code, graphics, CALL_LINE_HINT, left, end.y + code.getMaxAscent());
                    return;
                }
            }
        }
    }

    static void paint(Graphics graphics, MarkedCode code, int line, List<Note> notes) {
        Element last = code.row(code.lastRowOf(line));
        String row = code.textOf(last);
        Rectangle end = code.placeOf(last.getStartOffset() + row.stripTrailing().length());
        Rectangle bounds = new Rectangle(0, end.y, (int) code.getVisibleRect().getMaxX(), code.getLineHeight());
        if (!bounds.intersects(graphics.getClipBounds())) {
            return;
        }
        String note = SourceMarks.inFull(notes);
        Font font = Look.font(Font.PLAIN).deriveFont(code.getFont().getSize2D());
        FontMetrics metrics = code.getFontMetrics(font);
        int padding = UIScale.scale(4);
        int left = end.x + UIScale.scale(GAP);
        if (left + metrics.stringWidth(note) + padding > bounds.width && !code.isEditable()) {
            int codeEnd = code.placeOf(last.getStartOffset()
                            + LineWrapper.withoutComment(row).length())
                    .x;
            left = codeEnd + UIScale.scale(GAP) * 2 / 3;
            graphics.setColor(code.colourBehind(line));
            graphics.fillRect(codeEnd, bounds.y, bounds.width - codeEnd, bounds.height);
        }
        int room = bounds.width - left - padding;
        String text = SourceMarks.fitted(notes, form -> metrics.stringWidth(form) <= room);
        if (text.isEmpty()) {
            return;
        }
        Rectangle pill =
                new Rectangle(left - padding, bounds.y + 1, metrics.stringWidth(text) + 2 * padding, bounds.height - 2);
        graphics.setColor(Look.colour(ColourRole.SELECTION));
        graphics.fillRoundRect(pill.x, pill.y, pill.width, pill.height, padding, padding);
        graphics.setFont(font);
        graphics.setColor(Look.colour(ColourRole.TEXT));
        FlatUIUtils.drawString(code, graphics, text, left, bounds.y + code.getMaxAscent());
    }
}
