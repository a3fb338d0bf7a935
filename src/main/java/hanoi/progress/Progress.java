package hanoi.progress;

import hanoi.io.FailureReason;
import hanoi.io.TextFile;
import hanoi.io.WholeFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A student's best score in each step of the path. Each change is in its file at once, and is added to what the file holds then, so neither a
 * crash nor a second window loses any. The format is in docs/formats.md.
 */
public final class Progress {
    private static final String FORMAT = "1";
    private static final int MAX_BYTES = 256 * 1024;
    private static final Pattern ENTRY = Pattern.compile("(\\d{1,6})/([1-9]\\d{0,5}) (\\d{4}-\\d\\d-\\d\\d)");

    /** A best score, and the day of it. */
    public record Entry(Score score, String day) {}

    private final Optional<Path> file;
    private final Consumer<String> warn;

    /** With the lines that this version does not know, which are written back. */
    private final Map<String, String> values = new TreeMap<>();

    private boolean isAllInTheFile = true;

    /** Without a file, it lasts as long as the program. */
    public Progress(Optional<Path> file, Consumer<String> warn) {
        this.file = file;
        this.warn = warn;
        read();
    }

    public Optional<Entry> of(PathStep step) {
        Matcher found = ENTRY.matcher(values.getOrDefault(step.key(), ""));
        return found.matches()
                ? Optional.of(new Entry(
                        new Score(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2))), found.group(3)))
                : Optional.empty();
    }

    public boolean isTicked(PathStep step) {
        return of(step).filter(entry -> entry.score().earnsATick()).isPresent();
    }

    public long ticks() {
        return PathStep.ALL.stream().filter(this::isTicked).count();
    }

    /** The first step with no tick after this one, going round at the end. Empty if all the others have theirs. */
    public Optional<PathStep> nextAfter(PathStep step) {
        int at = PathStep.ALL.indexOf(step);
        return IntStream.range(1, PathStep.ALL.size())
                .mapToObj(ahead -> PathStep.ALL.get((at + ahead) % PathStep.ALL.size()))
                .filter(other -> !isTicked(other))
                .findFirst();
    }

    public Optional<PathStep> firstOpen() {
        return PathStep.ALL.stream().filter(step -> !isTicked(step)).findFirst();
    }

    public void record(PathStep step, Score score, LocalDate day) {
        boolean mayWrite = read();
        if (score.outOf() > 0
                && of(step).map(best -> score.isBetterThan(best.score())).orElse(true)) {
            values.put(step.key(), score.right() + "/" + score.outOf() + " " + day);
            isAllInTheFile = mayWrite && write();
        }
    }

    public void reset() {
        values.clear();
        isAllInTheFile = write();
    }

    /** False if there is a file that must not be replaced. */
    private boolean read() {
        if (file.isEmpty() || !Files.exists(file.get())) {
            return true;
        }
        Map<String, String> found = new HashMap<>();
        try (InputStream in = Files.newInputStream(file.get())) {
            new TextFile(in.readNBytes(MAX_BYTES), TextFile.DEFAULT_ENCODING)
                    .lines()
                    .map(line -> line.split("=", 2))
                    .filter(parts -> parts.length == 2)
                    .forEach(parts -> found.put(parts[0].strip(), parts[1].strip()));
        } catch (IOException e) {
            warn.accept("Your progress in " + file.get() + " cannot be read: " + FailureReason.of(e) + ".");
            return false;
        }
        if (!found.getOrDefault("format", FORMAT).equals(FORMAT)) {
            warn.accept("Your progress was saved by a newer Hanoi, so this one cannot show it or add to it.");
            return false;
        }
        if (isAllInTheFile) {
            values.clear();
        }
        found.forEach(values::putIfAbsent);
        return true;
    }

    private boolean write() {
        if (file.isEmpty()) {
            return false;
        }
        values.put("format", FORMAT);
        String text = values.entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue() + "\n")
                .collect(Collectors.joining());
        try {
            Files.createDirectories(file.get().toAbsolutePath().resolveSibling(""));
            WholeFile.write(file.get(), true, WholeFile.utf8(out -> out.write(text)));
            return true;
        } catch (IOException e) {
            warn.accept("Your progress cannot be saved in " + file.get() + ": " + WholeFile.cause(e)
                    + ". It lasts until the window closes.");
            return false;
        }
    }
}
