package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sorts the elements of a collection, so that equal elements of two trees come in the same places. The order depends on nothing that
 * may differ between equal values: not on the names of classes, on extra fields, or on the last digits of a double.
 */
final class ItemOrder {
    private final ValueTree tree;
    private final ValueTree other;
    private boolean hasDoubles;
    private long[] hashes = {};
    private double[] sums = {};

    ItemOrder(ValueTree tree, ValueTree other) {
        this.tree = tree;
        this.other = other;
    }

    /** A map's entries go by their keys. */
    List<Value> sorted(Contents contents) {
        if (hashes.length == 0) {
            summarise();
        }
        int step = contents.shape() == Contents.Shape.MAP ? 2 : 1;
        List<Value> values = contents.values();
        Map<Value, String> texts = new HashMap<>();
        // The hash leaves out the order inside an element, so [1, 2] and [2, 1] need their texts.
        Comparator<Value> order = Comparator.comparingLong(this::hashOf)
                .thenComparingDouble(this::sumOf)
                .thenComparing(value -> texts.computeIfAbsent(
                        value, root -> new ValueTree(root, tree.parts(), false).text(Quoting.JAVA)));
        return IntStream.range(0, values.size() / step)
                .boxed()
                .sorted(Comparator.comparing(i -> values.get(i * step), order))
                .flatMap(i -> values.subList(i * step, (i + 1) * step).stream())
                .toList();
    }

    /** A part comes after the part that holds it, so going backwards meets the inner ones first. */
    private void summarise() {
        hasDoubles = Stream.concat(tree.parts().stream(), other.parts().stream())
                .flatMap(part -> part.values().stream())
                .anyMatch(value -> value instanceof Value.Plain plain
                        && (plain.kind() == Value.Kind.DOUBLE || plain.kind() == Value.Kind.FLOAT));
        Set<String> sharedFields =
                other.parts().stream().flatMap(part -> part.names().stream()).collect(Collectors.toSet());
        hashes = new long[tree.parts().size()];
        sums = new double[hashes.length];
        for (int id = hashes.length - 1; id >= 0; id--) {
            Contents part = tree.parts().get(id);
            for (int i = 0; i < part.values().size(); i++) {
                String field = part.names().isEmpty() ? "" : part.names().get(i);
                if (field.isEmpty() || sharedFields.contains(field)) {
                    long mixed = (hashOf(part.values().get(i)) + field.hashCode() + 1) * 0x9E3779B97F4A7C15L;
                    hashes[id] += mixed ^ (mixed >>> 29);
                    sums[id] += sumOf(part.values().get(i));
                }
            }
        }
    }

    private long hashOf(Value value) {
        if (value instanceof Value.Plain plain) {
            return hasDoubles && ValueComparer.isNumber(plain)
                    ? 0
                    : plain.text().hashCode();
        }
        return hashes[((Value.Reference) value).id()];
    }

    private double sumOf(Value value) {
        if (value instanceof Value.Plain plain) {
            return hasDoubles && ValueComparer.isNumber(plain) ? Double.parseDouble(plain.text()) : 0;
        }
        return sums[((Value.Reference) value).id()];
    }
}
