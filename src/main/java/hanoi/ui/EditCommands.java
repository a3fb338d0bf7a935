package hanoi.ui;

import hanoi.ui.layout.Workspace;
import hanoi.ui.widget.LongTable;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.SystemClipboard;
import hanoi.ui.widget.TableTransferable;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.text.JTextComponent;

/** Select All and Copy: for the text that has the focus, or else for the table in view that was used last. */
record EditCommands(Workspace workspace, Notice notice) {
    void addTo(Commands commands) {
        commands.add(
                Menu.EDIT,
                new Command("copy", "Copy", this::copy, "menu C"),
                new Command("selectAll", "Select All", this::selectAll, "menu A"));
    }

    private void copy() {
        SystemClipboard.use(
                notice,
                clipboard -> focusedText()
                        .ifPresentOrElse(
                                JTextComponent::copy,
                                () -> table().ifPresent(table ->
                                        clipboard.setContents(new TableTransferable(table.selection()), null))));
    }

    private void selectAll() {
        focusedText()
                .ifPresentOrElse(
                        JTextComponent::selectAll,
                        () -> table().ifPresent(table -> table.table().selectAll()));
    }

    private static Optional<JTextComponent> focusedText() {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        return owner instanceof JTextComponent text ? Optional.of(text) : Optional.empty();
    }

    private Optional<LongTable> table() {
        return workspace.viewsInFront().stream().flatMap(EditCommands::tablesIn).findFirst();
    }

    private static Stream<LongTable> tablesIn(Component view) {
        if (view instanceof LongTable table) {
            return Stream.of(table);
        }
        return view instanceof Container container
                ? Stream.of(container.getComponents()).flatMap(EditCommands::tablesIn)
                : Stream.empty();
    }
}
