package hanoi.text;

import java.util.function.Supplier;

/**
 * A problem that the user can fix, such as a wrong option or a file that is not text. Its message is shown as it is.
 * Any other exception is a bug of ours.
 */
public class UserError extends RuntimeException {
    private final Message message;

    public UserError(String message) {
        this(Message.of(message));
    }

    public UserError(Message message) {
        this.message = message;
    }

    public Message message() {
        return message;
    }

    /**
     * Runs one of the library's checks on a typed value, such as {@code new PegNames(...)}. The library rejects a value
     * with an {@link IllegalArgumentException}. Wrap nothing more than the check, or a bug would pass for a mistake.
     */
    public static <T> T ifRejected(Supplier<T> check) {
        try {
            return check.get();
        } catch (IllegalArgumentException e) {
            throw new UserError(String.valueOf(e.getMessage()));
        }
    }

    @Override
    public String getMessage() {
        return message.withFlags();
    }
}
