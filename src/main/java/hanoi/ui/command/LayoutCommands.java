package hanoi.ui.command;

import hanoi.playback.Playback;
import hanoi.ui.layout.Layout;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Segments;
import hanoi.ui.widget.Widgets;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;

/** The commands that choose a layout, and hide, enlarge or go to a pane. */
public final class LayoutCommands {
    private static final double GROWTH = 0.05;

    private LayoutCommands() {}

    public static void addTo(Commands commands, Workspace workspace) {
        Layout[] layouts = Layout.values();
        commands.add(
                Menu.LAYOUT,
                IntStream.range(0, layouts.length)
                        .mapToObj(i -> choice(layouts[i], String.valueOf(i + 1), workspace))
                        .toArray(Command[]::new));
        Pane[] panes = Pane.values();
        commands.add(
                Menu.PANES,
                IntStream.range(0, panes.length)
                        .mapToObj(i ->
                                toggle(panes[i], panes[i] == Pane.DATA ? "menu shift D" : "menu " + (i + 1), workspace))
                        .toArray(Command[]::new));
        BooleanSupplier isAlone = () -> workspace.placement().maximized().isPresent();
        Runnable toggleAlone = () -> workspace.active().ifPresent(workspace::toggleAlone);
        commands.addKeys(
                Menu.PANES,
                new Command("nextPane", "Go to Next Pane", () -> workspace.focusNext(1), "F6"),
                new Command("previousPane", "Go to Previous Pane", () -> workspace.focusNext(-1), "shift F6"),
                new Command("alone", "Give This Pane the Whole Window", toggleAlone, "W").asCheckBox(isAlone),
                new Command("growPane", "Make This Pane Larger", () -> workspace.growActive(GROWTH), "G"),
                new Command("shrinkPane", "Make This Pane Smaller", () -> workspace.growActive(-GROWTH), "shift G"));
        workspace.onChange(placement -> commands.refresh());
    }

    /** A button for each layout that the run has something for. */
    public static JComponent strip(Commands commands, Workspace workspace, Playback playback) {
        Segments strip = Widgets.named(new Segments(), "layouts", "Layout");
        Map<Layout, JComponent> buttons = new EnumMap<>(Layout.class);
        Stream.of(Layout.values())
                .forEach(layout ->
                        buttons.put(layout, strip.addSegment(commands.get("layout " + layout), layout.title())));
        playback.addListener(
                snapshot -> buttons.forEach((layout, button) -> button.setVisible(workspace.suits(layout))));
        return strip;
    }

    /** The same in one button, for a narrow window. */
    public static JComponent dropDown(Commands commands) {
        return MenuItems.button("layout", "Layout", () -> commands.itemsOf(Menu.LAYOUT));
    }

    private static Command toggle(Pane pane, String key, Workspace workspace) {
        BooleanSupplier shown = () -> workspace.isShown(pane);
        return new Command("pane " + pane, pane.title(), () -> workspace.setShown(pane, !shown.getAsBoolean()), key)
                .asCheckBox(shown);
    }

    private static Command choice(Layout layout, String key, Workspace workspace) {
        return new Command("layout " + layout, layout.title(), () -> workspace.choose(layout), key)
                .asRadioButton(() -> workspace.placement().layout() == layout);
    }
}
