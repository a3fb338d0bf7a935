package hanoi.ui.widget;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.AbstractAction;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Decides who gets a key. The run's keys are bound for the whole window, but the focused component is asked first, so
 * panes must pass them on and text fields must keep them.
 */
public final class Keys {
    private static final String DEFAULT_FOCUS = "Hanoi.focusHome";
    private static final String ON_RETURN = "Hanoi.onRelease";
    private static final List<String> RUN_KEYS = List.of(
            "SPACE",
            "LEFT",
            "RIGHT",
            "shift LEFT",
            "shift RIGHT",
            "HOME",
            "END",
            "PAGE_UP",
            "PAGE_DOWN",
            "menu UP",
            "menu DOWN",
            "alt UP",
            "alt DOWN",
            "alt LEFT",
            "alt RIGHT",
            "ESCAPE",
            "menu SUBTRACT");

    private static final Pattern KEPT_BY_MAC =
            Pattern.compile("menu (M|H|Q|W|TAB|SPACE|COMMA|BACK_QUOTE|shift (Q|M|[345]|SLASH))");

    private Keys() {}

    /** Reads a key as {@link KeyStroke} does. "menu" stands for Ctrl, or Cmd on macOS. */
    public static KeyStroke stroke(String text) {
        return stroke(text, SystemInfo.isMacOS);
    }

    /** Reads a key for one platform. On macOS, "menu" means Ctrl if the system reserves Cmd with that key. */
    static KeyStroke stroke(String text, boolean isMac) {
        boolean usesCmd = isMac && !KEPT_BY_MAC.matcher(text).matches();
        return requireNonNull(KeyStroke.getKeyStroke(text.replace("menu", usesCmd ? "meta" : "ctrl")), text);
    }

    /** A key as it is written for people, such as {@code Shift+Right}. */
    public static String describe(KeyStroke key) {
        String modifiers = InputEvent.getModifiersExText(key.getModifiers());
        String name = switch (key.getKeyCode()) {
            case KeyEvent.VK_UNDEFINED -> String.valueOf(key.getKeyChar());
            case KeyEvent.VK_EQUALS -> "=";
            case KeyEvent.VK_MINUS -> "-";
            default -> KeyEvent.getKeyText(key.getKeyCode());
        };
        return modifiers.isEmpty() ? name : modifiers + "+" + name;
    }

    /** Binds a key while the focus is in this component. */
    public static void bind(JComponent component, String key, Runnable action) {
        component.getInputMap(JComponent.WHEN_FOCUSED).put(stroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                // Ctrl+- types a minus sign too.
                boolean command = (event.getModifiers() & (ActionEvent.CTRL_MASK | ActionEvent.META_MASK)) != 0;
                if (!(command && key.startsWith("typed"))) {
                    action.run();
                }
            }
        });
    }

    /** Binds a key while this component is visible. The focused component and enabled commands come first. */
    public static void bindInWindow(JComponent component, String key, Runnable action) {
        bind(component, key, action);
        component.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(stroke(key), key);
    }

    /** Unbinds the run's keys from a component that would use them to move about in itself. */
    public static <C extends JComponent> C unbindRunKeys(C component) {
        RUN_KEYS.forEach(key -> unbind(component, key));
        return component;
    }

    public static void unbind(JComponent component, String key) {
        component.getInputMap(JComponent.WHEN_FOCUSED).put(stroke(key), "none");
        component.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(stroke(key), "none");
    }

    /** Keeps letters typed into a field from also running commands. The field still gets its key-typed events. */
    public static JTextField keepLetters(JTextField field) {
        // Swing would turn the text right to left, and the window opens the examples with it.
        unbind(field, "ctrl shift O");
        bind(field, "SPACE", () -> {});
        for (String letter : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".split("", 36)) {
            bind(field, letter, () -> {});
            bind(field, "shift " + letter, () -> {});
        }
        return field;
    }

    /** A key that is a command must not also be typed into the field that the command gives the focus to. */
    public static void ignoreNextTypedChar() {
        // Not every system says at the press what the key will type.
        if (EventQueue.getCurrentEvent() instanceof KeyEvent pressed && pressed.getID() == KeyEvent.KEY_PRESSED) {
            KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
            manager.addKeyEventDispatcher(new KeyEventDispatcher() {
                @Override
                public boolean dispatchKeyEvent(KeyEvent next) {
                    manager.removeKeyEventDispatcher(this);
                    return next.getID() == KeyEvent.KEY_TYPED;
                }
            });
        }
    }

    public static @Nullable Component focusOwner() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
    }

    /** Marks the component that holds the focus when no control needs it. */
    public static void setDefaultFocus(JComponent component) {
        component.putClientProperty(DEFAULT_FOCUS, true);
        component.setFocusable(true);
    }

    /** Calls the listener when a control inside this container returns the focus. */
    public static void onFocusReturned(JComponent container, Runnable listener) {
        container.putClientProperty(ON_RETURN, listener);
    }

    /** Gives the focus to the table, tree, text or picture in a pane. */
    public static void focusInside(Component pane) {
        Container root = pane.getFocusCycleRootAncestor();
        Component first = pane instanceof Canvas || root == null
                ? pane
                : root.getFocusTraversalPolicy().getComponentAfter(root, pane);
        if (first != null) {
            first.requestFocusInWindow();
        }
    }

    /** Returns the focus to the default component, so that the keys control the run again. */
    public static void returnFocus(Component from) {
        for (Component at = from; at != null; at = at.getParent()) {
            if (at instanceof JComponent bar && bar.getClientProperty(ON_RETURN) instanceof Runnable listener) {
                // Wait until the focus has left. Hiding the focused control would send it to the next one.
                SwingUtilities.invokeLater(listener);
            }
            if (at instanceof JComponent home && home.getClientProperty(DEFAULT_FOCUS) != null) {
                home.requestFocusInWindow();
                return;
            }
        }
    }

    /** A click does not give this control the focus, so Space and the arrows still control the run. Tab reaches it. */
    public static <C extends JComponent> C keepFocusOnClick(C component) {
        component.setRequestFocusEnabled(false);
        component.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                // A button that loses the focus while it is held down never fires.
                if (!component.isFocusOwner()) {
                    returnFocus(component);
                }
            }
        });
        return component;
    }

    public static boolean hasFocusInside(Component container) {
        Component owner = focusOwner();
        return owner != null && SwingUtilities.isDescendingFrom(owner, container);
    }
}
