package hanoi.ui.command;

import static java.util.Objects.requireNonNull;

import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Toast;
import hanoi.util.Lazy;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JPopupMenu;
import javax.swing.KeyStroke;

/** All the commands, by menu. Adding a command here adds its menu item and binds its keys. */
public final class Commands {
    private final JComponent window;
    private final Runnable beforeEach;
    private final Lazy<Toast> toast;
    private final Map<Menu, List<List<Command>>> menus = new EnumMap<>(Menu.class);

    private final Map<KeyStroke, List<Command>> byKey = new HashMap<>();
    private final Set<Command> keysOnly = new HashSet<>();
    private Set<Menu> suspended = Set.of();

    public Commands(JComponent window, Runnable beforeEach) {
        this.window = window;
        toast = new Lazy<>(() -> new Toast(window));
        this.beforeEach = beforeEach;
    }

    /** Adds commands that nobody would look for in a menu. They have their keys, and Help lists them. */
    public void addKeys(Menu menu, Command... group) {
        keysOnly.addAll(List.of(group));
        add(menu, group);
    }

    /** Adds a group of commands to a menu, after a separator. A submenu takes its place in its parent with its first group. */
    public void add(Menu menu, Command... group) {
        if (menu.parent != null && !menus.containsKey(menu)) {
            Command submenu = Command.submenu("menu " + menu, menu.title, () -> itemsOf(menu));
            List<List<Command>> siblings = menus.computeIfAbsent(menu.parent, key -> new ArrayList<>());
            boolean followsSubmenu = !siblings.isEmpty()
                    && siblings.get(siblings.size() - 1).get(0).isSubmenu();
            siblings.add(Stream.concat(
                            followsSubmenu ? siblings.remove(siblings.size() - 1).stream() : Stream.empty(),
                            Stream.of(submenu))
                    .toList());
        }
        menus.computeIfAbsent(menu, key -> new ArrayList<>()).add(List.of(group));
        for (Command command : group) {

            command.setRunner(work -> perform(command, work));
            command.refresh();
            command.keys()
                    .forEach(key ->
                            byKey.computeIfAbsent(key, any -> new ArrayList<>()).add(command));
            window.getActionMap().put(command.id(), command);
            command.keys().forEach(this::bind);
        }
    }

    /** Updates which commands are enabled and selected. */
    public void refresh() {
        menus.forEach((menu, groups) -> groups.forEach(group ->
                group.forEach(suspended.contains(menu) ? command -> command.setEnabled(false) : Command::refresh)));
        byKey.forEach((key, sharing) -> {
            if (sharing.size() > 1) {
                bind(key);
            }
        });
    }

    /** A key that several commands have is for the first of them that is enabled. */
    private void bind(KeyStroke key) {
        List<Command> sharing = requireNonNull(byKey.get(key));
        Command owner = sharing.stream().filter(Command::isEnabled).findFirst().orElse(sharing.get(0));
        InputMap keys = window.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW);
        // Each change to this map registers all its keys again.
        if (!owner.id().equals(keys.get(key))) {
            keys.put(key, owner.id());
        }
        sharing.stream()
                .filter(command -> command.keys().get(0).equals(key))
                .forEach(command -> command.showKey(command.equals(owner) || !command.isEnabled()));
    }

    /** Disables the commands of exactly these menus, so that their keys can be used for something else. */
    public void suspend(Set<Menu> turnedOff) {
        suspended = turnedOff;
        refresh();
    }

    /** A row for each command: its menu, its keys and its name. */
    List<List<String>> keyList() {
        List<List<String>> rows = new ArrayList<>();
        menus.forEach((menu, groups) -> groups.stream()
                .flatMap(List::stream)
                .filter(command -> !command.keys().isEmpty())
                .forEach(command -> rows.add(List.of(menu.title, command.keysText(), command.name()))));
        return rows;
    }

    public JMenuBar menuBar() {
        JMenuBar bar = new JMenuBar();
        for (Menu menu : Menu.values()) {
            if (menu.parent == null) {
                bar.add(MenuItems.menu(menu.title, () -> itemsOf(menu))).setMnemonic(menu.title.charAt(0));
            }
        }
        return bar;
    }

    /** A menu's items, with separators between its groups. */
    public List<JComponent> itemsOf(Menu menu) {
        List<JComponent> items = new ArrayList<>();
        for (List<Command> group : menus.getOrDefault(menu, List.of())) {
            List<Command> shown = group.stream()
                    .filter(command -> !keysOnly.contains(command))
                    .toList();
            if (!items.isEmpty() && !shown.isEmpty()) {
                items.add(new JPopupMenu.Separator());
            }
            shown.forEach(command -> items.add(command.menuItem()));
        }
        return items;
    }

    /**
     * Runs a command. If its key changed a setting, a toast says so, since letters that were meant for a field run
     * commands when the click misses it.
     */
    private void perform(Command command, Runnable work) {
        KeyStroke key =
                EventQueue.getCurrentEvent() instanceof KeyEvent typed ? KeyStroke.getKeyStrokeForEvent(typed) : null;
        Keys.ignoreNextTypedChar();
        beforeEach.run();
        work.run();
        refresh();
        if (key != null && command.keys().contains(key)) {
            command.settingNow().ifPresent(now -> toast.get().show(now + "   (key " + Keys.describe(key) + ")"));
        }
    }
}
