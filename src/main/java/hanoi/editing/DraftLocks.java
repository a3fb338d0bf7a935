package hanoi.editing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** Says which window is editing a draft. The system takes a lock away when its process dies, so none is ever stale. */
final class DraftLocks {
    /** Closing any channel to a file gives up all of this process's locks on it, so a file that is locked here is never opened twice. */
    private static final Set<Path> LOCKED_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Map<String, FileChannel> held = new HashMap<>();

    DraftLocks(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    /** Returns false if another window has it. It takes the lock again if its file has been deleted. */
    boolean take(String id) throws IOException {
        Path file = fileOf(id);
        if (held.containsKey(id) && Files.exists(file)) {
            return true;
        }
        release(id);
        Files.createDirectories(folder);
        if (!LOCKED_HERE.add(file)) {
            return false;
        }
        try {
            held.put(id, FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE));
            if (requireNonNull(held.get(id)).tryLock() != null) {
                return true;
            }
        } catch (IOException failure) {
            release(id);
            LOCKED_HERE.remove(file);
            throw failure;
        }
        release(id);
        return false;
    }

    /** Whether another window has it now. */
    boolean isTaken(String id) {
        if (held.containsKey(id) || !Files.exists(fileOf(id))) {
            return false;
        }
        try {
            return !take(id);
        } catch (IOException cannotTell) {
            return false;
        } finally {
            release(id);
        }
    }

    void release(String id) {
        FileChannel channel = held.remove(id);
        if (channel != null) {
            IOUtils.closeQuietly(channel);
            LOCKED_HERE.remove(fileOf(id));
        }
    }

    /** Releases the lock of a deleted draft, and deletes the lock file. */
    void delete(String id) throws IOException {
        release(id);
        Files.deleteIfExists(fileOf(id));
    }

    private Path fileOf(String id) {
        return folder.resolve(id + ".lock");
    }
}
