package hanoi.ui;

import hanoi.subject.ProgramSubject;
import hanoi.submission.Submission;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.compare.BesideView;
import hanoi.ui.compare.Comparing;
import hanoi.ui.dialog.ExampleMenus;
import hanoi.ui.editor.EditSession;
import hanoi.ui.editor.Editing;
import hanoi.ui.layout.Layout;
import hanoi.ui.layout.Pane;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.MenuItems;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;

/** The commands that put a second run beside the shown one, and go to where the two differ. */
final class CompareCommands {
    private final WindowParts parts;
    private final Editing editing;
    private final Comparing comparing;
    private boolean hadASecondRun;

    CompareCommands(WindowParts parts, Editing editing) {
        this.parts = parts;
        this.editing = editing;
        comparing = parts.comparing;
        comparing.offer(this::choices);
    }

    void addTo(Commands commands) {
        commands.add(
                Menu.RUN,
                Command.submenu("compare", "Compare With", this::choices),
                new Command("firstDifference", "Go to the First Difference", this::goToDifference, "shift X")
                        .enabledIf(() -> comparing.now().isPresent()));
        comparing.addListener(() -> {
            boolean isBeside = parts.workspace.placement().layout() == Layout.BESIDE;
            if (comparing.now().isEmpty() && isBeside && hadASecondRun) {
                parts.workspace.choose(Layout.LESSON);
            } else if (comparing.now().isPresent() && !isBeside && !hadASecondRun) {
                showBoth();
            }
            hadASecondRun = comparing.now().isPresent();
            commands.refresh();
        });
    }

    /** An editor stays open beside them. */
    private void showBoth() {
        parts.workspace.choose(Layout.BESIDE);
        if (editing.session().isPresent()) {
            parts.workspace.setShown(Pane.SOURCE, true);
        }
    }

    private List<JComponent> choices() {
        List<JComponent> items = new ArrayList<>(
                ExampleMenus.of("compare", example -> compareWith(example.submission(), Optional.empty())));
        items.add(new JPopupMenu.Separator());
        items.add(MenuItems.item(
                "compareFile",
                "A File…",
                () -> parts.dialogs
                        .toOpen("Choose the program to compare with")
                        .ifPresent(file -> compareWith(Submission.of(file), Optional.empty()))));
        if (parts.opener
                .shown()
                .filter(opened -> opened.subject() instanceof ProgramSubject)
                .isPresent()) {
            items.add(MenuItems.item("compareCall", "Another Call of This Program…", () -> {
                comparing.stop();
                showBoth();
                ((BesideView) parts.workspace.viewOf(Pane.BESIDE)).editCall();
            }));
        }
        editing.session()
                .map(EditSession::beforeTheEdits)
                .ifPresent(before -> items.add(MenuItems.item(
                        "compareOriginal",
                        "The Text Before My Edits",
                        () -> compareWith(before, Optional.of("Before the edits")))));
        if (comparing.now().isPresent()) {
            items.add(MenuItems.item("compareNothing", "Nothing", comparing::stop));
        }
        return items;
    }

    private void compareWith(Submission other, Optional<String> title) {
        if (comparing.now().isPresent()) {
            showBoth();
        }
        comparing.compareWith(other, title);
    }

    private void goToDifference() {
        comparing
                .now()
                .orElseThrow()
                .alignment()
                .firstDifference()
                .ifPresentOrElse(
                        parts.playback::seek,
                        () -> parts.notice.show("Hanoi found no step at which the two runs differ."));
    }
}
