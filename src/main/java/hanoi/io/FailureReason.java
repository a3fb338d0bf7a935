package hanoi.io;

import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says why something failed, where an exception's own message may be missing or only a file's name. */
public final class FailureReason {
    private FailureReason() {}

    /** The innermost reason that is given, without a full stop. */
    public static String of(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .flatMap(cause -> Stream.ofNullable(messageOf(cause)))
                .reduce((outer, inner) -> inner)
                .map(reason -> reason.strip().replaceFirst("\\.$", ""))
                .orElse("the system gave no reason");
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
