package hanoi.io;

import hanoi.text.Message;
import hanoi.text.UserError;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saves the stack traces of our own bugs, in one temporary file for each time that the program runs. */
public final class ErrorLog {
    // A bug in painting comes back at every repaint.
    private static final Set<String> SAVED = new HashSet<>();
    private static @Nullable Path file;

    private ErrorLog() {}

    /** What to tell the user: their mistake, or else that the fault is ours and where its stack trace is. */
    public static synchronized Message messageFor(Throwable problem) {
        Optional<String> changedJar = OwnJar.problem();
        if (changedJar.isPresent()) {
            return Message.of(changedJar.get());
        }
        if (problem instanceof UserError mistake) {
            return mistake.message();
        }
        String apology = "Hanoi failed with " + problem.getClass().getSimpleName() + ". This is our fault, not yours.";
        StringWriter trace = new StringWriter();
        problem.printStackTrace(new PrintWriter(trace));
        try {
            if (file == null) {
                file = Files.createTempFile("hanoi-error-", ".txt");
            }
            if (SAVED.add(trace.toString())) {
                Files.writeString(file, trace + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            }
            return Message.of(apology + " The stack trace is in " + file);
        } catch (IOException e) {
            System.err.print(trace);
            return Message.of(apology + " The stack trace is on standard error.");
        }
    }
}
