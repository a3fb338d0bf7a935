package hanoi.ui.editor;

import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The commands that start the editor, and those that only apply in it. */
public final class EditorCommands {
    public final Command startNew;
    public final Command edit;
    final Command save;
    final Command saveAs;
    private final Editing editing;
    private final BooleanSupplier isPractising;

    EditorCommands(Editing editing, BooleanSupplier isPractising) {
        this.editing = editing;
        this.isPractising = isPractising;
        startNew = new Command("new", "New", editing::startNew, "menu N").enabledIf(() -> !isPractising.getAsBoolean());
        edit = new Command("edit", "Edit the Source", editing::editShown, "E")
                .enabledIf(() -> editing.canEdit() && !isPractising.getAsBoolean());
        save = inEditor("save", "Save", any -> editing.save(), "menu S");
        saveAs = inEditor("saveAs", "Save As…", any -> editing.saveAs(), "menu shift S");
    }

    public void addToFileMenu(Commands commands) {
        commands.add(
                Menu.FILE,
                save,
                saveAs,
                inEditor("revert", "Undo All Unsaved Edits", any -> editing.revert())
                        .enabledIf(() -> isEditing()
                                && !editing.session().orElseThrow().draft().isSaved()));
    }

    public void addToEditMenu(Commands commands) {
        commands.add(
                Menu.EDIT,
                edit,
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
