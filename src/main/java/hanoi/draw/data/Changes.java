package hanoi.draw.data;

import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Value;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Compares the data with what it was a step or a line earlier. */
record Changes(Memory now, Optional<? extends Memory> before) {
    /** The indexes of an object's cells that hold another value now. In a new object nothing has changed. */
    BitSet in(Value.Reference reference) {
        BitSet changed = new BitSet();
        Contents old = before.flatMap(memory -> memory.contentsOf(reference)).orElse(null);
        Contents current = now.contentsOf(reference).orElse(null);
        if (old == null || current == null) {
            return changed;
        }
        List<Value> values = current.values();
        if (current.shape() == Contents.Shape.MAP || current.shape() == Contents.Shape.SET) {
            // A map or set may reorder its entries as it grows, so compare them by value and not by position.
            int each = current.shape() == Contents.Shape.MAP ? 2 : 1;
            Set<List<Value>> entries = new HashSet<>();
            for (int i = 0; i < old.values().size(); i += each) {
                entries.add(List.copyOf(old.values().subList(i, i + each)));
            }
            for (int i = 0; i < values.size(); i += each) {
                changed.set(i, i + each, !entries.contains(List.copyOf(values.subList(i, i + each))));
            }
            return changed;
        }
        for (int i = 0; i < values.size(); i++) {
            changed.set(
                    i,
                    i >= old.values().size()
                            || !values.get(i).equals(old.values().get(i)));
        }
        return changed;
    }
}
