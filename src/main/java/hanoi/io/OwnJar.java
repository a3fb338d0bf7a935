package hanoi.io;

import hanoi.text.UserError;
import java.io.File;
import java.util.Optional;

/** Classes and resources are read from the jar as they are needed, so much fails once it has been moved or replaced. This says so. */
public final class OwnJar {
    private static final File JAR = new File(System.getProperty("java.class.path", "")).getAbsoluteFile();
    private static final boolean IS_A_JAR = JAR.isFile();
    private static final long LENGTH = JAR.length();
    private static final long MODIFIED = JAR.lastModified();

    private OwnJar() {}

    /** Call this first. It notes how the jar is, and loads the classes that report a change while they can still be loaded. */
    public static void remember() {
        ErrorLog.messageFor(new UserError(""));
    }

    /** A message for the user, if the jar has been moved or changed since the program started. */
    public static Optional<String> problem() {
        if (!IS_A_JAR || (JAR.length() == LENGTH && JAR.lastModified() == MODIFIED)) {
            return Optional.empty();
        }
        return Optional.of(
                "Hanoi's own jar, " + JAR + ", has been moved or changed since it started. Start Hanoi again.");
    }
}
