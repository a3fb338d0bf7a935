package hanoi.recorder;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import hanoi.values.ValueTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cells of an array or a list, of any number of dimensions. An array or list of objects or maps has no cells here. */
final class Cells {
    /** Each cell's text, by its indexes, such as "[1][2]". */
    private final Map<String, String> texts = new LinkedHashMap<>();

    private final ValueTree list;
    private final boolean isWhole;

    Cells(ValueTree list) {
        this.list = list;
        isWhole = list.parts().stream().allMatch(Contents::isWhole);
        if (list.parts().stream()
                .map(Contents::shape)
                .noneMatch(Set.of(Contents.Shape.OBJECT, Contents.Shape.MAP)::contains)) {
            add(list.root(), "");
        }
    }

    private void add(Value value, String indexes) {
        if (value instanceof Value.Plain plain) {
            texts.put(indexes, ValueText.literal(plain));
            return;
        }
        List<Value> elements =
                list.contentsOf((Value.Reference) value).orElseThrow().values();
        for (int i = 0; i < elements.size(); i++) {
            add(elements.get(i), indexes + "[" + i + "]");
        }
    }

    /** Such as {@code a[2]=7}, for each cell that differs from what it was before. */
    List<String> changesSince(Cells before, String name) {
        List<String> changes = new ArrayList<>();
        texts.forEach((indexes, text) -> {
            String old = before.texts.get(indexes);
            // A new row of a list of lists is more than the one cell that would be named.
            boolean isAppended = old == null && isWhole && before.isWhole && !indexes.contains("][");
            if (isAppended || (old != null && !old.equals(text))) {
                changes.add(name + indexes + "=" + text);
            }
        });
        return changes;
    }
}
