package hanoi.ui.open;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.swing.SwingUtilities;
import org.apache.commons.io.function.Uncheck;

/** Calls a listener on the event thread when one of the files is saved. It does not poll. */
final class FileWatch implements AutoCloseable {
    // An editor saves in several steps, and the file is whole only after the last.
    private static final int QUIET_MILLIS = 150;

    // A folder that is moved, or a stick that is pulled out, sends no event.
    private static final int LOOK_MILLIS = 500;

    private final WatchService service;

    /** It watches the files' folders, since many editors save by putting a new file in the old one's place. */
    FileWatch(List<Path> files, Runnable onSave, Runnable onLoss) throws IOException {
        service = FileSystems.getDefault().newWatchService();
        Set<Path> watched = files.stream().map(Path::toAbsolutePath).collect(Collectors.toSet());
        try {
            for (Path file : watched) {
                file.resolveSibling("")
                        .register(service, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
            }
        } catch (IOException e) {
            service.close();
            throw e;
        }
        Thread thread = new Thread(() -> watch(watched, onSave, onLoss), "file watch");
        thread.setDaemon(true);
        thread.start();
    }

    private void watch(Set<Path> files, Runnable onSave, Runnable onLoss) {
        boolean wereThere = true;
        try {
            while (true) {
                boolean saved = false;
                for (WatchKey key = service.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
                        key != null;
                        key = service.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS)) {
                    Path folder = (Path) key.watchable();
                    saved |= key.pollEvents().stream()
                            .anyMatch(event ->
                                    event.context() instanceof Path name && files.contains(folder.resolve(name)));
                    key.reset();
                }
                boolean areThere = files.stream().allMatch(Files::isReadable);
                if (saved || (areThere && !wereThere)) {
                    SwingUtilities.invokeLater(onSave);
                } else if (wereThere && !areThere) {
                    SwingUtilities.invokeLater(onLoss);
                }
                wereThere = areThere;
            }
        } catch (ClosedWatchServiceException | InterruptedException closed) {
            // The watch was closed.
        }
    }

    @Override
    public void close() {
        Uncheck.run(service::close);
    }
}
