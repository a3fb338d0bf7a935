package hanoi.ui.widget;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.ScaledEmptyBorder;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** Small things that many components need. */
public final class Widgets {
    private Widgets() {}

    /** Keeps text that starts with {@code <html>} from being rendered. Call it before the text is set. */
    public static <C extends JComponent> C plainText(C component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** For when a key has changed what is under the pointer. */
    public static void hideToolTip() {
        ToolTipManager.sharedInstance().setEnabled(false);
        ToolTipManager.sharedInstance().setEnabled(true);
    }

    public static JLabel label(String text) {
        JLabel label = plainText(new JLabel());
        label.setText(text);
        return label;
    }

    /** Gives a component one of the {@code [style]} entries of FlatLaf.properties. */
    public static <C extends JComponent> C styled(C component, String style) {
        component.putClientProperty(FlatClientProperties.STYLE_CLASS, style);
        return component;
    }

    /** Names a component for tests and for screen readers. */
    public static <C extends JComponent> C named(C component, String id, String label) {
        component.setName(id);
        component.getAccessibleContext().setAccessibleName(label);
        return component;
    }

    public static <C extends JComponent> C padded(C component, int top, int side, int bottom) {
        component.setBorder(new ScaledEmptyBorder(top, side, bottom, side));
        return component;
    }

    /** Components that stay side by side, with a label in front unless it is empty. */
    public static JPanel group(String label, int gap, JComponent... components) {
        JPanel group = new JPanel(new RowLayout(gap, false));
        group.setOpaque(false);
        if (!label.isEmpty()) {
            JLabel name = label(label);
            name.setLabelFor(components[0]);
            name.setBorder(new ScaledEmptyBorder(0, 0, 0, 2));
            group.add(name);
        }
        Arrays.stream(components).forEach(group::add);
        return group;
    }

    public static JButton button(Action action) {
        return flat(new JButton(action));
    }

    /** An ordinary button, for an action that is not in the menus. */
    public static JButton button(String id, String text, Runnable work) {
        JButton button = Keys.keepFocusOnClick(named(new JButton(text), id, text));
        button.addActionListener(event -> work.run());
        return button;
    }

    /** Gives a flat button its frame back, so that it is noticed. */
    public static JButton framed(JButton button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, null);
        return button;
    }

    public static JButton iconButton(Action action) {
        JButton button = button(action);
        button.setHideActionText(true);
        return button;
    }

    /** A flat button with a shorter text than its command's name. */
    public static <B extends AbstractButton> B labelled(B button, String text) {
        flat(button).setText(text);
        return button;
    }

    /** Draws a button without a frame. A click on it does not take the focus. */
    public static <B extends AbstractButton> B flat(B button) {
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
        Action action = button.getAction();
        if (action != null) {
            named(
                    button,
                    String.valueOf(action.getValue(Action.ACTION_COMMAND_KEY)),
                    String.valueOf(action.getValue(Action.NAME)));
        }
        return Keys.keepFocusOnClick(button);
    }

    public static void onResize(Component component, Runnable action) {
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                action.run();
            }
        });
    }

    /** Listens for a plain left click. It ignores the end of a drag, and a click that extends a selection. */
    public static void onClick(Component component, Consumer<Point> action) {
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                boolean plain = !event.isShiftDown() && !event.isControlDown() && !event.isMetaDown();
                // The first click of two may have scrolled another row under the pointer.
                if (plain && SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 1) {
                    action.accept(event.getPoint());
                }
            }
        });
    }

    public static void onFocus(Component component, Runnable action) {
        component.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                action.run();
            }
        });
    }

    /** Runs the action when the component, or one inside it, is pressed or gets the focus. */
    public static void onUse(Component component, Runnable action) {
        onFocus(component, action);
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                action.run();
            }
        });
        if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(child -> onUse(child, action));
        }
    }

    /** Repaints a component that draws its own focus mark, whenever the focus comes or goes. */
    public static void repaintOnFocus(Component component) {
        component.addFocusListener(new FocusListener() {
            @Override
            public void focusGained(FocusEvent event) {
                component.repaint();
            }

            @Override
            public void focusLost(FocusEvent event) {
                component.repaint();
            }
        });
    }

    /** Runs the action after each change to the text. */
    public static void onEdit(JTextComponent text, Runnable action) {
        text.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** Tables and text areas have drop targets of their own, which would refuse what is dropped on the window. */
    public static void removeDropTargetsIn(Container container) {
        for (Component child : container.getComponents()) {
            child.setDropTarget(null);
            if (child instanceof Container inner) {
                removeDropTargetsIn(inner);
            }
        }
    }
}
