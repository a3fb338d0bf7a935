package hanoi.ui;

import hanoi.io.FailureReason;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.SystemClipboard;
import java.awt.Component;
import java.awt.Container;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** The ways to open a program, a list of moves or a class: by menu, by a drop, or from the clipboard. */
record FileCommands(JComponent window, SubjectOpener opener, Notice notice, FileDialogs dialogs, MarkCommands marking) {
    void addTo(Commands commands) {
        Runnable choose = () -> dialogs.toOpen("Open a Java file, a folder of sources or a list of moves")
                .ifPresent(this::open);
        Command again = new Command("again", "Run Again", () -> opener.reopen(options -> options), "menu R");
        again.enabledIf(() -> opener.shown().isPresent());
        commands.add(Menu.FILE, new Command("open", "Open a Program or a List of Moves…", choose, "menu O"), again);
        commands.add(Menu.EDIT, new Command("paste", "Paste a List of Moves", this::paste, "menu V"));
        for (Example.Group group : Example.Group.values()) {
            Stream<Example> examples = Stream.of(Example.values()).filter(example -> example.group() == group);
            commands.add(Menu.EXAMPLES, examples.map(this::commandFor).toArray(Command[]::new));
        }
    }

    private Command commandFor(Example example) {
        Runnable open = () -> opener.open(example.submission(), RunOptions.DEFAULT);
        return new Command("example " + example, example.title(), open);
    }

    /** Accepts files or text that are dropped anywhere on the window. */
    void acceptDrops() {
        window.setTransferHandler(new TransferHandler() {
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
        removeOtherDropTargets(window);
        // Changing the theme or zoom installs the components' own drop targets again.
        window.addPropertyChangeListener(
                "UI", event -> SwingUtilities.invokeLater(() -> removeOtherDropTargets(window)));
    }

    // Tables and text areas have drop targets of their own, which would refuse the drop.
    private static void removeOtherDropTargets(Container container) {
        for (Component child : container.getComponents()) {
            child.setDropTarget(null);
            if (child instanceof Container inner) {
                removeOtherDropTargets(inner);
            }
        }
    }

    private void paste() {
        if (Keys.focusOwner() instanceof JTextField field) {
            field.paste();
            return;
        }
        SystemClipboard.use(notice, clipboard -> take(clipboard.getContents(null), "Pasted text"));
    }

    private boolean take(@Nullable Transferable offer, String name) {
        try {
            if (offer != null
                    && offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && offer.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()) {
                if (files.size() > 1) {
                    notice.show("That is " + files.size()
                            + " files. Drop one, or the folder of one program. File > Mark a Class takes many.");
                    return false;
                }
                open(((File) files.get(0)).toPath());
                return true;
            }
            if (offer != null && offer.isDataFlavorSupported(DataFlavor.stringFlavor)) {
                String text = offer.getTransferData(DataFlavor.stringFlavor).toString();
                opener.open(Submission.of(SubmittedFile.ofText(name, text)), RunOptions.DEFAULT);
                return true;
            }
            notice.show("There is no text or file there to open.");
        } catch (UnsupportedFlavorException | IOException | InvalidPathException e) {
            notice.show("That could not be read: " + FailureReason.of(e) + ".");
        }
        return false;
    }

    private void open(Path file) {
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
            marking.mark(file);
        } else {
            opener.open(Submission.of(file), RunOptions.DEFAULT);
        }
    }
}
