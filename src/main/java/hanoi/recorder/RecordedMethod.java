package hanoi.recorder;

import hanoi.recorder.child.protocol.MomentKind;
import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.instrument.EntryPoint;
import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.instrument.TracedMethod;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.lines.Operand;
import hanoi.recorder.working.FrameWorking;
import hanoi.recorder.working.LineNotes;
import hanoi.trace.LiveMethod;
import hanoi.trace.Memory;
import hanoi.trace.Note;
import hanoi.trace.SourceFile;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * One frame at one moment.
 *
 * @param callee the frame that it waits for, or {@link LineStore#NONE} if it is running
 */
record RecordedMethod(RecordedDetail detail, int frame, int moment, int callee) implements LiveMethod {
    private static final int MAX_ROWS_NOTED = 120;

    @Override
    public String name() {
        return method().name();
    }

    @Override
    public SourceFile file() {
        return method().file();
    }

    @Override
    public int line() {
        if (isWaiting()) {
            return site() == LineStore.NONE ? 0 : detail.lines.site(site()).line();
        }
        MomentKind kind = detail.store.kindOf(moment);
        return kind == MomentKind.ENTER || kind == MomentKind.START ? headerLine() : detail.store.lineOf(moment);
    }

    @Override
    public int headerLine() {
        return method().headerLine().get();
    }

    @Override
    public int depth() {
        return detail.store.depth.get(frame);
    }

    @Override
    public BigInteger call() {
        return BigInteger.valueOf(detail.store.call.get(frame));
    }

    @Override
    public boolean isRecursiveCall() {
        return detail.store.isRecursive.get(frame);
    }

    @Override
    public String written() {
        return Set.of("main", EntryPoint.START).contains(name()) && depth() == 0 ? name() : detail.lines.written(frame);
    }

    @Override
    public Map<String, String> arguments() {
        int start = detail.store.firstMoment.get(frame);
        Map<String, String> arguments = new LinkedHashMap<>();
        detail.lines
                .variablesOf(frame, start, LineStore.NONE)
                .forEach((name, value) ->
                        arguments.put(name, ValueText.asArgument(value, detail.lines.memoryAt(start))));
        arguments.remove("this");
        return arguments;
    }

    @Override
    public Map<String, Value> variables() {
        Map<String, Value> variables = detail.lines.variablesOf(frame, moment, site());
        if (!isWaiting()) {
            // A variable that this line set is shown even if its block ends with the line.
            stored().forEach(variables::putIfAbsent);
        }
        return variables;
    }

    /** The locals that this row set. */
    Map<String, Value> stored() {
        Map<String, Value> stored = new LinkedHashMap<>();
        for (Operand operand : detail.store.operandsOf(moment)) {
            LineSite site = detail.lines.site(operand.site());
            if (!operand.startsFrame() && site.action() == SiteAction.STORE) {
                stored.put(site.name(), detail.store.values.decode(operand.code()));
            }
        }
        return stored;
    }

    @Override
    public Optional<String> owed() {
        return isWaiting() ? new FrameWorking(detail.lines, frame, moment).owed(lastRowSoFar()) : Optional.empty();
    }

    @Override
    public List<Note> notes() {
        List<Note> notes = new ArrayList<>();
        int row = lastRowSoFar();
        for (int left = MAX_ROWS_NOTED; row != LineStore.NONE && left > 0; row = detail.store.above.get(row), left--) {
            notes.addAll(0, detail.store.lineOf(row) == 0 ? List.of() : new LineNotes(detail.lines, row).all());
        }
        int start = detail.store.firstMoment.get(frame);
        Memory atStart = detail.lines.memoryAt(start);
        // An array or an object may have changed since, so only plain arguments are noted at the header.
        List<Note> parameters = new ArrayList<>();
        detail.lines.variablesOf(frame, start, LineStore.NONE).forEach((name, value) -> {
            if (value instanceof Value.Plain) {
                parameters.add(new Note(Note.Kind.ASSIGNMENT, headerLine(), name, "", ValueText.label(value, atStart)));
            }
        });
        notes.addAll(0, parameters);
        return notes;
    }

    @Override
    public BigInteger lastRow() {
        return BigInteger.valueOf(detail.store.momentOfRow.countUpTo(detail.store.lastRowMoment.get(frame)));
    }

    @Override
    public Set<String> indexesOf(String variable, int dimension) {
        return detail.indexes.get().of(name(), variable, dimension);
    }

    private int lastRowSoFar() {
        if (!isWaiting()) {
            return detail.store.lastRowOf(frame, moment);
        }
        int before = detail.store.rowBefore(detail.store.firstMoment.get(callee));
        return before != LineStore.NONE && detail.store.frame.get(before) == frame
                ? before
                : detail.store.lastRowOf(frame, moment);
    }

    private boolean isWaiting() {
        return callee != LineStore.NONE;
    }

    private int site() {
        return isWaiting() ? detail.store.callerSite.get(callee) : detail.store.site.get(moment);
    }

    private TracedMethod method() {
        return detail.lines.methodOf(frame);
    }
}
