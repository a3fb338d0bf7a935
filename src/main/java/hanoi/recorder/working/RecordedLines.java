package hanoi.recorder.working;

import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.instrument.LineTable;
import hanoi.recorder.instrument.TracedMethod;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.lines.Operand;
import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;

/** A run's stored lines together with the program that they refer to. Frames and moments are known by their numbers. */
public record RecordedLines(
        LineTable table,
        LineStore store,
        ProgramStatements statements,
        Set<Integer> methodsOfManyObjects,
        boolean quotesText) {
    private static final int MAX_ARGUMENT_LENGTH = 120;
    private static final int MAX_SHARED_LENGTH = 40;

    public static RecordedLines of(LineTable table, LineStore store, boolean quotesText) {
        Map<Integer, Integer> firstObject = new HashMap<>();
        Set<Integer> ofMany = new HashSet<>();
        for (int frame = 0; frame < store.method.size(); frame++) {
            int method = store.method.get(frame);

            if (!ofMany.contains(method) && table.methods().get(method).hasThis()) {
                int object = store.values
                        .slotsOf(frame, store.firstMoment.get(frame))
                        .applyAsInt(0);
                if (firstObject.computeIfAbsent(method, key -> object) != object) {
                    ofMany.add(method);
                }
            }
        }
        return new RecordedLines(table, store, new ProgramStatements(table), ofMany, quotesText);
    }

    public Memory memoryAt(int moment) {
        Memory stored = store.values.memoryAt(moment);
        return new Memory() {
            @Override
            public Optional<Contents> contentsOf(Value.Reference reference) {
                return stored.contentsOf(reference);
            }

            @Override
            public boolean quotesText() {
                return quotesText;
            }
        };
    }

    public LineSite site(int number) {
        return table.sites().get(number);
    }

    public TracedMethod methodOf(int frame) {
        return table.methods().get(store.method.get(frame));
    }

    /** Whether it matters which object this frame's method runs on, because the run uses more than one. */
    public boolean showsItsObject(int frame) {
        return methodsOfManyObjects.contains(store.method.get(frame));
    }

    /** A frame's variables that are in scope at a site. */
    public Map<String, Value> variablesOf(int frame, int moment, int site) {
        int instruction = site == LineStore.NONE ? 0 : site(site).instruction();
        IntUnaryOperator slots = store.values.slotsOf(frame, moment);
        Map<String, Value> variables = new LinkedHashMap<>();
        for (TracedMethod.Local local : methodOf(frame).locals()) {
            int code = slots.applyAsInt(local.slot());
            if (code != 0 && local.isInScopeAt(instruction)) {
                variables.put(local.name(), store.values.decode(code));
            }
        }
        return variables;
    }

    /** A frame as it was called, such as {@code sum([1, 2], 0)} or {@code Node(4).height()}. */
    public String written(int frame) {
        int start = store.firstMoment.get(frame);
        TracedMethod method = methodOf(frame);
        Memory memory = memoryAt(start);
        Map<String, Value> arguments = variablesOf(frame, start, LineStore.NONE);
        Value object = arguments.get("this");
        arguments.keySet().retainAll(method.parameters());
        String prefix = object != null && showsItsObject(frame) ? ValueText.label(object, memory) + "." : "";
        StringJoiner text = new StringJoiner(", ", prefix + method.name() + "(", ")");
        arguments.forEach((name, value) -> {
            String brief = ValueText.brief(value, memory, MAX_ARGUMENT_LENGTH);
            boolean isBulky = value instanceof Value.Reference
                    && (brief.startsWith("{") || brief.startsWith("[[") || brief.length() > MAX_SHARED_LENGTH);
            text.add(isBulky && callerHolds(frame, value) ? name : brief);
        });
        return text.toString();
    }

    /** A memo, a grid or a long array that is only handed on is written by its name. */
    private boolean callerHolds(int frame, Value value) {
        int caller = store.caller.get(frame);
        return caller != LineStore.NONE
                && variablesOf(caller, store.firstMoment.get(frame), store.callerSite.get(frame))
                        .containsValue(value);
    }

    /** What a frame returned, if it has done so by this moment. */
    Optional<Operand> returnOf(int frame, int moment) {
        int last = store.lastRowMoment.get(frame);
        if (last == LineStore.NONE || last > moment || !methodOf(frame).returnsValue()) {
            return Optional.empty();
        }
        return store.operandsOf(last).stream()
                .filter(operand ->
                        !operand.startsFrame() && site(operand.site()).action() == SiteAction.RETURN)
                .findFirst();
    }

    /** The value that an operand stored or returned, as it was in that row. */
    String textOf(Operand operand) {
        return ValueText.brief(store.values.decode(operand.code()), memoryAt(operand.moment()), ValueText.CELL_LENGTH);
    }
}
