package hanoi;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The classes that the window used, as the JVM wrote them when it first ended. Later starts map them, and need not load them. */
final class ClassArchive {
    /** The window was closed, or ended by Ctrl+C or kill. */
    private static final Set<Integer> NORMAL_EXIT_CODES = Set.of(0, 130, 143);

    private final Path folder;
    private final Path file;
    /** Has this name until it is whole. */
    private final Path unfinished;

    private ClassArchive(Path folder, String name) {
        this.folder = folder;
        file = folder.resolve(name + ".jsa");
        unfinished = folder.resolve(name + "-" + ProcessHandle.current().pid() + ".jsa");
    }

    /** An archive fits one jar and one JVM. It is large, so it stays out of the folders that a school copies between machines. */
    static ClassArchive of(Path jar) throws IOException {
        String caches = System.getenv(File.separatorChar == '\\' ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        Path root = caches == null || caches.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache")
                : Path.of(caches);
        int identity = Objects.hash(
                jar.toAbsolutePath().toString(),
                Files.getLastModifiedTime(jar).toMillis(),
                System.getProperty("java.home"),
                System.getProperty("java.vm.version"));
        return new ClassArchive(Files.createDirectories(root.resolve("hanoi")), Integer.toHexString(identity));
    }

    /** They make a JVM use the archive, or write it if there is none. */
    List<String> jvmOptions() {
        if (Files.exists(file)) {
            return List.of("-XX:SharedArchiveFile=" + file, "-Xlog:disable");
        }
        if (Files.isWritable(folder)) {
            return List.of("-XX:ArchiveClassesAtExit=" + unfinished, "-Xlog:disable");
        }
        return List.of();
    }

    /** A new archive replaces the older ones. After a crash all go, since a damaged one may be the cause. */
    void keepOrDrop(int exitCode) {
        try {
            if (!NORMAL_EXIT_CODES.contains(exitCode)) {
                deleteOthers();
                delete(unfinished);
            } else if (Files.exists(unfinished)) {
                deleteOthers();
                Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException inUse) {
            // The next start is slower, and tries again.
        }
    }

    private void deleteOthers() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            for (Path other : files.toList()) {
                if (other.toString().endsWith(".jsa") && !other.equals(unfinished)) {
                    delete(other);
                }
            }
        }
    }

    /** The JVM makes an archive read-only, and Windows deletes no such file. */
    private static void delete(Path archive) throws IOException {
        archive.toFile().setWritable(true);
        Files.deleteIfExists(archive);
    }
}
