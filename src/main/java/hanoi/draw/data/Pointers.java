package hanoi.draw.data;

import hanoi.draw.TextMeasurer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The variables that are positions in an array, by their values. */
record Pointers(Map<Integer, List<String>> byIndex, Set<String> locals) {
    static final Pointers NONE = new Pointers(Map.of(), Set.of());

    boolean has(int index) {
        return byIndex.containsKey(index);
    }

    List<String> at(int index) {
        return byIndex.getOrDefault(index, List.of());
    }

    /** The names at an index, with as many on a line as fit under a cell. */
    List<String> linesAt(int index, double cellWidth, TextMeasurer measurer) {
        List<String> lines = new ArrayList<>();
        for (String name : at(index)) {
            int last = lines.size() - 1;
            if (last >= 0 && CellStyle.smallWidthOf(lines.get(last) + "," + name, measurer) <= cellWidth - 2) {
                lines.set(last, lines.get(last) + "," + name);
            } else {
                lines.add(name);
            }
        }
        return lines;
    }

    /** The median of the indexes that are pointed at, or 0 if there are none. */
    int middle() {
        return Math.max(
                0,
                byIndex.keySet().stream()
                        .sorted()
                        .skip(byIndex.size() / 2)
                        .findFirst()
                        .orElse(0));
    }

    /**
     * Describes each local index that is out of range, such as {@code hi = -1 is outside}: that is often why a
     * recursion stops. Fields are skipped, since an out-of-range field is only a bound.
     */
    Stream<String> outside(int last) {
        return byIndex.keySet().stream()
                .sorted()
                .filter(index -> index < 0 || index > last)
                .flatMap(index ->
                        at(index).stream().filter(locals::contains).map(name -> name + " = " + index + " is outside"));
    }
}
