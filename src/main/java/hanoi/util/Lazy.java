package hanoi.util;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when it is first needed, and only once. */
public final class Lazy<T> {
    private final Supplier<T> supplier;
    private @Nullable T value;

    public Lazy(Supplier<T> supplier) {
        this.supplier = supplier;
    }

    public synchronized T get() {
        if (value == null) {
            value = supplier.get();
        }
        return value;
    }

    /** Empty if nothing has needed it yet. */
    public synchronized Optional<T> ifMade() {
        return Optional.ofNullable(value);
    }
}
