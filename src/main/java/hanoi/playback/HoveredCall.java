package hanoi.playback;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The call that the mouse points at. Every view of calls highlights it. */
public final class HoveredCall {
    private final List<Runnable> listeners = new ArrayList<>();
    private @Nullable BigInteger call;
    private @Nullable Object view;

    /** A new step moves the rows and nodes under the pointer, so it clears the highlight. */
    public HoveredCall(Playback playback) {
        playback.addListener(snapshot -> clear());
    }

    public Optional<BigInteger> call() {
        return Optional.ofNullable(call);
    }

    /** The view that the pointer is in, whether or not it is on a call. */
    public Optional<Object> view() {
        return Optional.ofNullable(view);
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void set(Object view, Optional<BigInteger> call) {
        change(view, call.orElse(null));
    }

    public void clear() {
        change(null, null);
    }

    private void change(@Nullable Object view, @Nullable BigInteger call) {
        if (!Objects.equals(this.view, view) || !Objects.equals(this.call, call)) {
            this.view = view;
            this.call = call;
            listeners.forEach(Runnable::run);
        }
    }
}
