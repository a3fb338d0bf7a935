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
import java.util.stream.Stream;
import javax.swing.JComponent;

/** The commands that choose a layout, and hide, enlarge or go to a pane. */
public final class LayoutCommands {
    private static final double GROWTH = 0.05;

    private final Commands commands;
    private final Workspace workspace;
    private final Map<Layout, Command> choices = new EnumMap<>(Layout.class);

    /** Adds the commands to their menus. */
    public LayoutCommands(Commands commands, Workspace workspace) {
        this.commands = commands;
        this.workspace = workspace;
        for (Layout layout : Layout.values()) {
            choices.put(layout, choice(layout, String.valueOf(choices.size() + 1)));
        }
        commands.add(Menu.LAYOUT, choices.values().toArray(Command[]::new));
        commands.add(Menu.PANES, Stream.of(Pane.values()).map(this::toggle).toArray(Command[]::new));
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
    public JComponent strip(Playback playback) {
        Segments strip = Widgets.named(new Segments(), "layouts", "Layout");
        Map<Layout, JComponent> buttons = new EnumMap<>(Layout.class);
        choices.forEach((layout, command) -> buttons.put(layout, strip.addSegment(command, layout.title())));
        playback.addListener(snapshot -> buttons.forEach((layout, button) -> button.setVisible(isOffered(layout))));
        workspace.onChange(placement -> buttons.forEach((layout, button) -> button.setVisible(isOffered(layout))));
        return strip;
    }

    /** Side by side needs a second run, so it is offered only while it is in use. */
    private boolean isOffered(Layout layout) {
        return layout == Layout.BESIDE ? workspace.placement().layout() == layout : workspace.suits(layout);
    }

    /** The same in one button, for a narrow window. */
    public JComponent dropDown() {
        return MenuItems.button("layout", "Layout", () -> commands.itemsOf(Menu.LAYOUT));
    }

    private Command toggle(Pane pane) {
        BooleanSupplier shown = () -> workspace.isShown(pane);
        return new Command(
                        "pane " + pane, pane.title(), () -> workspace.setShown(pane, !shown.getAsBoolean()), pane.key())
                .asCheckBox(shown);
    }

    private Command choice(Layout layout, String key) {
        return new Command("layout " + layout, layout.title(), () -> workspace.choose(layout), key)
                .asRadioButton(() -> workspace.placement().layout() == layout);
    }
}
