package hanoi.ui;

import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import org.jspecify.annotations.Nullable;

/** Asks for files, starting in the folder that was used last. */
final class Choosers {
    private final Component owner;
    private @Nullable File folder;

    Choosers(Component owner) {
        this.owner = owner;
    }

    /** A file or a folder. */
    Optional<Path> toOpen(String title) {
        return ask(title, JFileChooser.FILES_AND_DIRECTORIES, "", "Open");
    }

    Optional<Path> folder(String title) {
        return ask(title, JFileChooser.DIRECTORIES_ONLY, "", "Save Here");
    }

    /** The name gets the extension of the one suggested if it lacks it. Replacing a file has been agreed to. */
    Optional<Path> toSave(String title, String suggested) {
        String extension = suggested.substring(suggested.lastIndexOf('.'));
        return ask(title, JFileChooser.FILES_ONLY, suggested, "Save")
                .map(file ->
                        file.toString().toLowerCase(Locale.ROOT).endsWith(extension) ? file : Path.of(file + extension))
                .filter(file -> !Files.exists(file) || agrees(file.getFileName() + " already exists. Replace it?"));
    }

    boolean agrees(String question) {
        JLabel text = Widgets.plainText(new JLabel());
        text.setText(question);
        return JOptionPane.showConfirmDialog(owner, text, "Hanoi", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION;
    }

    private Optional<Path> ask(String title, int mode, String suggested, String verb) {
        JFileChooser chooser = new JFileChooser(folder);
        chooser.setDialogTitle(title);
        chooser.setFileSelectionMode(mode);
        if (!suggested.isEmpty()) {
            chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), suggested));
        }
        if (chooser.showDialog(owner, verb) != JFileChooser.APPROVE_OPTION) {
            return Optional.empty();
        }
        folder = chooser.getCurrentDirectory();
        return Optional.of(chooser.getSelectedFile().toPath());
    }
}
