package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Value;
import java.util.List;
import java.util.Optional;

/**
 * A copy of one value with all its parts. The child JVM reads it from the program's objects and sends it to us.
 * The parts lie in a flat list, so that no method needs recursion for a linked list of 100,000 nodes.
 *
 * @param parts the arrays, collections and objects, by the ids of their references
 * @param isCut whether the value was too large to be read in full
 */
public record ValueTree(Value root, List<Contents> parts, boolean isCut) implements Memory {
    /** The type of a part that is an Optional with a value. It has the shape of a list. */
    public static final String OPTIONAL = "java.util.Optional";

    /** The type of a part that is one entry of a map. It has the shape of a map. */
    public static final String ENTRY = "java.util.Map.Entry";

    /** A value that is known only by this text. */
    public static ValueTree ofText(String text) {
        return new ValueTree(new Value.Plain(Value.Kind.OTHER, text), List.of(), false);
    }

    @Override
    public Optional<Contents> contentsOf(Value.Reference reference) {
        return Optional.of(parts.get(reference.id()));
    }

    /** All that was read, such as {@code Node(1, Node(2, null))}. */
    public String text(Quoting quoting) {
        return new ValueWriter(this, quoting).withAllFields().write(root) + (isCut ? "… (too large)" : "");
    }
}
