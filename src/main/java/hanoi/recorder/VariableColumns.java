package hanoi.recorder;

import hanoi.recorder.child.protocol.MomentKind;
import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.instrument.TracedMethod;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.lines.Operand;
import hanoi.trace.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The variables of a trace table, and which of them a row fills in. */
record VariableColumns(RecordedDetail detail) {
    /** The variables of each method in the order the methods first run, and then the fields that change. */
    static List<String> of(RecordedDetail detail) {
        LineStore store = detail.store;
        Set<String> names = new LinkedHashSet<>();
        BitSet seen = new BitSet();
        for (int frame = 0; frame < store.method.size(); frame++) {
            if (!seen.get(store.method.get(frame))) {
                seen.set(store.method.get(frame));
                names.addAll(new VariableColumns(detail).localsOf(frame));
            }
        }
        boolean hasFields = !detail.lines.table().statics().isEmpty()
                || detail.lines.table().methods().stream().anyMatch(TracedMethod::hasThis);
        for (int row = 0; hasFields && row < store.momentOfRow.size(); row++) {
            int moment = store.momentOfRow.get(row);
            int since = row == 0 ? LineStore.NONE : store.momentOfRow.get(row - 1);
            // A field that only gets its first value does not change.
            if (store.changesObjects(since, moment)
                    && !detail.lines.methodOf(store.frame.get(moment)).isInitializer()) {
                names.addAll(
                        new VariableColumns(detail).changedFields(moment, names).keySet());
            }
        }
        return List.copyOf(names);
    }

    Map<String, Value> changesAt(RecordedMethod running, int moment) {
        LineStore store = detail.store;
        MomentKind kind = store.kindOf(moment);
        int since = store.rowBefore(moment);
        boolean changesObjects = store.changesObjects(since, moment);
        boolean starts = kind == MomentKind.ENTER || kind == MomentKind.START;
        Map<String, Value> changes = running.stored();
        if (starts || changesObjects) {
            running.variables().forEach((name, value) -> {
                if (starts || store.values.hasChanged(value, since, moment)) {
                    changes.put(name, value);
                }
            });
        }
        if (changesObjects) {
            changes.putAll(changedFields(moment, Set.of()));
        } else {
            addSetToTheSame(running, moment, changes);
        }
        if (!detail.lines.showsItsObject(running.frame())) {
            changes.remove("this");
        }
        if (!changes.isEmpty()) {
            changes.keySet().retainAll(detail.variableNames());
        }
        return changes;
    }

    /** {@code a[2] = 9} sets a, even where a[2] was 9 already. */
    private void addSetToTheSame(RecordedMethod running, int moment, Map<String, Value> changes) {
        for (Operand operand : detail.store.operandsOf(moment)) {
            SiteAction action = detail.lines.site(operand.site()).action();
            if (!operand.startsFrame() && (action == SiteAction.STORE_ELEMENT || action == SiteAction.STORE_FIELD)) {
                String name = detail.lines.statements().variableSetAt(operand.site());
                FieldNames names = detail.fieldNames.get();
                Value local = running.variables().get(name);
                Value field = local == null
                        ? names.valuesAt(running.frame(), moment).get(name.replaceFirst("^this\\.", ""))
                        : null;
                if (local != null) {
                    changes.put(name, local);
                } else if (field != null) {
                    changes.put(names.column(name.replaceFirst("^this\\.", "")), field);
                }
            }
        }
    }

    /** The fields that changed at this moment, keyed by column name. The columns in {@code known} are skipped. */
    private Map<String, Value> changedFields(int moment, Set<String> known) {
        LineStore store = detail.store;
        FieldNames names = detail.fieldNames.get();
        int frame = store.frame.get(moment);
        int since = store.rowBefore(moment);
        Map<String, Value> fields = names.valuesAt(frame, moment);
        fields.keySet().removeIf(field -> known.contains(names.column(field)));
        if (fields.isEmpty()) {
            return fields;
        }
        boolean isSameFrame = since != LineStore.NONE && store.firstMoment.get(frame) <= since;
        Map<String, Value> before = isSameFrame ? names.valuesAt(frame, since) : Map.of();
        Set<String> assigned = new HashSet<>();
        for (Operand operand : store.operandsOf(moment)) {
            LineSite site = detail.lines.site(operand.site());
            if (!operand.startsFrame() && site.action() == SiteAction.STORE_STATIC) {
                assigned.add(names.ofStatic(site.operand()));
            }
        }
        Map<String, Value> changed = new LinkedHashMap<>();
        fields.forEach((field, value) -> {
            boolean differs = before.containsKey(field) && !value.equals(before.get(field));
            if (assigned.contains(field) || differs || store.values.hasChanged(value, since, moment)) {
                changed.put(names.column(field), value);
            }
        });
        return changed;
    }

    /** Leaves out a {@code this} that is always the same object, and main's {@code args} unless it reads them. */
    private List<String> localsOf(int frame) {
        TracedMethod method = detail.lines.methodOf(frame);
        List<String> names = new ArrayList<>(
                method.locals().stream().map(TracedMethod.Local::name).toList());
        if (!detail.lines.showsItsObject(frame)) {
            names.remove("this");
        }
        if (method.name().equals("main")) {
            int index = detail.store.method.get(frame);
            names.removeIf(name -> method.parameters().contains(name)
                    && detail.lines.table().sites().stream()
                            .noneMatch(site ->
                                    site.method() == index && site.name().equals(name)));
        }
        return names;
    }
}
