package hanoi.io;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says why something failed, where an exception's own message may be missing or only a file's name. */
public final class FailureReason {
    private FailureReason() {}

    /** The innermost reason that is given, without a full stop. */
    public static String of(Throwable failure) {
        String reason = "the system gave no reason";
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            reason = Objects.requireNonNullElse(messageOf(cause), reason);
        }
        return reason.strip().replaceFirst("\\.$", "");
    }

    private static @Nullable String messageOf(Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return "it does not exist";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    }
}
