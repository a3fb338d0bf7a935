package hanoi.ui;

import hanoi.io.FailureReason;
import hanoi.source.mend.JavaText;
import hanoi.subject.Example;
import hanoi.subject.ExamplePair;
import hanoi.subject.ListSubject;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.dialog.Gallery;
import hanoi.ui.editor.Editing;
import hanoi.ui.marking.MarkCommands;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.path.LearningPath;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.SystemClipboard;
import hanoi.ui.widget.Widgets;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** The ways to open a program, a list of moves or a class: by menu, by a drop, or from the clipboard. */
final class FileCommands {
    private static final int MAX_DRAFTS_LISTED = 20;
    private static final int MAX_PASTED_SOURCE = 200_000;

    final Command examples = new Command("examples", "Examples…", this::openGallery, "menu shift O");
    private final Command open = new Command("open", "Open…", this::chooseFile, "menu O");
    private final WindowParts parts;
    private final MarkCommands marking;
    private final Editing editing;
    private final LearningPath path;

    FileCommands(WindowParts parts, MarkCommands marking, Editing editing, LearningPath path) {
        this.path = path;
        this.parts = parts;
        this.marking = marking;
        this.editing = editing;
    }

    void addTo(Commands commands) {
        Command startNew = editing.commands.startNew;
        Command again = new Command("again", "Run Again", () -> parts.opener.reopen(options -> options), "menu R");
        again.enabledIf(() -> parts.opener.shown().isPresent());
        commands.add(Menu.FILE, startNew, open, examples, Command.submenu("recent", "Open Recent", this::recent));
        commands.add(Menu.RUN, again);
        commands.add(Menu.PRACTICE, new Command("writeIt", "Write It…", this::writeIt, "shift I"));
        commands.add(Menu.EDIT, new Command("paste", "Paste", this::paste, "menu V"));
    }

    /** The picker starts at the example that is on show. */
    private void writeIt() {
        Optional<Example> shown = parts.opener
                .shown()
                .map(SubjectOpener.Opened::subject)
                .filter(ProgramSubject.class::isInstance)
                .flatMap(subject -> Example.of(((ProgramSubject) subject).sources()));
        new Gallery(parts.window, path.progress(), path::start).openToWrite(shown);
    }

    private void openGallery() {
        new Gallery(parts.window, path.progress(), path::start)
                .withPairs(pair -> parts.comparing.openBoth(
                        pair.first.submission(),
                        RunOptions.DEFAULT.withCall(pair.call),
                        pair.second(),
                        pair == ExamplePair.LOOP ? Optional.of("With a Loop") : Optional.empty()))
                .open(
                        example -> parts.opener.open(example.submission(), RunOptions.DEFAULT),
                        parts.puzzleForm.backToSolver::performIfEnabled,
                        List.of(editing.commands.startNew, open));
    }

    /** Unsaved drafts, and then files. */
    private List<JComponent> recent() {
        List<JComponent> items = new ArrayList<>();
        editing.putAsideDrafts().stream()
                .limit(MAX_DRAFTS_LISTED)
                .forEach(draft -> items.add(MenuItems.item(
                        "draft " + items.size(),
                        draft.name() + ", not saved: " + draft.summary(),
                        () -> editing.resume(draft))));
        for (Path file : parts.settings.recentFiles()) {
            items.add(MenuItems.item(
                    "recent " + items.size(), file.getFileName() + "  (" + file.getParent() + ")", () -> open(file)));
        }
        if (items.isEmpty()) {
            items.add(new JMenuItem("Nothing yet"));
            items.get(0).setEnabled(false);
        }
        return items;
    }

    /** Accepts files or text that are dropped anywhere on the window. */
    void acceptDrops() {
        parts.window.setTransferHandler(new TransferHandler() {
            @Override
            public boolean canImport(TransferSupport offer) {
                // A drag may offer to move its file, which would delete it.
                if (offer.isDrop() && (offer.getSourceDropActions() & COPY) != 0) {
                    offer.setDropAction(COPY);
                }
                return offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        || offer.isDataFlavorSupported(DataFlavor.stringFlavor);
            }

            @Override
            public boolean importData(TransferSupport offer) {
                return take(offer.getTransferable(), "Dropped text");
            }
        });
        Widgets.removeDropTargetsIn(parts.window);
        // Changing the theme or zoom installs the components' own drop targets again.
        parts.window.addPropertyChangeListener(
                "UI", event -> SwingUtilities.invokeLater(() -> Widgets.removeDropTargetsIn(parts.window)));
    }

    private void chooseFile() {
        parts.dialogs
                .toOpen("Open a Java file, a folder of sources or a list of moves")
                .ifPresent(this::open);
    }

    private void paste() {
        if (Keys.focusOwner() instanceof JTextComponent field && field.isEditable()) {
            field.paste();
            return;
        }
        SystemClipboard.use(parts.notice, clipboard -> take(clipboard.getContents(null), "Pasted text"));
    }

    private boolean take(@Nullable Transferable offer, String name) {
        try {
            if (offer != null
                    && offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && offer.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()) {
                if (files.size() > 1) {
                    parts.notice.show("That is " + files.size()
                            + " files. Drop one, or the folder of one program. File > Mark a Class takes many.");
                    return false;
                }
                open(((File) files.get(0)).toPath());
                return true;
            }
            if (offer != null && offer.isDataFlavorSupported(DataFlavor.stringFlavor)) {
                String text = offer.getTransferData(DataFlavor.stringFlavor).toString();
                openText(name, text);
                return true;
            }
            parts.notice.show("There is no text or file there to open.");
        } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
            parts.notice.show("That could not be read: " + FailureReason.of(e) + ".");
        }
        return false;
    }

    /** Code is tried as a list of moves first, unless it is Java from start to end. */
    private void openText(String name, String text) {
        Submission pasted = Submission.of(SubmittedFile.ofText(name, text));
        boolean isSmall = text.length() < MAX_PASTED_SOURCE;
        if (isSmall && (JavaText.isAllJava(text) || (JavaText.hasCode(text) && !hasMoves(pasted)))) {
            editing.startWith(text);
        } else {
            parts.opener.open(pasted, RunOptions.DEFAULT);
        }
    }

    private static boolean hasMoves(Submission text) {
        try {
            return Subject.open(text, RunOptions.DEFAULT) instanceof ListSubject;
        } catch (UserError noMoves) {
            return false;
        }
    }

    private void open(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            marking.mark(file);
        } else {
            parts.opener.open(Submission.of(file), RunOptions.DEFAULT);
            parts.settings.addRecentFile(file);
        }
    }
}
