package hanoi.ui;

import hanoi.marking.Subject;
import hanoi.marking.Submission;
import hanoi.moves.Given;
import hanoi.moves.Text;
import java.awt.Component;
import java.awt.Container;
import java.awt.Cursor;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.SwingWorker;
import javax.swing.TransferHandler;
import org.jspecify.annotations.Nullable;

/** Opens a list of moves: from a file, a drop or the clipboard. The reading is done off the event thread. */
final class ListOpener {
    private final JComponent window;
    private final Notice notice;
    private final Consumer<Subject.HandedIn> show;
    private @Nullable File folder;
    private int latest;

    ListOpener(JComponent window, Notice notice, Consumer<Subject.HandedIn> show) {
        this.window = window;
        this.notice = notice;
        this.show = show;
    }

    void addTo(Commands commands) {
        commands.add("File", new Command("open", "Open a List of Moves…", this::choose, "menu O"));
        commands.add("Edit", new Command("paste", "Paste a List of Moves", this::paste, "menu V"));
    }

    /** Lets a file or some text be dropped on a component, and on all that is in it. */
    void acceptDropsOn(JComponent component) {
        component.setTransferHandler(new TransferHandler() {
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
        removeOtherDropTargets(component);
        // A new theme or zoom gives them back.
        component.addPropertyChangeListener(
                "UI", event -> SwingUtilities.invokeLater(() -> removeOtherDropTargets(component)));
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

    private void choose() {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle("Open a list of moves");
        if (chooser.showOpenDialog(window) == JFileChooser.APPROVE_OPTION) {
            folder = chooser.getCurrentDirectory();
            open(chooser.getSelectedFile());
        }
    }

    private void paste() {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner()
                instanceof JTextField field) {
            field.paste();
            return;
        }
        try {
            take(Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null), "Pasted text");
        } catch (IllegalStateException busy) {
            notice.show("Another program is using the clipboard. Paste again.");
        }
    }

    private boolean take(@Nullable Transferable offer, String name) {
        try {
            if (offer != null
                    && offer.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                    && offer.getTransferData(DataFlavor.javaFileListFlavor) instanceof List<?> files
                    && !files.isEmpty()) {
                if (files.size() > 1) {
                    notice.show("That is " + files.size()
                            + " files. The window opens one at a time; hanoi check takes many.");
                    return false;
                }
                open((File) files.get(0));
                return true;
            }
            if (offer != null && offer.isDataFlavorSupported(DataFlavor.stringFlavor)) {
                String text = offer.getTransferData(DataFlavor.stringFlavor).toString();
                open(() -> new Submission(name, () -> Text.of(text)));
                return true;
            }
            notice.show("There is no text or file there to open.");
        } catch (UnsupportedFlavorException | IOException e) {
            notice.show("That could not be fetched: " + e.getMessage());
        }
        return false;
    }

    private void open(File file) {
        open(() -> Submission.of(file.toPath()));
    }

    private void open(Supplier<Submission> submission) {
        int request = ++latest;
        window.setCursor(Cursor.getPredefinedCursor(Cursor.WAIT_CURSOR));
        new SwingWorker<Subject.HandedIn, Void>() {
            @Override
            protected Subject.HandedIn doInBackground() {
                return submission.get().open(Given.NOTHING);
            }

            @Override
            protected void done() {
                // A slow file must not replace one that was asked for after it.
                if (request != latest) {
                    return;
                }
                window.setCursor(null);
                try {
                    show.accept(get());
                } catch (ExecutionException e) {
                    notice.show(String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage()));
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        }.execute();
    }
}
