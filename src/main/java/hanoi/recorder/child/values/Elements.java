package hanoi.recorder.child.values;

import java.lang.reflect.Array;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Walks an array or a map one value at a time, so that a reader can stop early in a huge one. */
final class Elements {
    private Elements() {}

    /** The array may be of any type. */
    static Iterator<@Nullable Object> ofArray(Object array) {
        return new Iterator<>() {
            private int index;

            @Override
            public boolean hasNext() {
                return index < Array.getLength(array);
            }

            @Override
            public @Nullable Object next() {
                return Array.get(array, index++);
            }
        };
    }

    /** Keys and values by turns. */
    static Iterator<@Nullable Object> ofEntries(Iterable<? extends Map.Entry<?, ?>> all) {
        Iterator<? extends Map.Entry<?, ?>> entries = all.iterator();
        return new Iterator<>() {
            /** The entry whose key has been given, and whose value has not. */
            private Map.@Nullable Entry<?, ?> halfGiven;

            @Override
            public boolean hasNext() {
                return halfGiven != null || entries.hasNext();
            }

            @Override
            public @Nullable Object next() {
                if (halfGiven == null) {
                    halfGiven = entries.next();
                    return halfGiven.getKey();
                }
                Object value = halfGiven.getValue();
                halfGiven = null;
                return value;
            }
        };
    }
}
