package hanoi.ui.command;

import static java.util.stream.Collectors.joining;

import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import java.awt.event.ActionEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** An action with its menu item, button and keys. It knows when it is enabled. */
public final class Command extends AbstractAction {
    private Runnable work;
    private final List<KeyStroke> keys;
    private BooleanSupplier condition = () -> true;
    private @Nullable BooleanSupplier selected;
    private boolean isRadio;
    private @Nullable Supplier<String> setting;
    private @Nullable Supplier<List<JComponent>> submenu;
    private Consumer<Runnable> runner = Runnable::run;

    /** The menu shows the first key. A command in a long list, such as an example, may have no keys. */
    public Command(String id, String name, Runnable work, String... keys) {
        this.work = work;
        this.keys = Arrays.stream(keys).map(Keys::stroke).toList();
        putValue(ACTION_COMMAND_KEY, id);
        this.keys.stream().findFirst().ifPresent(key -> putValue(ACCELERATOR_KEY, key));
        rename(name);
    }

    /** A submenu, which asks for its commands each time that it opens. */
    public static Command submenu(String id, String name, Supplier<List<JComponent>> items) {
        Command command = new Command(id, name, () -> {});
        command.submenu = items;
        return command;
    }

    /** Shows or hides the shortcut in the menu. It must be hidden while another command has that key. */
    void showKey(boolean shown) {
        putValue(ACCELERATOR_KEY, shown ? keys.get(0) : null);
    }

    public Command icon(Icon icon) {
        putValue(LARGE_ICON_KEY, icon);
        return this;
    }

    /** Runs {@code first} before the command's own work. */
    Command precededBy(Runnable first) {
        Runnable then = work;
        work = () -> {
            first.run();
            then.run();
        };
        return this;
    }

    public Command enabledIf(BooleanSupplier condition) {
        this.condition = condition;
        return this;
    }

    /** Makes this a check box, which is ticked when the supplier says so. */
    public Command asCheckBox(BooleanSupplier selected) {
        this.selected = selected;
        return this;
    }

    /** Makes this one of several choices that exclude each other. */
    public Command asRadioButton(BooleanSupplier selected) {
        isRadio = true;
        return asCheckBox(selected);
    }

    /** Sets the supplier of the current value, for a command that changes a setting but is not a check box. */
    public Command reporting(Supplier<String> setting) {
        this.setting = setting;
        return this;
    }

    /** The setting that this command changes, as it is now. Empty if it changes none. */
    Optional<String> settingNow() {
        if (selected == null) {
            return Optional.ofNullable(setting).map(Supplier::get);
        }
        if (isRadio) {
            return Optional.of(name());
        }
        return Optional.of(name() + (selected.getAsBoolean() ? ": on" : ": off"));
    }

    public void rename(String name) {
        putValue(NAME, name);
        putValue(SHORT_DESCRIPTION, keys.isEmpty() ? name : name + " (" + Keys.describe(keys.get(0)) + ")");
    }

    /** Sets what runs the work, so that something can be done before and after every command. */
    void setRunner(Consumer<Runnable> runner) {
        this.runner = runner;
    }

    String name() {
        return String.valueOf(getValue(NAME));
    }

    public String id() {
        return String.valueOf(getValue(ACTION_COMMAND_KEY));
    }

    boolean isSubmenu() {
        return submenu != null;
    }

    List<KeyStroke> keys() {
        return keys;
    }

    JMenuItem menuItem() {
        JMenuItem item;
        if (submenu != null) {
            item = MenuItems.menu(name(), submenu);
        } else if (selected == null) {
            item = Widgets.plainText(new JMenuItem());
            item.setAction(this);
        } else {
            item = isRadio ? new JRadioButtonMenuItem(this) : new JCheckBoxMenuItem(this);
        }
        item.setName(id() + "Item");
        item.setToolTipText(null);
        return item;
    }

    /** Its keys as people write them. Other ways to type the same sign are left out. */
    String keysText() {
        return keys.stream()
                .filter(key -> key.equals(keys.get(0)) || key.getModifiers() == 0)
                .map(Keys::describe)
                .collect(joining(", "));
    }

    public void performIfEnabled() {
        if (isEnabled()) {
            runner.accept(work);
        }
    }

    public void refresh() {
        setEnabled(condition.getAsBoolean());
        if (selected != null) {
            putValue(SELECTED_KEY, selected.getAsBoolean());
        }
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        runner.accept(work);
    }
}
