package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A paragraph with buttons at its right. It wraps in the room that they leave, and goes above them where that is too little. */
public final class TextWithButtons extends JPanel {
    private static final int MIN_TEXT_WIDTH = 330;

    private final Paragraph text;
    private final JPanel buttons;

    public TextWithButtons(Paragraph text, JComponent... controls) {
        super(null);
        this.text = text;
        buttons = Widgets.padded(Widgets.group("", 6, controls), 0, 0, 3);
        setOpaque(false);
        add(text);
        add(buttons);
    }

    @Override
    public Dimension getPreferredSize() {
        Dimension right = buttons.getPreferredSize();
        text.setSize(isStacked() ? getWidth() : Math.max(0, getWidth() - right.width), text.getHeight());
        int height = text.getPreferredSize().height;
        return new Dimension(0, isStacked() ? height + right.height : Math.max(height, right.height));
    }

    private boolean isStacked() {
        int room = getWidth() - buttons.getPreferredSize().width;
        return room < UIScale.scale(MIN_TEXT_WIDTH)
                && text.getFontMetrics(text.getFont()).stringWidth(text.getText()) > 2 * room;
    }

    @Override
    public void doLayout() {
        int width = buttons.getPreferredSize().width;
        if (isStacked()) {
            int height = buttons.getPreferredSize().height;
            text.setBounds(0, 0, getWidth(), getHeight() - height);
            buttons.setBounds(getWidth() - width, getHeight() - height, width, height);
            return;
        }
        text.setSize(getWidth() - width, text.getHeight());
        int height = text.getPreferredSize().height;
        text.setBounds(0, (getHeight() - height) / 2, getWidth() - width, height);
        buttons.setBounds(getWidth() - width, 0, width, getHeight());
    }
}
