package hanoi.editing;

import hanoi.io.FailureReason;
import hanoi.io.TextFile;
import hanoi.io.WholeFile;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps every unsaved draft in a file of its own, so that it comes back after a crash. The format is in docs/formats.md.
 */
public final class DraftStore {
    private static final String FORMAT = "1";
    private static final String EXTENSION = ".draft";
    private static final int WRITE_DELAY_MILLIS = 100;

    /**
     * A draft as it was found.
     *
     * @param wasOpen whether it was in the editor when its window ended. If not, the user had turned to something else */
    public record Kept(Draft draft, boolean wasOpen, Instant time) {}

    private final Optional<Path> folder;
    private final Consumer<String> warn;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1);
    /** The drafts that wait to be written, keyed by id. A draft stays here if writing it fails. */
    private final Map<String, Kept> unwritten = new ConcurrentHashMap<>();

    private final Optional<DraftLocks> locks;
    /** The draft that is open in the editor, as it was last written. */
    private @Nullable Kept open;

    private boolean warned;

    /** Without a folder, drafts last as long as the program. {@code warn} is called on any thread. */
    public DraftStore(Optional<Path> folder, Consumer<String> warn) {
        this.folder = folder;
        this.warn = warn;
        locks = folder.map(DraftLocks::new);
        writer.setKeepAliveTime(WRITE_DELAY_MILLIS, TimeUnit.MILLISECONDS);
        writer.allowCoreThreadTimeOut(true);
    }

    /** Schedules a backup of the draft, in the background. A saved draft needs no backup, so its backup is deleted. */
    @SuppressWarnings("FutureReturnValueIgnored") // flush reports its own failure
    public void keep(Draft draft, boolean isOpen) {
        unwritten.put(draft.id(), new Kept(draft, isOpen, Instant.now()));
        writer.schedule(this::flush, WRITE_DELAY_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Writes now whatever is waiting, and the open draft again if its copy has been deleted. */
    public synchronized void flush() {
        if (open != null && !Files.exists(fileOf(open.draft().id()))) {
            unwritten.putIfAbsent(open.draft().id(), open);
        }
        for (Kept kept : folder.isPresent() ? List.copyOf(unwritten.values()) : List.<Kept>of()) {
            try {
                write(kept);
                unwritten.remove(kept.draft().id(), kept);
            } catch (IOException e) {
                if (!warned) {
                    warn.accept("No copy of your edits can be kept in " + folder.get() + ": " + FailureReason.of(e)
                            + ". Save them yourself.");
                }
                warned = true;
            }
        }
    }

    /** The drafts that ending the program now would lose. */
    public List<Draft> onlyInMemory() {
        flush();
        return unwritten.values().stream()
                .map(Kept::draft)
                .filter(draft -> !draft.isSaved())
                .toList();
    }

    /**
     * Makes a kept draft this window's, as it is now on the disk. Empty if another window has taken it since it was listed. If it cannot be locked
     * at all, this gives a copy, so that two windows still never write the same file.
     */
    public synchronized Optional<Draft> take(Draft listed) {
        if (locks.isEmpty() || unwritten.containsKey(listed.id()) || !Files.exists(fileOf(listed.id()))) {
            return Optional.of(listed);
        }
        try {
            if (!locks.get().take(listed.id())) {
                return Optional.empty();
            }
            return Optional.of(read(fileOf(listed.id())).map(Kept::draft).orElse(listed));
        } catch (IOException cannotLock) {
            return Optional.of(listed.copy());
        }
    }

    /** Leaves the open draft for the next window to take. */
    public synchronized void close(Optional<Draft> last) {
        last.ifPresent(draft -> keep(draft, true));
        flush();
        open = null;
        last.ifPresent(draft -> locks.ifPresent(held -> held.release(draft.id())));
    }

    /** The drafts that no window is editing, the newest first. */
    public synchronized List<Kept> all() {
        flush();
        Map<String, Kept> found = new HashMap<>();
        try (Stream<Path> files =
                folder.filter(Files::isDirectory).isPresent() ? Files.list(folder.get()) : Stream.empty()) {
            files.filter(file -> file.toString().endsWith(EXTENSION))
                    .flatMap(file -> read(file).stream())
                    .filter(kept -> !locks.orElseThrow().isTaken(kept.draft().id()))
                    .forEach(kept -> found.put(kept.draft().id(), kept));
        } catch (IOException e) {
            warn.accept(
                    "The unsaved drafts in " + folder.orElseThrow() + " cannot be read: " + FailureReason.of(e) + ".");
        }
        found.putAll(unwritten);
        return found.values().stream()
                .filter(kept -> !kept.draft().isSaved())
                .sorted(Comparator.comparing(Kept::time).reversed())
                .toList();
    }

    private Path fileOf(String id) {
        return folder.orElseThrow().resolve(id + EXTENSION);
    }

    private void write(Kept kept) throws IOException {
        Draft draft = kept.draft();
        Path file = fileOf(draft.id());
        DraftLocks held = locks.orElseThrow();
        if (open != null && open.draft().id().equals(draft.id())) {
            open = null;
        }
        if (draft.isSaved()) {
            if (Files.exists(file)) {
                Files.delete(file);
                held.delete(draft.id());
            }
            return;
        }
        if (isAnotherWindows(draft.id())) {
            throw new IOException("another window is editing the same draft");
        }
        WholeFile.write(
                file, true, out -> propertiesOf(kept).store(out, "A source that was typed in Hanoi, and not saved."));
        if (kept.wasOpen()) {
            open = kept;
        } else {
            held.release(draft.id());
        }
    }

    private boolean isAnotherWindows(String id) throws IOException {
        Files.createDirectories(folder.orElseThrow());
        try {
            return !locks.orElseThrow().take(id);
        } catch (IOException hasNoLocks) {
            // This disk has no file locks, so list the draft. Each window that takes it will get a copy.
            return false;
        }
    }

    private static Properties propertiesOf(Kept kept) {
        Draft draft = kept.draft();
        Properties values = new Properties();
        values.putAll(Map.of(
                "format",
                FORMAT,
                "name",
                draft.name(),
                "original",
                draft.original(),
                "text",
                draft.text(),
                "encoding",
                draft.options().encoding().name(),
                "open",
                String.valueOf(kept.wasOpen())));
        draft.file().ifPresent(path -> values.put("file", path.toAbsolutePath().toString()));
        draft.exercise().ifPresent(example -> values.put("exercise", Words.of(example)));
        draft.options().call().ifPresent(call -> values.put("call", call));
        draft.options().input().ifPresent(input -> values.put("input", input));
        if (draft.fileDiffers()) {
            values.put("fileDiffers", "true");
        }
        return values;
    }

    /** A file that is damaged, or from a later version, is left as it is. */
    private static Optional<Kept> read(Path file) {
        Properties values = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
            Instant time = Files.getLastModifiedTime(file).toInstant();
            if (!FORMAT.equals(values.getProperty("format"))) {
                return Optional.empty();
            }
            String encoding = values.getProperty("encoding", "UTF-8");
            RunOptions options = RunOptions.DEFAULT
                    .withCall(values.getProperty("call", ""))
                    .withEncoding(
                            Charset.isSupported(encoding) ? Charset.forName(encoding) : TextFile.DEFAULT_ENCODING);
            Draft draft = new Draft(
                    String.valueOf(file.getFileName()).replace(EXTENSION, ""),
                    values.getProperty("name", Draft.UNTITLED),
                    Optional.ofNullable(values.getProperty("file")).map(Path::of),
                    values.getProperty("original", ""),
                    values.getProperty("text", ""),
                    values.containsKey("input") ? options.withInput(values.getProperty("input", "")) : options,
                    Stream.of(Example.values())
                            .filter(example -> Words.of(example).equals(values.getProperty("exercise")))
                            .findFirst(),
                    Boolean.parseBoolean(values.getProperty("fileDiffers")));
            return Optional.of(new Kept(draft, Boolean.parseBoolean(values.getProperty("open")), time));
        } catch (IOException | IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }
}
