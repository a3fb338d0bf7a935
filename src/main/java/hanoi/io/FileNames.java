package hanoi.io;

import hanoi.text.UserError;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Java can only name files in the encoding of the system's locale. In the plain C locale that is ASCII. */
public final class FileNames {
    private FileNames() {}

    /** Throws a {@link UserError} that names the cause if there can be no such path here. */
    public static Path pathOf(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new UserError(typed + ": " + whyNot(typed));
        }
    }

    /** Whether the name has characters that the system's locale could not decode or cannot encode. */
    public static boolean isBeyondLocale(String typed) {
        try {
            return Path.of(typed).toString().contains("\uFFFD");
        } catch (InvalidPathException e) {
            return !TextFile.isAscii(typed);
        }
    }

    public static String whyNot(String typed) {
        return isBeyondLocale(typed)
                ? "This name has letters that the system's locale cannot write, so Java cannot open it. Use a UTF-8 locale, such as LC_ALL=C.UTF-8."
                : "A file cannot have this name.";
    }
}
