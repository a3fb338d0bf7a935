package hanoi.ui.settings;

import static java.util.stream.Collectors.joining;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.io.UserFolder;
import hanoi.ui.layout.Layout;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Placement;
import java.awt.Dimension;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The saved choices. A missing or damaged setting gets its default, and does not affect the others. */
public final class Settings {
    private static final String FORMAT = "1";
    private static final int MAX_RECENT = 8;
    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})x(\\d{1,5})");
    private static final Pattern SHARE = Pattern.compile("([A-Z_-]+):(0\\.\\d+)");

    private final SettingsFile file;

    private Settings(SettingsFile file) {
        this.file = file;
    }

    /** Settings that last only as long as the program. */
    public static Settings unsaved() {
        return new Settings(new SettingsFile(Optional.empty(), message -> {}));
    }

    /** Settings in a file. {@code warn} receives a message if it cannot be read or written. */
    public static Settings in(Path file, Consumer<String> warn) {
        return new Settings(new SettingsFile(Optional.of(file), warn));
    }

    /** The user's own, in the file that HANOI_SETTINGS names or else in their home folder. */
    public static Settings ofUser(Consumer<String> warn) {
        try {
            return in(UserFolder.settingsFile(), warn);
        } catch (InvalidPathException e) {
            warn.accept("The settings cannot be kept in " + e.getInput() + ": " + e.getReason() + ".");
            return unsaved();
        }
    }

    public Theme theme() {
        return file.get("theme").flatMap(word -> named(word, Theme.values())).orElse(Theme.LIGHT);
    }

    public void setTheme(Theme theme) {
        put("theme", wordFor(theme));
    }

    public Zoom zoom() {
        String text = file.get("zoom").orElse("");
        return text.matches("\\d{1,3}") ? new Zoom(Integer.parseInt(text)) : Zoom.NORMAL;
    }

    public void setZoom(Zoom zoom) {
        put("zoom", String.valueOf(zoom.percent()));
    }

    public boolean isAnimated() {
        return !file.get("animation").orElse("on").equalsIgnoreCase("off");
    }

    public void setAnimated(boolean animated) {
        put("animation", animated ? "on" : "off");
    }

    public Placement placement() {
        Layout layout =
                file.get("layout").flatMap(word -> named(word, Layout.values())).orElse(Layout.LESSON);
        Set<Pane> shown = Pattern.compile("[,\\s]+")
                .splitAsStream(file.get("panes").orElse(""))
                .flatMap(word -> named(word, Pane.values()).stream())
                .collect(Collectors.toSet());
        Map<String, Double> shares = SHARE.matcher(
                        file.get("dividers").orElse("").toUpperCase(Locale.ROOT))
                .results()
                .collect(Collectors.toMap(
                        found -> found.group(1), found -> Double.valueOf(found.group(2)), (one, other) -> other));
        // A window that opened with no pane at all would look broken.
        return new Placement(
                layout,
                shown.isEmpty() ? Placement.of(layout).shown() : shown,
                file.get("alone").flatMap(word -> named(word, Pane.values())),
                shares);
    }

    public void setPlacement(Placement placement) {
        put("layout", wordFor(placement.layout()));
        put("panes", placement.shown().stream().sorted().map(Settings::wordFor).collect(joining(",")));
        put("alone", placement.maximized().map(Settings::wordFor).orElse(""));
        StringJoiner dividers = new StringJoiner(",");
        new TreeMap<>(placement.shares())
                .forEach((name, share) -> dividers.add(String.format(Locale.ROOT, "%s:%.3f", name, share)));
        put("dividers", dividers.toString().toLowerCase(Locale.ROOT));
    }

    /** The window's size when it is not maximized. */
    public Optional<Dimension> windowSize() {
        return file.get("window")
                .map(SIZE::matcher)
                .filter(Matcher::matches)
                .map(size -> new Dimension(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
    }

    public void setWindowSize(Dimension size) {
        put("window", size.width + "x" + size.height);
    }

    public boolean isMaximized() {
        return Boolean.parseBoolean(file.get("maximized").orElse(""));
    }

    public void setMaximized(boolean maximized) {
        put("maximized", String.valueOf(maximized));
    }

    /** The files and folders that were opened last, the newest first. */
    public List<Path> recentFiles() {
        List<Path> files = new ArrayList<>();
        for (int i = 1; i <= MAX_RECENT; i++) {
            // Unlike a Path, a File may have a name that this system cannot spell.
            file.get("recent" + i).map(File::new).filter(File::exists).ifPresent(found -> files.add(found.toPath()));
        }
        return files;
    }

    public void addRecentFile(Path opened) {
        List<Path> files = Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recentFiles().stream())
                .distinct()
                .toList();
        for (int i = 1; i <= MAX_RECENT; i++) {
            put("recent" + i, i <= files.size() ? files.get(i - 1).toString() : "");
        }
    }

    /** Where unsaved drafts are kept: beside the settings. */
    public Optional<Path> draftsFolder() {
        return file.path().map(UserFolder::draftsBeside);
    }

    /** Where a teacher's scores and comments are kept. */
    public Optional<Path> reviewsFolder() {
        return file.path().map(UserFolder::reviewsBeside);
    }

    /** Where a student's ticks are kept. */
    public Optional<Path> progressFile() {
        return file.path().map(UserFolder::progressBeside);
    }

    /** True only the first time that it is asked, and never where that cannot be remembered. */
    public boolean shouldOfferTheTour() {
        boolean isNew = file.path().isPresent() && file.get("tour").isEmpty();
        put("tour", "offered");
        return isNew;
    }

    /** Changes are saved in the background, shortly after they are made. This saves them now. */
    public void save() {
        file.save();
    }

    private void put(String key, String value) {
        file.put("format", file.get("format").orElse(FORMAT));
        file.put(key, value);
    }

    private static String wordFor(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    private static <E extends Enum<E>> Optional<E> named(String word, E[] choices) {
        return Arrays.stream(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(word))
                .findFirst();
    }
}
