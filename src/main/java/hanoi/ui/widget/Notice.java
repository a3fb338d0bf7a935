package hanoi.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.JComponent;

/** Says why some input was refused, and outlines the controls that hold it. Nothing has to be clicked away. */
public final class Notice {
    private final Paragraph text = Widgets.padded(Widgets.styled(new Paragraph(2), "problem"), 0, 12, 5);
    private List<JComponent> outlined = List.of();

    public Notice() {
        text.setName("notice");
        text.setTextOrHide("");
    }

    public JComponent component() {
        return text;
    }

    /** Does the work and answers true, or shows why it was refused. */
    public boolean attempt(Runnable work, JComponent... controls) {
        try {
            work.run();
            clear();
            return true;
        } catch (IllegalArgumentException refusal) {
            show(String.valueOf(refusal.getMessage()), controls);
            return false;
        }
    }

    public void show(String message, JComponent... controls) {
        clear();
        text.setTextOrHide(message);
        outlined = List.of(controls);
        outlined.forEach(
                control -> control.putClientProperty(FlatClientProperties.OUTLINE, FlatClientProperties.OUTLINE_ERROR));
    }

    public void clear() {
        text.setTextOrHide("");
        outlined.forEach(control -> control.putClientProperty(FlatClientProperties.OUTLINE, null));
        outlined = List.of();
    }

    public boolean isOutlined(JComponent control) {
        return outlined.contains(control);
    }
}
