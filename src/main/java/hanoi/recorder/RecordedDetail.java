package hanoi.recorder;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.LineLimit;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.working.FrameWorking;
import hanoi.recorder.working.RecordedLines;
import hanoi.source.syntax.IndexVariables;
import hanoi.text.Numbers;
import hanoi.trace.Bounds;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Memory;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Remark;
import hanoi.trace.Value;
import hanoi.trace.Working;
import hanoi.util.IntList;
import hanoi.util.Lazy;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** A recording's lines, placed between its steps. */
final class RecordedDetail implements Detail {
    final RecordedTrace trace;
    final RecordedLines lines;
    final LineStore store;
    final LineOutput output;
    final Lazy<FieldNames> fieldNames = new Lazy<>(() -> new FieldNames(this));
    final Lazy<IndexVariables> indexes = new Lazy<>(this::findIndexes);
    private final Lazy<List<String>> variableNames = new Lazy<>(() -> VariableColumns.of(this));
    /** From step 1, for as many steps as the detail covers. */
    private final IntList momentOfStep = new IntList();

    RecordedDetail(RecordedTrace trace, RecordedLines lines) {
        this.trace = trace;
        this.lines = lines;
        store = lines.store();
        output = new LineOutput(trace.recording, trace.index, store);
        int latest = 0;
        for (int step = 1; step <= trace.index.steps() && findMoment(step) != LineStore.NONE; step++) {
            latest = Math.max(latest, findMoment(step));
            momentOfStep.add(latest);
        }
    }

    private int findMoment(int step) {
        int item = trace.index.itemAt(step);
        if (trace.index.kindAt(step) == EventStore.SILENT_MOVE) {
            int moment = trace.index.silent.moment.get(item);
            if (moment == Protocol.NONE) {
                return momentOfStep.get(step - 2);
            }
            return moment < store.moments() ? moment : LineStore.NONE;
        }
        if (trace.index.kindAt(step) == EventStore.PIECE) {
            // More may have been added to the last piece after the detail ended.
            int prints = store.printPiece.size();
            int printed = prints == 0 ? 0 : store.printPiece.get(prints - 1);
            int known = store.limit().isEmpty() ? store.momentOfPiece.size() : printed;
            return item < known ? store.momentOfPiece.get(item) : LineStore.NONE;
        }
        if (item >= store.frameOfCall.size()) {
            return LineStore.NONE;
        }
        return trace.index.kindAt(step) == EventStore.ENTER ? enterOf(item) : store.returnOfCall.get(item);
    }

    private int enterOf(int call) {
        return store.firstMoment.get(store.frameOfCall.get(call));
    }

    @Override
    public BigInteger rows() {
        return BigInteger.valueOf(store.momentOfRow.size());
    }

    @Override
    public Moment row(BigInteger number) {
        Bounds.check("row", number, ONE, rows());
        int moment = store.momentOfRow.get(number.intValue() - 1);
        int step = momentOfStep.countUpTo(moment);
        return new RecordedMoment(
                this, moment, new Position(BigInteger.valueOf(step), number.intValue() - rowsUpTo(step)));
    }

    @Override
    public BigInteger rowsUpTo(Position position) {
        int step = position.step().intValue();
        if (step > momentOfStep.size()) {
            return rows();
        }
        return BigInteger.valueOf(Math.min((long) rowsUpTo(step) + position.line(), rowsBefore(step + 1)));
    }

    private int rowsUpTo(int step) {
        return step == 0 ? 0 : store.momentOfRow.countUpTo(momentOfStep.get(step - 1));
    }

    private int rowsBefore(int step) {
        return step > momentOfStep.size()
                ? store.momentOfRow.size()
                : store.momentOfRow.countUpTo(momentOfStep.get(step - 1) - 1);
    }

    @Override
    public Optional<Moment> at(Position position) {
        int moment = momentAt(position);
        return moment == LineStore.NONE ? Optional.empty() : Optional.of(new RecordedMoment(this, moment, position));
    }

    int momentAt(Position position) {
        if (position.step().signum() < 0 || position.step().compareTo(BigInteger.valueOf(momentOfStep.size())) > 0) {
            return LineStore.NONE;
        }
        int step = position.step().intValue();
        if (step > 0 && !position.isLine()) {
            return momentOfStep.get(step - 1);
        }
        long row = position.isLine() ? (long) rowsUpTo(step) + position.line() : rowsBefore(1);
        boolean hasEnded =
                !position.isLine() && momentOfStep.size() == 0 && store.limit().isPresent();
        return row == 0 || row > rowsBefore(step + 1) || hasEnded
                ? LineStore.NONE
                : store.momentOfRow.get((int) row - 1);
    }

    @Override
    public List<String> variableNames() {
        return variableNames.get();
    }

    @Override
    public Working workingOf(Call call, Position now) {
        int number = call.number().intValue();
        boolean hasReturned = call.finished() && now.step().compareTo(call.lastStep()) >= 0;
        String result = hasReturned ? Objects.requireNonNullElse(call.result(), "") : "";
        if (number == 0 || number >= store.frameOfCall.size()) {
            return new Working(call.written(), List.of(), "", "", result, false);
        }
        Working working = frameAt(number, now).working(output::printedIn);
        if (working.result().isEmpty()
                && hasReturned
                && (!result.isEmpty() || store.returnOfCall.get(number) == LineStore.NONE)) {
            // The call threw an exception, or line recording ended inside it.
            return new Working(working.written(), working.tests(), "", "", result, false);
        }
        return working;
    }

    @Override
    public List<Remark> remarksOn(Call call, Position now) {
        int number = call.number().intValue();
        return number == 0 || number >= store.frameOfCall.size()
                ? List.of()
                : frameAt(number, now).remarks();
    }

    private FrameWorking frameAt(int call, Position now) {
        int moment = momentAt(now);
        moment = moment == LineStore.NONE || now.equals(Position.of(trace.steps())) ? store.moments() - 1 : moment;
        return new FrameWorking(lines, store.frameOfCall.get(call), Math.max(moment, enterOf(call)));
    }

    /** Whether there is data to draw: an object other than main's {@code args}, or a string that is indexed. */
    @Override
    public boolean hasData() {
        boolean hasArgs = trace.recording.startName.equals("main");
        return store.values.objectCount() > (hasArgs ? 1 : 0)
                || (store.moments() > 0 && !indexes.get().isEmpty());
    }

    @Override
    public Set<String> linkedTypes() {
        return lines.table().linkedTypes();
    }

    @Override
    public Optional<String> whyItEnds() {
        Optional<LineLimit> limit = lines.table().methods().isEmpty() ? Optional.of(LineLimit.PROGRAM) : store.limit();
        return limit.map(cause -> switch (cause) {
            case LINES, CALLS -> endsAfter() + "That is the limit.";
            case DATA -> endsAfter() + "The program has more data than can be followed.";
            case THREADS -> endsAfter() + "A second thread starts there.";
            case PROGRAM ->
                "Lines and values are not recorded, because the program is too long, or sets fields by reflection.";
        });
    }

    private String endsAfter() {
        return "Lines and values are recorded only for the first " + Numbers.plural(rows(), "line") + ", up to step "
                + end() + ". ";
    }

    /** A call's parameters at a step, formatted like its arguments. Empty if line recording has ended by this step. */
    Optional<List<String>> parametersAt(Call call, int step) {
        int number = call.number().intValue();
        if (step < 1 || step > momentOfStep.size() || number >= store.frameOfCall.size()) {
            return Optional.empty();
        }
        int frame = store.frameOfCall.get(number);
        int start = enterOf(number);
        int now = momentOfStep.get(step - 1);
        Map<String, Value> passed = lines.variablesOf(frame, start, LineStore.NONE);
        Map<String, Value> current = lines.variablesOf(frame, now, LineStore.NONE);
        List<String> texts = new ArrayList<>();
        for (String name : call.method().parameters()) {
            Value value = current.get(name);
            boolean isSame =
                    value == null || (value.equals(passed.get(name)) && !store.values.hasChanged(value, start, now));
            texts.add(
                    isSame
                            ? call.arguments().get(texts.size())
                            : ValueText.asArgument(requireNonNull(value), lines.memoryAt(now)));
        }
        return Optional.of(texts);
    }

    /** Empty if the detail has ended before the call does. */
    Optional<Boolean> metDeadEnd(int call) {
        if (call >= store.frameOfCall.size() || store.returnOfCall.get(call) == LineStore.NONE) {
            return Optional.empty();
        }
        return Optional.of(new FrameWorking(lines, store.frameOfCall.get(call), store.returnOfCall.get(call))
                .metDeadEnd(trace.recording.methodOf(call).structure()));
    }

    /** The object that a call is made on, if the run has more than one. */
    Optional<String> objectOf(int call, BiFunction<Value, Memory, String> writer) {
        if (call >= store.frameOfCall.size() || !lines.showsItsObject(store.frameOfCall.get(call))) {
            return Optional.empty();
        }
        Value object = lines.variablesOf(store.frameOfCall.get(call), enterOf(call), LineStore.NONE)
                .get("this");
        return Optional.of(writer.apply(requireNonNull(object), lines.memoryAt(enterOf(call))));
    }

    private IndexVariables findIndexes() {
        return new IndexVariables(lines.table().methods().stream()
                .map(method -> method.parsed().get())
                .distinct()
                .toList());
    }
}
