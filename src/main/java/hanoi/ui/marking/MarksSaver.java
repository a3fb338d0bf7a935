package hanoi.ui.marking;

import hanoi.export.gradebook.Gradebook;
import hanoi.export.marks.MarksFolder;
import hanoi.grading.MarkedWork;
import hanoi.io.WholeFile;
import hanoi.submission.ReadErrors;
import hanoi.text.UserError;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.FileDialogs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JFrame;

/** Asks where a class's marks, feedback and gradebook go, and saves them in the background. */
final class MarksSaver {
    private final JFrame frame;
    private final FileDialogs dialogs;
    private final Path download;
    private final BackgroundTasks background;
    private final BiConsumer<String, List<String>> onSaved;

    /** {@code onSaved} gets the words that say where they are, and any remarks for the teacher. */
    MarksSaver(
            JFrame frame,
            FileDialogs dialogs,
            Path download,
            BackgroundTasks background,
            BiConsumer<String, List<String>> onSaved) {
        this.frame = frame;
        this.dialogs = dialogs;
        this.download = download;
        this.background = background;
        this.onSaved = onSaved;
    }

    void save(List<MarkedWork> work) {
        save(work, Optional.empty());
    }

    void saveWithGradebook(List<MarkedWork> work) {
        dialogs.toOpen("Choose the gradebook that you downloaded from your platform")
                .ifPresent(file -> {
                    Gradebook book = ReadErrors.named(
                            String.valueOf(file.getFileName()),
                            () -> Gradebook.read(file, work.get(0).options().encoding()));
                    new GradebookDialog(frame, book, work, filled -> save(work, Optional.of(filled))).open();
                });
    }

    /** Returns false if the teacher cancels. */
    private boolean save(List<MarkedWork> work, Optional<Gradebook.Filled> book) {
        String name = String.valueOf(download.getFileName()).replaceFirst("(?i)\\.zip$", "") + "-marks";
        Path folder = dialogs.folder(
                        "Choose a folder for the marks and the feedback",
                        download.toAbsolutePath().resolveSibling(name))
                .orElse(null);
        if (folder == null || !mayWrite(new MarksFolder(folder), book)) {
            return false;
        }
        String where =
                book.map(filled -> "Saved, with " + filled.fileName() + ", in ").orElse("Saved in ")
                        + folder.getFileName();
        background.start(
                "Saving…",
                progress -> new MarksFolder(folder).save(work, book, progress),
                sentences -> onSaved.accept(where, sentences));
        return true;
    }

    private boolean mayWrite(MarksFolder folder, Optional<Gradebook.Filled> book) {
        try {
            folder.checkWritable(book.map(Gradebook.Filled::fileName));
            return folder.earlierMarks().isEmpty()
                    || dialogs.confirm(
                            "That folder has marks in it already. Replace them, with their pages and their gradebook?");
        } catch (IOException e) {
            throw new UserError("Nothing was saved in that folder: " + WholeFile.cause(e) + ".");
        }
    }
}
