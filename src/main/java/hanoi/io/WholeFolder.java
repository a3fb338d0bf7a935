package hanoi.io;

import hanoi.text.UserError;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.IOConsumer;

/**
 * Changes several files of a folder, all of them or none. It first writes the new files into a hidden folder, where a full disk does no harm. Then
 * it only renames, and undoes that if a rename fails.
 */
public final class WholeFolder {
    private record Move(Path from, Path to) {}

    private final Path folder;
    private final Path scratch;
    private final Deque<Move> moved = new ArrayDeque<>();
    private boolean isOver;

    private WholeFolder(Path folder) {
        this.folder = folder;
        scratch = folder.resolve(".hanoi-" + UUID.randomUUID() + ".part");
    }

    /**
     * Takes the {@code old} files away, and writes the new ones in their order. It replaces no file that is not among the old ones. The folder
     * is made if need be.
     */
    public static void replace(Path folder, List<Path> old, Map<String, IOConsumer<OutputStream>> files)
            throws IOException {
        for (Path file : old) {
            WholeFile.checkNotOpen(file);
        }
        boolean isNew = !Files.exists(folder);
        WholeFolder change = new WholeFolder(folder);
        // After Ctrl+C, the hook waits for the renames, or keeps them from starting.
        Thread hook = new Thread(change::cleanUp);
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            change.writeAside(files);
            change.rename(old, files.keySet());
        } finally {
            change.cleanUp();
            if (isNew && Files.isDirectory(folder) && PathUtils.isEmptyDirectory(folder)) {
                Files.delete(folder);
            }
            removeHook(hook);
        }
    }

    /** Throws what {@link #replace} would if the folder cannot be made or written. */
    public static void checkWritable(Path folder) throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new FileSystemException(
                    existing.toString(), null, existing.getFileName() + " is a file, not a folder");
        }
        // Only trying it finds a disk that is read-only.
        Files.delete(Files.createTempFile(existing, ".hanoi-", ".part"));
    }

    private void writeAside(Map<String, IOConsumer<OutputStream>> files) throws IOException {
        Path fresh = Files.createDirectories(scratch.resolve("new"));
        Files.createDirectory(scratch.resolve("old"));
        for (Map.Entry<String, IOConsumer<OutputStream>> file : files.entrySet()) {
            Path path = fresh.resolve(file.getKey());
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(path))) {
                file.getValue().accept(out);
            }
            WholeFile.copyPermissions(folder.resolve(file.getKey()), path);
        }
    }

    private synchronized void rename(List<Path> old, Set<String> names) throws IOException {
        if (isOver) {
            throw new CancellationException("The program is ending.");
        }
        try {
            for (Path file : old) {
                move(file, scratch.resolve("old").resolve(file.getFileName()));
            }
            for (String name : names) {
                move(scratch.resolve("new").resolve(name), folder.resolve(name));
            }
            moved.clear();
        } catch (IOException failure) {
            undo();
            throw failure;
        }
    }

    private void move(Path from, Path to) throws IOException {
        Files.move(from, to);
        moved.push(new Move(from, to));
    }

    private void undo() {
        try {
            while (!moved.isEmpty()) {
                Files.move(moved.element().to(), moved.element().from());
                moved.pop();
            }
        } catch (IOException failure) {
            throw new UserError("Only some files in " + folder + " were replaced: " + FailureReason.of(failure)
                    + ". The old ones are in " + scratch.resolve("old") + ".");
        }
    }

    /** The hidden folder stays if it has the only copy of an old file. */
    private synchronized void cleanUp() {
        isOver = true;
        if (moved.isEmpty()) {
            FileUtils.deleteQuietly(scratch.toFile());
        }
    }

    private static void removeHook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            // It is running already.
        }
    }
}
