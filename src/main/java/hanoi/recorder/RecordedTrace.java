package hanoi.recorder;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.working.RecordedLines;
import hanoi.source.SourceLine;
import hanoi.text.Numbers;
import hanoi.trace.Bounds;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Method;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Program;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import hanoi.util.ComputedList;
import hanoi.util.Lazy;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recording as a trace. Steps, calls and frames are made when they are asked for. */
final class RecordedTrace implements Trace {
    private static final int MANY_PARTS = 1000;

    /** A loop can print a million lines in one call, and the views ask for them at every step. */
    private final Map<BigInteger, int[]> longParts = new ConcurrentHashMap<>();

    final Recording recording;
    private final EventStore store;
    final StepIndex index;
    final RecordedOutput output;
    private final Method main;
    private final Lazy<Program> program = new Lazy<>(this::describeProgram);

    private final Lazy<Optional<RecordedDetail>> detail = new Lazy<>(this::readDetail);
    private final RepeatedCalls repeats;

    private final ArgumentLabels labels;
    private final boolean quotesText;

    /** Makes a trace. A run with moves writes strings and chars without quotes, since peg names read better as they are printed. */
    static RecordedTrace of(Recording recording, StepIndex index) {
        return new RecordedTrace(recording, index, index.stepOfMove.size() == 0);
    }

    RecordedTrace(Recording recording, StepIndex index, boolean quotesText) {
        this.quotesText = quotesText;
        labels = new ArgumentLabels(recording, quotesText, index.stepOfMove.size() > 0);
        repeats = new RepeatedCalls(recording);
        this.recording = recording;
        this.index = index;
        store = recording.store;
        output = new RecordedOutput(recording, index);
        main = new Method(recording.startName, recording.start.file(), List.of(), false);
    }

    private Optional<RecordedDetail> readDetail() {
        return recording
                .program
                .lines()
                .map(table -> new RecordedDetail(this, RecordedLines.of(table, store.lines, quotesText)));
    }

    List<Frame> stackOf(int running, SourceLine place) {
        return new RecordedStack(recording, running, place, call -> call(big(call)));
    }

    private Program describeProgram() {
        BitSet called = new BitSet();
        IntStream.rangeClosed(1, store.calls()).forEach(call -> called.set(store.method.get(call)));
        List<Variable> changing = IntStream.range(0, recording.program.fields().size())
                .filter(field ->
                        store.histories.containsKey(field) && store.histories.get(field).flags == Protocol.IN_RECURSION)
                .mapToObj(field ->
                        recording.program.fields().get(field).variable().get())
                .toList();
        List<Method> methods = new ArrayList<>();
        called.stream()
                .forEach(id -> methods.add(recording.program.methods().get(id).method()));
        return new Program(methods, recording.program.variables().get(), changing, "");
    }

    @Override
    public Program program() {
        return program.get();
    }

    @Override
    public BigInteger steps() {
        return big(index.steps());
    }

    @Override
    public Step stepAt(BigInteger number) {
        int step = checked(number);
        Event event = index.eventAt(step);
        List<Frame> stack = stackOf(index.runningAt(step), RecordedStack.placeAt(step, recording, index));
        boolean prints = event == Event.MOVE || event == Event.PRINT;
        String text = prints ? output.printedAt(step).text() : "";
        BigInteger lines = big(output.linesAt(step));
        return new Step(number, event, stack, big(index.callsAt(step)), big(index.movesAt(step)), lines, text);
    }

    @Override
    public Call call(BigInteger number) {
        Bounds.check("call", number, ZERO, big(store.calls()));
        int call = number.intValue();
        int first = index.firstStep[call];
        int last = index.lastStep[call];
        int result = store.result.get(call);
        return new Call(
                number,
                big(store.caller.get(call)),
                store.depth.get(call),
                call == 0 ? main : recording.methodOf(call).method(),
                call == 0 ? List.of() : recording.arguments(call, quotesText),
                big(first),
                big(last),
                big(index.callsAt(last) - call),
                big(index.movesAt(last) - index.movesAt(first)),
                store.greatestDepth.get(call),
                result == Protocol.NONE ? null : Recording.spelled(store.texts.get(result), quotesText),
                call == 0 ? recording.ending().isComplete() : store.finished.get(call));
    }

    @Override
    public List<Part> partsOf(Call call) {
        int[] steps = stepsOfParts(call);
        return new ComputedList<>(
                steps.length,
                part -> index.kindAt(steps[part]) == EventStore.ENTER
                        ? call(big(index.runningAt(steps[part])))
                        : output.printedAt(steps[part]));
    }

    private int[] stepsOfParts(Call call) {
        int[] known = longParts.get(call.number());
        if (known != null) {
            return known;
        }
        IntStream.Builder found = IntStream.builder();
        int end = call.lastStep().intValue() - (call.finished() && !call.isMain() ? 1 : 0);
        for (int step = call.firstStep().intValue() + 1; step <= end; step++) {
            found.add(step);
            step = index.kindAt(step) == EventStore.ENTER ? index.lastStep[index.runningAt(step)] : step;
        }
        int[] steps = found.build().toArray();
        if (steps.length >= MANY_PARTS) {
            longParts.put(call.number(), steps);
        }
        return steps;
    }

    @Override
    public BigInteger stepOfMove(BigInteger move) {

        Bounds.check("move", move, ONE, big(index.stepOfMove.size()));
        return big(index.stepOfMove.get(move.intValue() - 1));
    }

    @Override
    public Printed line(BigInteger number) {
        return output.line(number, index.steps());
    }

    @Override
    public String lineAt(BigInteger number, Step step) {
        return output.line(number, step.number().intValue()).text();
    }

    @Override
    public String wholeLine(BigInteger number) {
        return output.wholeLine(number);
    }

    @Override
    public Optional<IntUnaryOperator> storedDepths() {
        return Optional.of(step -> store.depth.get(index.runningAt(step)));
    }

    @Override
    public Optional<String> valueOf(Variable variable, Step step) {
        if (variable.isField()) {
            List<InstrumentedProgram.WatchedField> fields = recording.program.fields();
            for (int field = 0; field < fields.size(); field++) {
                if (fields.get(field).variable().get().equals(variable)) {
                    return valueOfField(field, step.number().intValue());
                }
            }
            return Optional.empty();
        }
        Call running = step.running().call();
        int parameter = running.method().name().equals(variable.method())
                ? running.method().parameters().indexOf(variable.name())
                : -1;
        return parameter < 0
                ? Optional.empty()
                : Optional.of(parametersAt(running, step).get(parameter));
    }

    @Override
    public Optional<Detail> detail() {
        return detail.get().map(Detail.class::cast);
    }

    @Override
    public List<String> parametersAt(Call call, Step step) {
        int number = call.number().intValue();
        Set<Integer> steady =
                number == 0 ? Set.of() : recording.methodOf(number).steadyParameters();
        boolean isStart = step.event() == Event.ENTER && step.number().equals(call.firstStep());
        if (isStart || steady.size() == call.arguments().size()) {
            return call.arguments();
        }
        Optional<List<String>> recorded = detail.get()
                .flatMap(found -> found.parametersAt(call, step.number().intValue()));
        return recorded.orElseGet(() -> IntStream.range(0, call.arguments().size())
                .mapToObj(i -> steady.contains(i) ? call.arguments().get(i) : UNKNOWN)
                .toList());
    }

    @Override
    public CallKind kindOf(Call call) {
        if (call.innerCalls().signum() > 0) {
            return CallKind.RECURSIVE;
        }
        int number = call.number().intValue();
        if (!call.isBaseCase() || store.threw.get(number)) {
            return CallKind.UNKNOWN;
        }
        if (repeats.isRemembered(number)) {
            return CallKind.REMEMBERED;
        }
        if (recording.methodOf(number).structure().hasDeadEnds()) {
            Optional<Boolean> isDeadEnd = detail.get().flatMap(found -> found.metDeadEnd(number));
            if (isDeadEnd.orElse(true)) {
                return isDeadEnd.isPresent() ? CallKind.DEAD_END : CallKind.UNKNOWN;
            }
        }
        return CallKind.BASE_CASE;
    }

    @Override
    public Optional<BigInteger> repeatOf(Call call) {
        int first = repeats.repeatOf(call.number().intValue());
        return first == 0 ? Optional.empty() : Optional.of(big(first));
    }

    @Override
    public BigInteger repeatsAmong(BigInteger calls) {
        return big(repeats.repeatsAmong(calls.intValue()));
    }

    @Override
    public List<String> argumentLabels(Call call) {
        return labelsOf(call, false);
    }

    @Override
    public List<String> changingLabels(Call call) {
        return labelsOf(call, true);
    }

    private List<String> labelsOf(Call call, boolean showsChanges) {
        if (call.isMain()) {
            return List.of();
        }
        Optional<String> object =
                detail.get().flatMap(found -> found.objectOf(call.number().intValue(), ValueText::label));
        return Stream.concat(object.map(text -> "this=" + text).stream(), labels.of(call, showsChanges).stream())
                .toList();
    }

    /**
     * The object that a call is made on. Empty in a run without quotes, so that the columns of CSV files and old
     * worksheets do not change.
     */
    @Override
    public Optional<String> objectOf(Call call) {
        return detail.get()
                .filter(any -> quotesText && !call.isMain())
                .flatMap(found -> found.objectOf(call.number().intValue(), ValueText::labelWithNames));
    }

    @Override
    public BigInteger rememberedAmong(BigInteger calls) {
        return big(repeats.rememberedAmong(calls.intValue()));
    }

    @Override
    public Trace withBareText() {
        return quotesText ? new RecordedTrace(recording, index, false) : this;
    }

    @Override
    public String nameOfCaller(Call call) {
        return call.depth() == 1
                ? recording.site(store.callSite.get(call.number().intValue())).method()
                : Trace.super.nameOfCaller(call);
    }

    @Override
    public String inputIn(BigInteger line) {
        Bounds.check("line", line, ONE, big(index.firstPieceOfLine.size()));
        return output.inputIn(line);
    }

    @Override
    public Optional<String> whyItEnds() {
        return recording
                .ending()
                .unrecorded()
                .map(rest -> "The run is too long to record. You can step through its first "
                        + Numbers.plural(steps(), "step") + ", which make " + Numbers.plural(calls(), "call") + ".");
    }

    private Optional<String> valueOfField(int field, int step) {
        EventStore.FieldHistory history = store.histories.getOrDefault(field, new EventStore.FieldHistory());
        // Step 0 is just before the first call, when main has set things up.
        int event = step == 0 && index.steps() > 0 && index.kindAt(1) == EventStore.ENTER
                ? index.event.get(1)
                : index.event.get(step);
        int changes = history.events.countUpTo(event);
        if ((history.flags & Protocol.SHARED) != 0) {
            return Optional.empty();
        }
        if (changes == 0) {
            return Optional.of(
                    ValueText.asArgument(recording.program.fields().get(field).initialValue(), quotesText));
        }
        return Optional.of(Recording.spelled(store.texts.get(history.values.get(changes - 1)), quotesText));
    }

    private int checked(BigInteger step) {
        Bounds.check("step", step, ZERO, steps());
        return step.intValue();
    }

    private static BigInteger big(int number) {
        return BigInteger.valueOf(number);
    }
}
