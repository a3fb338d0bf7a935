package hanoi.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all: into a draft beside it, which takes the file's name only when it is finished. */
public final class WholeFile {
    /** Whatever is to be written. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /**
     * Writes the file.
     *
     * @throws FileAlreadyExistsException if the file exists and is not to be replaced
     */
    public static void write(Path file, boolean replace, Content content) throws IOException {
        checkWritable(file, replace);
        // Through a link, it is the file behind it that is meant.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path temp = target.resolveSibling(".hanoi-" + UUID.randomUUID() + ".part");
        removeOnExit(temp);
        try {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(temp, StandardOpenOption.CREATE_NEW))) {
                content.writeTo(out);
            }
            if (replace) {
                Files.move(temp, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(temp, target);
            }
        } finally {
            Files.deleteIfExists(temp);
        }
    }

    /** Lets whoever writes several files find out first. */
    public static void checkWritable(Path file, boolean replace) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is a folder or a device, not a file");
        }
        if (!replace && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw new NoSuchFileException(file.toString());
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** Why a file could not be written, in words that follow its name. */
    public static String cause(IOException failure) {
        return failure instanceof NoSuchFileException ? "its folder does not exist" : FailureReason.of(failure);
    }

    // So that Ctrl+C leaves no draft behind.
    private static void removeOnExit(Path temp) {
        try {
            temp.toFile().deleteOnExit();
        } catch (IllegalStateException exiting) {
            // The program is ending already, and waits for this write.
        }
    }
}
