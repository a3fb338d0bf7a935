package hanoi.ui.widget;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A part of the window that is made when it is first needed, so that the window opens sooner. */
public final class Lazy<T> {
    private final Supplier<T> maker;
    private @Nullable T made;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    public T get() {
        if (made == null) {
            made = maker.get();
        }
        return made;
    }

    public Optional<T> ifMade() {
        return Optional.ofNullable(made);
    }
}
