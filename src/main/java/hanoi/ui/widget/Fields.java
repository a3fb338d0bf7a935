package hanoi.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.Arrays;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;

/** Controls that take input without taking the run's keys for longer than they need them. */
public final class Fields {
    private static final int WIDEST_TEXT = 150;

    private Fields() {}

    /** A text field that widens with its text, which is selected when the focus comes, so that typing replaces it. */
    public static JTextField text(String id, String spoken, int columns) {
        JTextField field = new JTextField(columns) {
            @Override
            public Dimension getPreferredSize() {
                Dimension usual = super.getPreferredSize();
                return new Dimension(Math.max(usual.width, widthOf(this, getText()) + UIScale.scale(20)), usual.height);
            }

            // So that the bar around it is laid out again when its text grows.
            @Override
            public boolean isValidateRoot() {
                return false;
            }
        };
        Widgets.named(Keys.keptForTyping(field), id, spoken);
        field.putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        field.setToolTipText(spoken);
        return field;
    }

    /** A drop-down list whose labels are plain text. */
    public static <T> JComboBox<T> chooser(String id, String spoken, T[] choices, Function<T, String> label) {
        JComboBox<T> chooser = Keys.passedOn(Widgets.named(
                new JComboBox<>(choices) {
                    // The usual size is worked out once, and labels can change.
                    @Override
                    public Dimension getPreferredSize() {
                        int widest = Arrays.stream(choices)
                                .mapToInt(choice -> widthOf(this, label.apply(choice)))
                                .max()
                                .orElse(0);
                        return new Dimension(widest + UIScale.scale(42), super.getPreferredSize().height);
                    }
                },
                id,
                spoken));
        DefaultListCellRenderer plain = Widgets.plainText(new DefaultListCellRenderer());
        chooser.setRenderer((list, value, index, selected, focused) -> plain.getListCellRendererComponent(
                list, value == null ? "" : label.apply(value), index, selected, focused));
        chooser.addPopupMenuListener(new PopupMenuListener() {
            @Override
            public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

            @Override
            public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
                Keys.release(chooser);
            }

            @Override
            public void popupMenuCanceled(PopupMenuEvent event) {}
        });
        return chooser;
    }

    public static <T> T chosen(JComboBox<T> chooser) {
        return chooser.getItemAt(chooser.getSelectedIndex());
    }

    /** Shows a drop-down list's labels afresh. */
    public static void relabel(JComboBox<?> chooser) {
        chooser.revalidate();
        chooser.repaint();
    }

    private static int widthOf(JComponent control, String text) {
        return Math.min(
                UIScale.scale(
                        control instanceof JTextField field
                                ? Math.max(WIDEST_TEXT, field.getColumns() * 20)
                                : WIDEST_TEXT),
                control.getFontMetrics(control.getFont()).stringWidth(text));
    }
}
