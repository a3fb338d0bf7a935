package hanoi.ui.editor;

import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The commands that start the editor, and those that only apply in it. */
public record EditorCommands(Editing editing, BooleanSupplier isPractising) {
    public Command startNew() {
        return new Command("new", "New", editing::startNew, "menu N").enabledIf(() -> !isPractising.getAsBoolean());
    }

    public void addToFileMenu(Commands commands) {
        commands.add(
                Menu.FILE,
                inEditor("save", "Save", any -> editing.save(), "menu S"),
                inEditor("saveAs", "Save As…", any -> editing.saveAs(), "menu shift S"),
                inEditor("revert", "Undo All Unsaved Edits", any -> editing.revert())
                        .enabledIf(() -> isEditing()
                                && !editing.session().orElseThrow().draft().isSaved()));
    }

    public void addToEditMenu(Commands commands) {
        commands.add(
                Menu.EDIT,
                new Command("edit", "Edit the Source", editing::editShown, "E")
                        .enabledIf(() -> editing.canEdit() && !isPractising.getAsBoolean()),
                inEditor("undoTyping", "Undo", panel -> panel.textArea().undoLastAction(), "menu Z"),
                inEditor("redoTyping", "Redo", panel -> panel.textArea().redoLastAction(), "menu Y", "menu shift Z"),
                inEditor("findText", "Find…", EditorPanel::find, "menu F"),
                inEditor("cut", "Cut", panel -> panel.textArea().cut(), "menu X"));
    }

    private boolean isEditing() {
        return editing.session().isPresent() && !isPractising.getAsBoolean();
    }

    private Command inEditor(String id, String name, Consumer<EditorPanel> work, String... keys) {
        return new Command(id, name, () -> work.accept(editing.session().orElseThrow().panel), keys)
                .enabledIf(this::isEditing);
    }
}
