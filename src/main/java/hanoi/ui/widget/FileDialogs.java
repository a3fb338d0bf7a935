package hanoi.ui.widget;

import hanoi.text.UserError;
import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.filechooser.FileNameExtensionFilter;
import javax.swing.plaf.basic.BasicFileChooserUI;
import org.jspecify.annotations.Nullable;

/** Asks for files, starting in the folder that was used last. */
public final class FileDialogs {
    private final Component owner;
    private @Nullable File folder;

    public FileDialogs(Component owner) {
        this.owner = owner;
    }

    /** A file or a folder. */
    public Optional<Path> toOpen(String title) {
        return ask(chooser(title, JFileChooser.FILES_AND_DIRECTORIES), "Open");
    }

    /** The folder need not exist yet. */
    public Optional<Path> folder(String title, Path suggested) {
        JFileChooser chooser = chooser(title, JFileChooser.DIRECTORIES_ONLY);
        chooser.setSelectedFile(suggested.toFile());
        // Swing shows a selected folder's name only if it exists, and would offer its parent instead.
        if (chooser.getUI() instanceof BasicFileChooserUI ui) {
            ui.setFileName(suggested.toString());
        }
        return ask(chooser, "Save Here");
    }

    /** If the file exists, the user has agreed to replace it. */
    public Optional<Path> toSave(String title, String suggested) {
        int dot = suggested.lastIndexOf('.');
        return toSave(title, suggested.substring(0, dot), List.of(suggested.substring(dot + 1)));
    }

    /** If the typed name has none of these extensions, the chosen file type's extension is added. */
    public Optional<Path> toSave(String title, String suggested, List<String> extensions) {
        JFileChooser chooser = chooser(title, JFileChooser.FILES_ONLY);
        chooser.setAcceptAllFileFilterUsed(false);
        extensions.forEach(extension -> chooser.addChoosableFileFilter(
                new FileNameExtensionFilter(extension.toUpperCase(Locale.ROOT) + " file", extension)));
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), suggested));
        String name = ask(chooser, "Save").map(Path::toString).orElse("");
        if (name.isEmpty()) {
            return Optional.empty();
        }
        if (extensions.stream().noneMatch(name.substring(name.lastIndexOf('.') + 1)::equalsIgnoreCase)) {
            name += "." + ((FileNameExtensionFilter) chooser.getFileFilter()).getExtensions()[0];
        }
        return confirmReplace(Path.of(name)) ? Optional.of(Path.of(name)) : Optional.empty();
    }

    public boolean confirmReplace(Path file) {
        return !Files.exists(file) || confirm(file.getFileName() + " already exists. Replace it?");
    }

    public boolean confirm(String question) {
        return JOptionPane.showConfirmDialog(owner, Widgets.label(question), "Hanoi", JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION;
    }

    /** What to do with work that quitting would lose. */
    public enum Unsaved {
        SAVE,
        LOSE,
        CANCEL
    }

    public Unsaved askToSave(String problem) {
        Object[] answers = {"Save As…", "Quit Anyway", "Cancel"};
        int chosen = JOptionPane.showOptionDialog(
                owner,
                Widgets.label(problem),
                "Hanoi",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.WARNING_MESSAGE,
                null,
                answers,
                answers[0]);
        return chosen == JOptionPane.CLOSED_OPTION ? Unsaved.CANCEL : Unsaved.values()[chosen];
    }

    private JFileChooser chooser(String title, int mode) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(mode);
        return chooser;
    }

    private Optional<Path> ask(JFileChooser chooser, String verb) {
        if (chooser.showDialog(owner, verb) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(UserError.ifRejected(chooser.getSelectedFile()::toPath));
    }
}
