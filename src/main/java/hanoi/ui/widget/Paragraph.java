package hanoi.ui.widget;

import hanoi.draw.ColourRole;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.ui.look.Look;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;

/** A plain-text label that wraps. At one width it never gets shorter, so that what is below it does not jump. */
public final class Paragraph extends JLabel {
    /** A part of the text in a colour of its own. */
    public record Coloured(int start, int end, ColourRole colour) {}

    private final int maxLines;
    private List<Coloured> coloured = List.of();
    private int linesKept = 1;
    private int keptAtWidth;
    private int keptAtFontSize;

    public Paragraph(int maxLines) {
        this.maxLines = maxLines;
        Widgets.plainText(this);
    }

    /** Shows the text, or takes no room if there is none. */
    public void setTextOrHide(String text) {
        setText(text);
        setVisible(!text.isEmpty());
        if (text.isEmpty()) {
            resetHeight();
        }
    }

    /** Sets the coloured parts of the text, which must be in order. */
    public void setColoured(List<Coloured> parts) {
        coloured = parts;
        repaint();
    }

    public void resetHeight() {
        linesKept = 1;
        revalidate();
    }

    @Override
    public Dimension getPreferredSize() {
        if (keptAtWidth != getWidth() || keptAtFontSize != getFont().getSize()) {
            keptAtWidth = getWidth();
            keptAtFontSize = getFont().getSize();
            linesKept = 1;
        }
        linesKept = Math.max(linesKept, lines().size());
        Insets insets = getInsets();
        return new Dimension(0, linesKept * getFontMetrics(getFont()).getHeight() + insets.top + insets.bottom);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        FontMetrics metrics = getFontMetrics(getFont());
        List<String> lines = lines();
        int y = getInsets().top + Math.max(0, linesKept - lines.size()) * metrics.getHeight() / 2 + metrics.getAscent();
        int start = 0;
        for (String line : lines) {
            start = Math.max(start, getText().indexOf(line, start));
            int done = 0;
            for (Coloured part : coloured) {
                int from = Math.min(line.length(), Math.max(done, part.start() - start));
                int to = Math.min(line.length(), Math.max(from, part.end() - start));
                paintPart(graphics, line.substring(0, from), done, y, getForeground());
                paintPart(graphics, line.substring(0, to), from, y, Look.colour(part.colour()));
                done = to;
            }
            paintPart(graphics, line, done, y, getForeground());
            start += line.length();
            y += metrics.getHeight();
        }
    }

    /** Paints a line from index {@code from} to its end, at the place that this part has in the whole line. */
    private void paintPart(Graphics graphics, String line, int from, int y, Color colour) {
        float x = getInsets().left
                + BasicGraphicsUtils.getStringWidth(this, getFontMetrics(getFont()), line.substring(0, from));
        graphics.setColor(colour);
        BasicGraphicsUtils.drawString(this, (Graphics2D) graphics, line.substring(from), x, (float) y);
    }

    private List<String> lines() {
        FontMetrics metrics = getFontMetrics(getFont());
        int room = getWidth() > 0 ? getWidth() - getInsets().left - getInsets().right : Integer.MAX_VALUE;
        TextMeasurer measurer = (text, style) -> metrics.stringWidth(text);
        List<String> all =
                measurer.wrapped(getText(), room, TextStyle.plain(getFont().getSize(), getForeground()));
        int whole = Math.min(all.size(), maxLines) - 1;
        List<String> lines = new ArrayList<>(all.subList(0, whole));
        lines.add(BasicGraphicsUtils.getClippedString(
                this, metrics, String.join(" ", all.subList(whole, all.size())), room));
        return lines;
    }
}
