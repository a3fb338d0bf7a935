package hanoi.explain;

import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Moment;
import hanoi.trace.Value;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;

/** The sizes that a call's problem could be measured by, with their values as the call starts. */
final class Measures {
    /** What starts the name of a measure that has no Java. */
    static final String NODES = "the nodes in ";

    private static final int MAX_NODES = 2000;

    private Measures() {}

    /** By their Java, the plainest first. */
    static Map<String, BigInteger> at(Moment start) {
        Map<String, BigInteger> numbers = new LinkedHashMap<>();
        Map<String, BigInteger> sizes = new LinkedHashMap<>();
        start.running().variables().forEach((name, value) -> {
            if (value instanceof Value.Reference reference) {
                start.contentsOf(reference).ifPresent(contents -> addSizeOf(name, contents, start, sizes));
            } else {
                addPlain(name, (Value.Plain) value, numbers, sizes);
            }
        });
        Map<String, BigInteger> all = new LinkedHashMap<>(numbers);
        all.putAll(sizes);
        Map<String, BigInteger> ends = new LinkedHashMap<>(all);
        // An end may be a field, as a board's size often is.
        start.fields().forEach((name, value) -> {
            if (value instanceof Value.Reference reference) {
                start.contentsOf(reference)
                        .filter(contents -> contents.shape() != Contents.Shape.OBJECT)
                        .ifPresent(contents -> addSizeOf(name, contents, start, ends));
            } else {
                addPlain(name, (Value.Plain) value, ends, ends);
            }
        });
        ends.keySet().removeIf(name -> name.startsWith(NODES));
        ends.forEach((end, its) -> numbers.forEach((name, value) -> all.put(end + " - " + name, its.subtract(value))));
        List<String> parts = all.keySet().stream()
                .filter(name -> numbers.containsKey(name) || sizes.containsKey(name))
                .filter(ends::containsKey)
                .toList();
        for (int i = 0; i < parts.size(); i++) {
            for (String other : parts.subList(i + 1, parts.size())) {
                all.put(
                        parts.get(i) + " + " + other,
                        Objects.requireNonNull(all.get(parts.get(i))).add(Objects.requireNonNull(all.get(other))));
            }
        }
        addTwoWays(numbers, sizes, all);
        return all;
    }

    /** What is left of two strings or of a grid, where either position may go on. */
    private static void addTwoWays(
            Map<String, BigInteger> numbers, Map<String, BigInteger> sizes, Map<String, BigInteger> all) {
        List<Map.Entry<String, BigInteger>> ends = sizes.entrySet().stream()
                .filter(size -> !size.getKey().startsWith(NODES))
                .limit(2)
                .toList();
        List<Map.Entry<String, BigInteger>> positions =
                numbers.entrySet().stream().limit(2).toList();
        if (ends.size() == 2 && positions.size() == 2) {
            all.put(
                    "(%s - %s) + (%s - %s)"
                            .formatted(
                                    ends.get(0).getKey(),
                                    positions.get(0).getKey(),
                                    ends.get(1).getKey(),
                                    positions.get(1).getKey()),
                    ends.get(0)
                            .getValue()
                            .add(ends.get(1).getValue())
                            .subtract(positions.get(0).getValue())
                            .subtract(positions.get(1).getValue()));
        }
    }

    private static void addPlain(
            String name, Value.Plain value, Map<String, BigInteger> numbers, Map<String, BigInteger> sizes) {
        if (value.kind() == Value.Kind.STRING) {
            sizes.put(name + ".length()", BigInteger.valueOf(value.text().length()));
        } else if (value.kind() == Value.Kind.NULL) {
            sizes.put(NODES + name, BigInteger.ZERO);
        } else if (value.kind() != Value.Kind.CHAR && value.text().matches("-?\\d+")) {
            numbers.put(name, new BigInteger(value.text()));
        }
    }

    private static void addSizeOf(String name, Contents contents, Memory memory, Map<String, BigInteger> sizes) {
        switch (contents.shape()) {
            case ARRAY -> {
                sizes.put(name + ".length", BigInteger.valueOf(contents.size()));
                if (contents.type().endsWith("[][]")
                        && !contents.values().isEmpty()
                        && contents.values().get(0) instanceof Value.Reference row) {
                    memory.contentsOf(row)
                            .ifPresent(first -> sizes.put(name + "[0].length", BigInteger.valueOf(first.size())));
                }
            }
            case LIST, SET, MAP -> sizes.put(name + ".size()", BigInteger.valueOf(contents.size()));
            case OBJECT ->
                nodesFrom(contents, memory).ifPresent(count -> sizes.put(NODES + name, BigInteger.valueOf(count)));
            case TEXT -> {}
        }
    }

    /** How many objects can be reached from this one, with itself. Empty if some of them were not recorded. */
    private static OptionalInt nodesFrom(Contents first, Memory memory) {
        Set<Value> seen = new HashSet<>();
        Deque<Contents> waiting = new ArrayDeque<>(List.of(first));
        int count = 0;
        while (!waiting.isEmpty() && count <= MAX_NODES) {
            Contents next = waiting.pop();
            count += next.shape() == Contents.Shape.OBJECT ? 1 : 0;
            for (Value value : next.values()) {
                if (value instanceof Value.Reference reference && seen.add(reference)) {
                    Contents contents = memory.contentsOf(reference).orElse(null);
                    if (contents == null) {
                        return OptionalInt.empty();
                    }
                    waiting.push(contents);
                }
            }
        }
        return waiting.isEmpty() ? OptionalInt.of(count) : OptionalInt.empty();
    }
}
