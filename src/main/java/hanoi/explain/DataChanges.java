package hanoi.explain;

import hanoi.trace.Call;
import hanoi.trace.Contents;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a part of a run does to arrays, lists and objects. */
final class DataChanges {
    private static final int MAX_VALUE_LENGTH = 90;
    private static final int MAX_CELLS_TOLD = 4;
    private static final int MAX_DIMENSIONS = 3;

    private DataChanges() {}

    /** Of what the call was given, and of the fields. */
    static List<Level.Changed> between(Trace trace, Call call, BigInteger from, BigInteger to) {
        Detail detail = trace.detail().filter(Detail::hasData).orElse(null);
        Moment start =
                detail == null ? null : detail.at(Position.of(call.firstStep())).orElse(null);
        Moment before = detail == null ? null : detail.at(Position.of(from)).orElse(null);
        Moment after = detail == null ? null : detail.at(Position.of(to)).orElse(null);
        if (start == null || before == null || after == null) {
            return List.of();
        }
        Map<String, Value> shared = new LinkedHashMap<>(start.running().variables());
        start.fields().forEach((name, value) -> {
            if (!shared.containsValue(value) && value.equals(after.fields().get(name))) {
                shared.putIfAbsent(name, value);
            }
        });
        List<Level.Changed> changes = new ArrayList<>();
        shared.forEach((name, value) -> {
            if (value instanceof Value.Reference reference
                    && before.contentsOf(reference).isPresent()) {
                addChanges(name, value, before, value, after, changes);
            }
        });
        return changes;
    }

    /** A grid, or an array that is too long to show whole, is told by its cells that changed if they are few. */
    private static void addChanges(
            String name, Value old, Moment before, Value now, Moment after, List<Level.Changed> changes) {
        String from = ValueText.brief(old, before, ValueText.CELL_LENGTH);
        String to = ValueText.brief(now, after, ValueText.CELL_LENGTH);
        List<Value> oldCells = cellsOf(old, before);
        List<Value> cells = cellsOf(now, after);
        boolean isGrid = from.startsWith("[[") || name.contains("[");
        if ((isGrid || Math.max(from.length(), to.length()) > MAX_VALUE_LENGTH)
                && !cells.isEmpty()
                && cells.size() == oldCells.size()
                && name.chars().filter(c -> c == '[').count() < MAX_DIMENSIONS) {
            List<Level.Changed> inside = new ArrayList<>();
            for (int i = 0; i < cells.size() && inside.size() <= MAX_CELLS_TOLD; i++) {
                addChanges(name + "[" + i + "]", oldCells.get(i), before, cells.get(i), after, inside);
            }
            if (inside.size() <= MAX_CELLS_TOLD) {
                changes.addAll(inside);
                return;
            }
        } else if (from.equals(to)) {
            return;
        }
        changes.add(new Level.Changed(
                name, ValueText.brief(old, before, MAX_VALUE_LENGTH), ValueText.brief(now, after, MAX_VALUE_LENGTH)));
    }

    private static List<Value> cellsOf(Value value, Moment moment) {
        return value instanceof Value.Reference reference
                ? moment.contentsOf(reference)
                        .filter(its -> its.shape() == Contents.Shape.ARRAY)
                        .map(Contents::values)
                        .orElse(List.of())
                : List.of();
    }

    /** The arrays that a call was given, by their names, as it leaves them. */
    static Map<String, String> givenAfter(Trace trace, Call call) {
        Detail detail = trace.detail().filter(Detail::hasData).orElse(null);
        Moment start =
                detail == null ? null : detail.at(Position.of(call.firstStep())).orElse(null);
        Moment end =
                detail == null ? null : detail.at(Position.of(call.lastStep())).orElse(null);
        Map<String, String> texts = new LinkedHashMap<>();
        if (start != null && end != null) {
            start.running().variables().forEach((name, value) -> {
                if (!cellsOf(value, end).isEmpty()) {
                    texts.put(name, ValueText.brief(value, end, ValueText.CELL_LENGTH));
                }
            });
        }
        return texts;
    }

    /** The short arrays that a call was given, each as a change to itself. For a call that changes nothing. */
    static List<Level.Changed> keptBy(Trace trace, Call call) {
        return givenAfter(trace, call).entrySet().stream()
                .filter(array -> array.getValue().length() <= MAX_VALUE_LENGTH
                        && !array.getValue().contains("…"))
                .map(array -> new Level.Changed(array.getKey(), array.getValue(), array.getValue()))
                .toList();
    }
}
