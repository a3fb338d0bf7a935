package hanoi.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Writes a file whole or not at all. It writes a temporary file in the same folder, and renames it at the end. */
public final class WholeFile {

    private WholeFile() {}

    /** Adapts a function that writes text into one that writes UTF-8 bytes. */
    public static IOConsumer<OutputStream> utf8(IOConsumer<Writer> text) {
        return bytes -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
            text.accept(out);
            out.flush();
        };
    }

    /** Throws {@link FileAlreadyExistsException} if the file exists and {@code replace} is false. */
    public static void write(Path file, boolean replace, IOConsumer<OutputStream> content) throws IOException {
        checkWritable(file, replace);
        // Write to the file that a link points to, and keep the link.
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path temp = target.resolveSibling(".hanoi-" + UUID.randomUUID() + ".part");
        removeOnExit(temp);
        try {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(temp, StandardOpenOption.CREATE_NEW))) {
                content.accept(out);
            }
            copyPermissions(target, temp);
            if (replace) {
                Files.move(temp, target, StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(temp, target);
            }
        } finally {
            Files.deleteIfExists(temp);
        }
    }

    /** A file that replaces another keeps who may read it. */
    static void copyPermissions(Path old, Path replacement) throws IOException {
        if (Files.exists(old) && Files.getFileAttributeView(old, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(replacement, Files.getPosixFilePermissions(old));
        }
    }

    /** Throws what {@link #write} would, so that several files can be checked before any is written. */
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

    /** Throws if another program holds the file. Windows refuses to open it then; elsewhere, office programs leave a lock file beside it. */
    static void checkNotOpen(Path file) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        String name = String.valueOf(file.getFileName());
        boolean isHeld = Files.exists(file.resolveSibling("~$" + name))
                || Files.exists(file.resolveSibling(".~lock." + name + "#"));
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            isHeld |= channel.tryLock() == null;
        } catch (AccessDeniedException readOnly) {
            throw readOnly;
        } catch (FileSystemException | OverlappingFileLockException inUse) {
            isHeld = true;
        }
        if (isHeld) {
            throw new FileSystemException(
                    file.toString(), null, name + " is open in another program. Close it there and try again");
        }
    }

    /** Why a file could not be written, as a phrase for the end of a message. */
    public static String cause(IOException failure) {
        return failure instanceof NoSuchFileException ? "its folder does not exist" : FailureReason.of(failure);
    }

    // So that Ctrl+C leaves no temporary file behind.
    private static void removeOnExit(Path temp) {
        try {
            temp.toFile().deleteOnExit();
        } catch (IllegalStateException exiting) {
            // The program is ending already, and waits for this write.
        }
    }
}
