package hanoi.ui;

import static java.util.stream.Collectors.joining;

import hanoi.ui.widget.Keys;
import java.awt.event.ActionEvent;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.Icon;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;

/** One thing that a user can ask for. It serves its menu item, its button and its keys, and knows when it applies. */
final class Command extends AbstractAction {
    private Runnable work;
    private final List<KeyStroke> keys;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier selected;
    private boolean isRadio;
    private Consumer<Runnable> runner = Runnable::run;

    /** The first key is the one that the menu shows. One of a long list, such as an example, has none but its menu's own. */
    Command(String id, String name, Runnable work, String... keys) {
        this.work = work;
        this.keys = Arrays.stream(keys).map(Keys::stroke).toList();
        putValue(ACTION_COMMAND_KEY, id);
        this.keys.stream().findFirst().ifPresent(key -> putValue(ACCELERATOR_KEY, key));
        rename(name);
    }

    Command icon(Icon icon) {
        putValue(LARGE_ICON_KEY, icon);
        return this;
    }

    /** Has something else done first. */
    Command precededBy(Runnable first) {
        Runnable then = work;
        work = () -> {
            first.run();
            then.run();
        };
        return this;
    }

    Command enabledIf(BooleanSupplier enabled) {
        this.enabled = enabled;
        return this;
    }

    /** Makes this a switch, which is on when the supplier says so. */
    Command asCheckBox(BooleanSupplier selected) {
        this.selected = selected;
        return this;
    }

    /** Makes this one of several choices that exclude each other. */
    Command asRadioButton(BooleanSupplier selected) {
        isRadio = true;
        return asCheckBox(selected);
    }

    void rename(String name) {
        putValue(NAME, name);
        putValue(SHORT_DESCRIPTION, keys.isEmpty() ? name : name + " (" + Keys.describe(keys.get(0)) + ")");
    }

    /** Has the work handed to a performer, which can do something before and after every command. */
    void setRunner(Consumer<Runnable> runner) {
        this.runner = runner;
    }

    String name() {
        return String.valueOf(getValue(NAME));
    }

    String id() {
        return String.valueOf(getValue(ACTION_COMMAND_KEY));
    }

    List<KeyStroke> keys() {
        return keys;
    }

    JMenuItem menuItem() {
        JMenuItem item = selected == null
                ? new JMenuItem(this)
                : isRadio ? new JRadioButtonMenuItem(this) : new JCheckBoxMenuItem(this);
        item.setName(id() + "Item");
        item.setToolTipText(null);
        return item;
    }

    /** Its keys as people write them, without the other ways that keyboards have to type one sign. */
    String keysText() {
        return keys.stream()
                .filter(key -> key.equals(keys.get(0)) || key.getModifiers() == 0)
                .map(Keys::describe)
                .collect(joining(", "));
    }

    void refresh() {
        setEnabled(enabled.getAsBoolean());
        if (selected != null) {
            putValue(SELECTED_KEY, selected.getAsBoolean());
        }
    }

    @Override
    public void actionPerformed(ActionEvent event) {
        runner.accept(work);
    }
}
