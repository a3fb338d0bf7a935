package hanoi.ui.widget;

import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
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
    private final int maxLines;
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
        graphics.setColor(getForeground());
        for (String line : lines) {
            BasicGraphicsUtils.drawString(this, (Graphics2D) graphics, line, (float) getInsets().left, (float) y);
            y += metrics.getHeight();
        }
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
