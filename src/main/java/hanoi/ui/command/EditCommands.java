package hanoi.ui.command;

import hanoi.ui.layout.Workspace;
import hanoi.ui.table.LongTable;
import hanoi.ui.widget.Clipping;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.SystemClipboard;
import java.awt.Component;
import java.awt.Container;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.text.JTextComponent;

/** Select All and Copy: for the text that has the focus, or else for the table in view that was used last. */
public record EditCommands(Workspace workspace, Notice notice) {
    public void addTo(Commands commands) {
        commands.add(
                Menu.EDIT,
                new Command("copy", "Copy", this::copy, "menu C"),
                new Command("selectAll", "Select All", this::selectAll, "menu A"));
    }

    private void copy() {
        SystemClipboard.use(notice, clipboard -> {
            if (Keys.focusOwner() instanceof JTextComponent text) {
                text.copy();
            } else {
                table().ifPresent(table -> clipboard.setContents(Clipping.of(table.selection()), null));
            }
        });
    }

    private void selectAll() {
        if (Keys.focusOwner() instanceof JTextComponent text) {
            text.selectAll();
        } else {
            table().ifPresent(table -> table.table().selectAll());
        }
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
