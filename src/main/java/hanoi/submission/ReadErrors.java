package hanoi.submission;

import hanoi.io.FailureReason;
import hanoi.text.Message;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.function.IOSupplier;

/** Turns an exception in reading a submission into a message that tells the student what to do. */
public final class ReadErrors {

    private ReadErrors() {}

    /** Does the work, and throws {@link UserError} for whatever it could not read. */
    public static <T> T explained(IOSupplier<T> work) {
        try {
            return work.get();
        } catch (NoSuchFileException e) {
            throw new UserError("The file does not exist.");
        } catch (AccessDeniedException e) {
            throw new UserError("The file cannot be opened: permission is denied.");
        } catch (IOException e) {
            throw new UserError("The file cannot be read: " + FailureReason.of(e) + ".");
        } catch (OutOfMemoryError e) {
            // The memory is free again now, so the other submissions can still be checked.
            throw new UserError("It is too large for the memory that Java was given. Raise it with -Xmx.");
        }
    }

    /** The same, with the submission's name in front of the message. */
    public static <T> T named(String name, IOSupplier<T> work) {
        try {
            return explained(work);
        } catch (UserError e) {
            throw new UserError(Message.of(name + ": ").then(e.message()));
        }
    }
}
