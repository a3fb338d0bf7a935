package hanoi.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.text.UserError;
import java.util.List;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Shows an error message in the window, and outlines the controls that caused it. It needs no click to close. */
public final class Notice {
    private final Paragraph text = Widgets.padded(Widgets.styled(new Paragraph(3), "problem"), 0, 12, 5);
    private List<JComponent> outlined = List.of();

    private @Nullable Notice successor;

    public Notice() {
        text.setName("notice");
        text.setTextOrHide("");
    }

    public JComponent component() {
        return text;
    }

    /** Runs the work and returns true. If the work throws, it shows the message and returns false. */
    public boolean attempt(Runnable work, JComponent... controls) {
        try {
            work.run();
            clear();
            return true;
        } catch (UserError e) {
            show(e.message().text(), controls);
            return false;
        }
    }

    /** For a window that closes while its work goes on: later messages are shown in another window. */
    public void forwardTo(Notice other) {
        successor = other;
    }

    public void show(String message, JComponent... controls) {
        if (successor != null) {
            successor.show(message);
            return;
        }
        // A bug in painting would be shown again by the repaint that shows it.
        if (message.equals(text.getText()) && outlined.equals(List.of(controls))) {
            return;
        }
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
