package hanoi.submission;

import hanoi.io.FailureReason;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.apache.commons.io.function.IOSupplier;

/** Turns what can go wrong in reading a submission into a cause that its owner can act on. */
public final class ReadErrors {

    private ReadErrors() {}

    /** Does the work, and throws {@link UserError} for whatever it could not read. */
    public static <T> T explained(IOSupplier<T> work) {
        try {
            return work.get();
        } catch (NoSuchFileException e) {
            throw new UserError("There is no such file: it does not exist.");
        } catch (AccessDeniedException e) {
            throw new UserError("The file cannot be opened: permission is denied.");
        } catch (IOException e) {
            throw new UserError("The file cannot be read: " + FailureReason.of(e) + ".");
        } catch (OutOfMemoryError e) {
            // All that this one took is free again, so the others can still be checked.
            throw new UserError("It is too large for the memory that Java was given. Raise it with -Xmx.");
        }
    }

    /** With the submission's name in front of the cause. */
    public static <T> T named(String name, IOSupplier<T> work) {
        try {
            return explained(work);
        } catch (UserError e) {
            throw new UserError(name + ": " + e.getMessage());
        }
    }
}
