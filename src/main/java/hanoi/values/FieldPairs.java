package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Pairs the fields of a model's object with those of a student's, whose class may have more fields, or other names for them. */
final class FieldPairs {
    private final boolean guessesBackwards;
    private boolean hasGuessed;

    /** Where several names differ, the fields are paired in the order they are declared, or against it. */
    FieldPairs(boolean guessesBackwards) {
        this.guessesBackwards = guessesBackwards;
    }

    boolean hasGuessed() {
        return hasGuessed;
    }

    /** Returns false if the two have no field that could be compared. */
    boolean pair(Contents expected, Contents got, BiConsumer<Value, Value> onPair) {
        int pairs = 0;
        for (int i = 0; i < expected.names().size(); i++) {
            int same = got.names().indexOf(expected.names().get(i));
            if (same >= 0) {
                onPair.accept(expected.values().get(i), got.values().get(same));
                pairs++;
            }
        }
        if (pairs == expected.names().size()) {
            return true;
        }
        // Of value and next, only one can be called data, and only one link.
        for (boolean links : List.of(false, true)) {
            List<Value> wanted = leftOver(expected, got, links);
            List<Value> offered = leftOver(got, expected, links);
            hasGuessed |= !wanted.isEmpty() && (wanted.size() > 1 || offered.size() != 1);
            for (int i = 0; i < Math.min(wanted.size(), offered.size()); i++) {
                onPair.accept(wanted.get(i), offered.get(guessesBackwards ? offered.size() - 1 - i : i));
                pairs++;
            }
        }
        return pairs > 0;
    }

    private static List<Value> leftOver(Contents own, Contents other, boolean links) {
        return IntStream.range(0, own.names().size())
                .filter(i -> !other.names().contains(own.names().get(i)))
                .mapToObj(own.values()::get)
                .filter(value -> links == !(value instanceof Value.Plain plain && plain.kind() != Value.Kind.NULL))
                .toList();
    }
}
