package hanoi.ui.widget;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers a function's last answer, for work that every repaint would otherwise do again. */
public final class LastResultCache<K, V> {
    private final Function<K, V> function;
    private @Nullable K key;
    private @Nullable V value;

    public LastResultCache(Function<K, V> function) {
        this.function = function;
    }

    public V of(K wanted) {
        if (value == null || !wanted.equals(key)) {
            value = function.apply(wanted);
            key = wanted;
        }
        return value;
    }
}
