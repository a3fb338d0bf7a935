package hanoi.draw.stack;

import hanoi.draw.ColourRole;
import hanoi.draw.RoleColours;
import hanoi.trace.Call;
import hanoi.trace.Contents;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the box of a live frame says.
 *
 * @param tag in front of the heading, such as {@code #3}. It may be empty
 * @param heading the call as it was made, in pieces of one colour each
 * @param namedHeading the same with the names of its parameters
 * @param parametersAlone such as {@code d=2, to=B}. Empty if the running call is of another method, since the name is needed then
 * @param variables as they are now
 * @param states what it is doing, in full and then more briefly
 * @param waitingLine 0 if it is running, or the line is not to be shown
 * @param owed the expression that it has yet to work out
 */
record FrameText(
        String tag,
        List<Piece> heading,
        List<Piece> namedHeading,
        List<Piece> parametersAlone,
        List<Piece> variables,
        List<String> states,
        int waitingLine,
        Optional<String> owed,
        String description) {
    /** Text of one colour. {@code brief} replaces it where there is little room. */
    record Piece(String text, String brief, ColourRole colour) {
        Piece(String text, ColourRole colour) {
            this(text, text, colour);
        }
    }

    /** A variable's value as text, and whether that is the elements of an array or a list. */
    private record Shown(String text, boolean isList) {}

    private static final int MAX_VALUE_LENGTH = 30;
    private static final String SHORT_LIST = "[…]";
    private static final Set<Contents.Shape> LIST_SHAPES =
            Set.of(Contents.Shape.ARRAY, Contents.Shape.LIST, Contents.Shape.SET);

    /** What all the frames of one stack share. */
    record Context(
            Trace trace,
            Step step,
            Optional<Moment> moment,
            RoleColours colours,
            boolean hidesFuture,
            boolean hidesCallers) {}

    /** @param method empty where lines were not recorded */
    static FrameText ofCall(Frame frame, Optional<LiveMethod> method, boolean isRunning, Context context) {
        Call call = frame.call();
        Map<String, Shown> values = valuesOf(call, method, isRunning, context);
        boolean isHidden = context.hidesFuture() && !isRunning;
        boolean isInHelper = !isRunning && call.depth() == context.step().depth();
        int line = method.map(LiveMethod::line)
                .filter(any -> isInHelper || call.isMain())
                .orElse(frame.line());
        int waitingLine = isRunning || isHidden ? 0 : line;
        String spoken = isHidden || isInHelper ? "waiting" : context.step().stateOf(frame);
        Optional<String> owed =
                isRunning || isHidden || call.isMain() ? Optional.empty() : method.flatMap(LiveMethod::owed);
        Map<String, Shown> unnamed = new LinkedHashMap<>(values);
        boolean isAsPassed = isAsPassed(call, method, context);
        if (isAsPassed) {
            call.method().parameters().forEach(unnamed::remove);
        }
        // Main is 0, as in the dry run's column of callers.
        String number = isHidden && context.hidesCallers() && context.step().event() == Event.RETURN
                ? ""
                : call.number().toString();
        String written = isAsPassed ? named(call, context.trace()) : written(call, context.trace());
        // Swing calls a panel's paint method after main has ended.
        String outermost = method.map(LiveMethod::name)
                .filter(own -> own.startsWith("paint") && call.written().equals("main"))
                .orElse(call.written());
        String name = call.isMain() ? outermost : ("Call " + number).strip() + ": " + written;
        List<Piece> named =
                call.isMain() ? List.of(new Piece(outermost, ColourRole.TEXT)) : headingOf(call, isAsPassed, context);
        boolean canLoseItsName = isAsPassed
                && !call.isMain()
                && call.method().equals(context.step().running().call().method());
        return new FrameText(
                // A number of twenty digits would leave no room for the call. The tooltip has it.
                number.isEmpty() || number.length() > 7 ? "" : "#" + number,
                call.isMain() ? named : headingOf(call, false, context),
                named,
                canLoseItsName ? named.subList(1, named.size() - 1) : List.of(),
                piecesOf(values, context),
                isRunning ? List.of(spoken, resultOf(call, context.step())) : waitingAt(waitingLine),
                waitingLine,
                owed,
                name + ", " + spoken
                        + owed.map(expression -> ", owes " + expression).orElse("") + inWords(unnamed));
    }

    /** Empty unless the call returns a result at this step. */
    private static String resultOf(Call call, Step step) {
        return call.result() == null || step.event() != Event.RETURN ? "" : "= " + Call.visible(call.result());
    }

    /** With {@code a = […]} for each array or list. */
    List<Piece> briefVariables() {
        return variables.stream()
                .map(each -> new Piece(each.brief(), each.colour()))
                .toList();
    }

    /** A method that is not recursive, such as {@code swap}. */
    static FrameText ofHelper(LiveMethod method, boolean isRunning, Context context) {
        Map<String, Shown> values = valuesOf(method, context);
        int waitingLine = isRunning || context.hidesFuture() ? 0 : method.line();
        List<String> states = isRunning ? List.of("running") : waitingAt(waitingLine);
        List<Piece> heading = List.of(new Piece(method.name(), ColourRole.TEXT));
        return new FrameText(
                context.trace().calls().signum() > 0 ? "helper" : "",
                heading,
                heading,
                List.of(),
                piecesOf(values, context),
                states,
                waitingLine,
                Optional.empty(),
                method.name() + ", " + states.get(0) + inWords(values));
    }

    static String written(Call call, Trace trace) {
        return call.method().name() + "(" + String.join(", ", trace.argumentLabels(call)) + ")";
    }

    /** With the names of its parameters, but {@code a} and not {@code a=a} for an array that is labelled with its name. */
    static String named(Call call, Trace trace) {
        List<String> labels = trace.argumentLabels(call);
        return IntStream.range(0, labels.size())
                .mapToObj(i -> namedLabel(call, i, labels))
                .collect(Collectors.joining(", ", call.method().name() + "(", ")"));
    }

    private static String namedLabel(Call call, int label, List<String> labels) {
        String name = parameterOf(call, label, labels);
        return name.isEmpty() || name.equals(labels.get(label)) ? labels.get(label) : name + "=" + labels.get(label);
    }

    /** The labels may start with one for {@code this}, which has no parameter. */
    private static String parameterOf(Call call, int label, List<String> labels) {
        int index = label - (labels.size() - call.arguments().size());
        return index < 0 ? "" : call.method().parameters().get(index);
    }

    private static List<Piece> headingOf(Call call, boolean withNames, Context context) {
        List<String> labels = context.trace().argumentLabels(call);
        List<Piece> pieces = new ArrayList<>(List.of(new Piece(call.method().name() + "(", ColourRole.TEXT)));
        for (int i = 0; i < labels.size(); i++) {
            pieces.add(new Piece(
                    withNames ? namedLabel(call, i, labels) : labels.get(i),
                    context.colours().of(parameterOf(call, i, labels), ColourRole.TEXT)));
            pieces.add(new Piece(i + 1 < labels.size() ? ", " : "", ColourRole.TEXT));
        }
        pieces.add(new Piece(")", ColourRole.TEXT));
        return pieces;
    }

    /**
     * The variables to show in a frame. Main's are shown only while it runs. An array that the heading names is
     * omitted, since the data picture shows it.
     */
    private static Map<String, Shown> valuesOf(
            Call call, Optional<LiveMethod> method, boolean isRunning, Context context) {
        Map<String, Shown> values = new LinkedHashMap<>();
        if (method.isPresent() && (!call.isMain() || isRunning)) {
            values.putAll(valuesOf(method.get(), context));
        } else if (!call.isMain()) {
            List<String> now = context.trace().parametersAt(call, context.step());
            IntStream.range(0, now.size())
                    .forEach(i -> values.put(
                            call.method().parameters().get(i),
                            new Shown(Call.visible(now.get(i)), now.get(i).startsWith("["))));
        }
        List<String> labels = call.isMain() ? List.of() : context.trace().argumentLabels(call);
        for (int i = 0; i < labels.size(); i++) {
            String name = parameterOf(call, i, labels);
            if (name.equals(labels.get(i))
                    && method.isPresent()
                    && method.get().variables().get(name) instanceof Value.Reference) {
                values.remove(name);
            }
        }
        if (call.isMain()
                && method.isPresent()
                && context.step().event() == Event.START
                && context.moment().orElseThrow().position().line() == 0) {
            // Before the first call, a Scanner and its like would only distract.
            method.get().variables().forEach((name, value) -> {
                if (!(value instanceof Value.Plain plain && plain.kind() != Value.Kind.OTHER)) {
                    values.remove(name);
                }
            });
        }
        return values;
    }

    private static Map<String, Shown> valuesOf(LiveMethod method, Context context) {
        Map<String, Shown> values = new LinkedHashMap<>();
        Moment moment = context.moment().orElseThrow();
        method.variables()
                .forEach((name, value) -> values.put(
                        name,
                        new Shown(
                                ValueText.shortened(ValueText.label(value, moment), MAX_VALUE_LENGTH),
                                isList(value, moment))));
        values.remove("this");
        return values;
    }

    /**
     * Whether the parameters still have the values that were passed, as in {@code halve(k=12)}. An array that is
     * labelled with its name always counts as unchanged.
     */
    private static boolean isAsPassed(Call call, Optional<LiveMethod> method, Context context) {
        if (call.isMain() || method.isEmpty()) {
            return call.isMain()
                    || context.trace().parametersAt(call, context.step()).equals(call.arguments());
        }
        List<String> labels = context.trace().argumentLabels(call);
        Map<String, Value> now = method.get().variables();
        return method.get().arguments().entrySet().stream().allMatch(passed -> {
            Value value = now.get(passed.getKey());
            return value == null
                    || (value instanceof Value.Reference && labels.contains(passed.getKey()))
                    || ValueText.asArgument(value, context.moment().orElseThrow())
                            .equals(passed.getValue());
        });
    }

    private static List<String> waitingAt(int line) {
        return line == 0 ? List.of("waiting") : List.of("waits at line " + line, "line " + line);
    }

    private static boolean isList(Value value, Moment moment) {
        return value instanceof Value.Reference reference
                && moment.contentsOf(reference)
                        .map(Contents::shape)
                        .filter(LIST_SHAPES::contains)
                        .isPresent();
    }

    private static List<Piece> piecesOf(Map<String, Shown> values, Context context) {
        List<Piece> pieces = new ArrayList<>();
        values.forEach((name, value) -> {
            boolean isWorthShortening = value.isList() && value.text().length() > SHORT_LIST.length() + 1;
            pieces.add(new Piece(
                    name + " = " + value.text(),
                    name + " = " + (isWorthShortening ? SHORT_LIST : value.text()),
                    context.colours().of(name, ColourRole.MUTED)));
        });
        return pieces;
    }

    private static String inWords(Map<String, Shown> values) {
        return values.entrySet().stream()
                .map(each -> "; " + each.getKey() + " = " + each.getValue().text())
                .collect(Collectors.joining());
    }
}
