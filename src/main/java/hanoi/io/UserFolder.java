package hanoi.io;

import java.nio.file.Path;
import java.util.Objects;

/** Where a user's settings, drafts, progress and reviews are kept. */
public final class UserFolder {
    private UserFolder() {}

    /** The file that HANOI_SETTINGS names, or else one in their home folder. Throws an {@link InvalidPathException} if no file can have that name. */
    public static Path settingsFile() {
        String named = Objects.requireNonNullElse(System.getenv("HANOI_SETTINGS"), "");
        return named.isBlank()
                ? Path.of(System.getProperty("user.home"), ".hanoi", "settings.properties")
                : Path.of(named);
    }

    public static Path draftsBeside(Path settings) {
        return beside(settings, "-drafts");
    }

    public static Path reviewsBeside(Path settings) {
        return beside(settings, "-reviews");
    }

    public static Path progressBeside(Path settings) {
        return beside(settings, "-progress.txt");
    }

    private static Path beside(Path settings, String ending) {
        return settings.resolveSibling(String.valueOf(settings.getFileName()).replaceFirst("\\.[^.]*$", "") + ending);
    }
}
