package hanoi.draw.data;

import static java.util.Objects.requireNonNull;

import hanoi.draw.TextMeasurer;
import hanoi.trace.Contents;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Value;
import hanoi.util.ComputedList;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what to draw at a moment: each array, collection and structure that a variable reaches, once. */
final class FigureFinder {
    private static final int MAX_FIGURES = 10;
    private static final int OUTER_METHODS = 3;
    private static final int INNER_METHODS = 3;
    private static final int MAX_NESTING = 2;
    private static final int MAX_OPENED = 4;

    final List<Figure> figures = new ArrayList<>();
    int leftOut;

    private final Moment moment;
    private final Changes changes;
    private final double width;
    private final TextMeasurer measurer;
    private final Set<String> nodeTypes;
    private final LiveMethod running;
    /** The running method's variables and the fields. */
    private final Map<String, Value> visible = new LinkedHashMap<>();

    private final Set<Value> seen = new HashSet<>();
    private final List<Value.Reference> starts = new ArrayList<>();
    private final Map<Value.Reference, List<String>> labels = new HashMap<>();

    FigureFinder(Moment moment, Changes changes, Set<String> nodeTypes, double width, TextMeasurer measurer) {
        this.moment = moment;
        this.changes = changes;
        this.nodeTypes = nodeTypes;
        this.width = width;
        this.measurer = measurer;
        running = moment.running();
        visible.putAll(running.variables());
        boolean isOnNode = nodeIn(visible.get("this")) != null;
        moment.fields().forEach((name, value) -> {
            // The picture already shows where the running node's own links lead.
            if (!isOnNode
                    || !moment.contentsOf((Value.Reference) requireNonNull(visible.get("this")))
                            .orElseThrow()
                            .names()
                            .contains(name)) {
                visible.putIfAbsent(name, value);
            }
        });
    }

    /** Fields and the outer methods' data come first, so that a figure keeps its place while calls come and go. */
    void find() {
        moment.fields().forEach((name, value) -> {
            if (visible.containsValue(value)) {
                add(name, value, 0);
            }
        });
        List<LiveMethod> methods = moment.methods();
        for (int i = 0;
                i < methods.size();
                i = i + 1 == OUTER_METHODS ? Math.max(i + 1, methods.size() - INNER_METHODS) : i + 1) {
            LiveMethod method = methods.get(i);
            boolean isRunning = i == methods.size() - 1;
            method.variables().forEach((name, value) -> {
                boolean isArgs = name.equals("args")
                        || (method.name().equals("main") && method.arguments().containsKey(name));
                if (!isArgs && (isRunning || value instanceof Value.Reference)) {
                    String owner = method.isRecursiveCall() ? "call " + method.call() : method.name();
                    add(isRunning || method.depth() == 0 ? name : name + " in " + owner, value, 0);
                }
            });
        }
        addLinked();
    }

    private void addLinked() {
        Value.Reference current = null;
        for (Map.Entry<String, Value> variable : visible.entrySet()) {
            Value.Reference node = nodeIn(variable.getValue());
            if (node != null) {
                labels.computeIfAbsent(node, key -> new ArrayList<>()).add(variable.getKey());
                current = current == null && running.variables().containsKey(variable.getKey()) ? node : current;
                starts.add(node);
            }
        }
        if (!starts.isEmpty()) {
            String type = moment.contentsOf(starts.get(0)).orElseThrow().type();
            figures.add(
                    0,
                    new LinkedFigure(
                            type + " objects",
                            new LinkedNodes(starts, nodeTypes, changes),
                            labels,
                            current,
                            room(false)));
        }
    }

    private Value.@Nullable Reference nodeIn(@Nullable Value value) {
        return value instanceof Value.Reference reference
                        && moment.contentsOf(reference)
                                .filter(object -> nodeTypes.contains(object.type()))
                                .isPresent()
                ? reference
                : null;
    }

    private void add(String given, Value value, int nesting) {
        // Prefer the running method's name for this value, since the student is looking at that method.
        List<String> names = visible.keySet().stream()
                .filter(name -> value.equals(visible.get(name)))
                .toList();
        if (value instanceof Value.Plain plain) {
            if (plain.kind() == Value.Kind.STRING && nesting == 0 && isIndexed(List.of(given), 0)) {
                addLetters(given, plain.text(), List.of(given));
            }
            return;
        }
        Value.Reference reference = (Value.Reference) value;
        Contents contents = moment.contentsOf(reference).orElse(null);
        if (contents == null || !seen.add(value)) {
            return;
        }
        String name = names.isEmpty() ? given : String.join(", ", names);
        starts.addAll(LinkedNodes.nodesIn(value, nodeTypes, moment));
        if (nodeIn(value) != null) {
            return;
        }
        switch (contents.shape()) {
            case OBJECT -> addObject(name, reference, contents, nesting);
            case MAP -> addFigure(() -> new TableFigure(name, reference, changes, room(false)));
            case TEXT -> addText(name, reference, contents, names);
            case ARRAY, LIST, SET -> addElements(name, reference, contents, names, nesting);
        }
    }

    /** An object that holds arrays or collections is drawn as those. Any other is a table of its fields. */
    private void addObject(String name, Value.Reference reference, Contents object, int nesting) {
        boolean holdsData = object.values().stream().anyMatch(Value.Reference.class::isInstance);
        if (!holdsData && nesting == 0 && !object.values().isEmpty()) {
            addFigure(() -> new TableFigure(name, reference, changes, room(false)));
        }
        for (int i = 0; i < object.values().size() && nesting < MAX_NESTING; i++) {
            add(name + "." + object.names().get(i), object.values().get(i), nesting + 1);
        }
    }

    private void addText(String name, Value.Reference reference, Contents text, List<String> names) {
        if (text.values().get(0) instanceof Value.Plain plain
                && plain.kind() == Value.Kind.STRING
                && isIndexed(names, 0)) {
            addLetters(name, plain.text(), names);
        } else {
            String shown = ValueText.shortened(ValueText.label(reference, moment), 40);
            addFigure(() -> new RowFigure(
                    name,
                    new RowFigure.Cells(List.of(shown), 1, false, changes.in(reference)),
                    Pointers.NONE,
                    room(false)));
        }
    }

    private void addLetters(String name, String text, List<String> names) {
        List<String> letters = new ComputedList<>(
                text.length(),
                i -> CellStyle.textOf(new Value.Plain(Value.Kind.CHAR, text.substring(i, i + 1)), moment));
        addFigure(() -> new RowFigure(
                name, new RowFigure.Cells(letters, text.length(), true, new BitSet()), pointers(names, 0), room(true)));
    }

    private void addElements(
            String name, Value.Reference reference, Contents contents, List<String> names, int nesting) {
        List<Value> values = contents.values();
        boolean isGrid = !values.isEmpty()
                && values.stream()
                        .limit(50)
                        .allMatch(row -> row instanceof Value.Reference inner
                                && moment.contentsOf(inner)
                                        .filter(each -> each.shape() == Contents.Shape.ARRAY
                                                || each.shape() == Contents.Shape.LIST)
                                        .isPresent());
        if (isGrid) {
            addFigure(() -> new GridFigure(
                    name,
                    reference,
                    changes,
                    List.of(pointers(names, 0), pointers(names, 1)),
                    room(isIndexed(names, 0))));
            return;
        }
        List<String> texts = new ComputedList<>(values.size(), i -> CellStyle.textOf(values.get(i), moment));
        boolean numbered = contents.shape() != Contents.Shape.SET;
        addFigure(() -> new RowFigure(
                name,
                new RowFigure.Cells(texts, contents.size(), numbered, changes.in(reference)),
                pointers(names, 0),
                room(isIndexed(names, 0))));
        for (int i = 0; values.size() <= MAX_OPENED && i < values.size() && nesting < MAX_NESTING; i++) {
            if (values.get(i) instanceof Value.Reference inner
                    && moment.contentsOf(inner).orElseThrow().shape() == Contents.Shape.OBJECT) {
                add(name + "[" + i + "]", inner, nesting + 1);
            }
        }
    }

    private boolean isIndexed(List<String> names, int dimension) {
        return names.stream()
                .anyMatch(name -> !running.indexesOf(name, dimension).isEmpty());
    }

    /** The variables that index an array with any of these names, by their values. */
    private Pointers pointers(List<String> names, int dimension) {
        Set<String> indexes = names.stream()
                .flatMap(name -> running.indexesOf(name, dimension).stream())
                .collect(Collectors.toSet());
        Map<Integer, List<String>> pointers = new HashMap<>();
        visible.forEach((name, value) -> {
            if (indexes.contains(name) && value instanceof Value.Plain number && number.kind() == Value.Kind.INT) {
                pointers.computeIfAbsent(Integer.valueOf(number.text()), key -> new ArrayList<>())
                        .add(name);
            }
        });
        return new Pointers(pointers, running.variables().keySet());
    }

    private void addFigure(Supplier<Figure> figure) {
        if (figures.size() < MAX_FIGURES) {
            figures.add(figure.get());
        } else {
            leftOut++;
        }
    }

    private Room room(boolean hasIndexes) {
        return new Room(width, measurer, hasIndexes);
    }
}
