package hanoi.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;

/** Controls that take input without taking the run's keys for longer than they need them. */
public final class Fields {
    private Fields() {}

    /** A text field whose text is selected when the focus comes, so that typing replaces it. */
    public static JTextField text(String id, String spoken, int columns) {
        JTextField field = Widgets.named(Keys.keptForTyping(new JTextField(columns)), id, spoken);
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
                    // Labels change with the pegs' names, and the bar must not.
                    @Override
                    public Dimension getPreferredSize() {
                        return new Dimension(UIScale.scale(78), super.getPreferredSize().height);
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
}
