package hanoi.recorder.lines;

import hanoi.recorder.child.protocol.LineProtocol;
import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.util.ComputedList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The values that a run's variables and objects have had. */
public final class ValueStore {
    private static final List<Value.Kind> KINDS_BY_LETTER = List.of(
            Value.Kind.INT, Value.Kind.LONG, Value.Kind.FLOAT, Value.Kind.DOUBLE, Value.Kind.STRING, Value.Kind.OTHER);
    private static final List<Value> SMALL_INTS =
            IntStream.range(0, 1024).mapToObj(ValueStore::intOf).toList();
    private static final int MAX_SEARCH_DEPTH = 3;
    private static final int MAX_CELLS_SEARCHED = 300;

    private record ObjectType(Contents.Shape shape, String name, List<String> fields, boolean holdsReferences) {}

    final List<String> texts = new ArrayList<>();
    final CellHistory objects = new CellHistory();
    final CellHistory frames = new CellHistory();
    private final List<ObjectType> types = new ArrayList<>();
    private final Map<String, ObjectType> typesByText = new HashMap<>();

    ValueStore() {
        addObject("OBJECT static");
    }

    void addObject(String description) {
        objects.addObject();
        types.add(typesByText.computeIfAbsent(description, text -> {
            List<String> words = List.of(text.split(" ", -1));
            Contents.Shape shape = Contents.Shape.valueOf(words.get(0));
            return new ObjectType(
                    shape,
                    words.get(1),
                    words.subList(2, words.size()),
                    !words.get(1).matches("[a-z]+\\[]"));
        }));
    }

    /** The value that a code stands for. A code of 0 is a variable that has no value yet. */
    public Value decode(int code) {
        int number = code >> LineProtocol.TAG_BITS;
        return switch (code & ((1 << LineProtocol.TAG_BITS) - 1)) {
            case LineProtocol.INT -> number >= 0 && number < SMALL_INTS.size() ? SMALL_INTS.get(number) : intOf(number);
            case LineProtocol.LONG -> new Value.Plain(Value.Kind.LONG, Integer.toString(number));
            case LineProtocol.CHAR -> new Value.Plain(Value.Kind.CHAR, String.valueOf((char) number));
            case LineProtocol.BOOLEAN -> new Value.Plain(Value.Kind.BOOLEAN, String.valueOf(number != 0));
            case LineProtocol.NULL -> new Value.Plain(Value.Kind.NULL, "null");
            case LineProtocol.REFERENCE -> new Value.Reference(number);
            case LineProtocol.WRITTEN -> {
                String text = texts.get(number);
                yield new Value.Plain(
                        KINDS_BY_LETTER.get(LineProtocol.KIND_LETTERS.indexOf(text.charAt(0))), text.substring(1));
            }
            default -> new Value.Plain(Value.Kind.OTHER, Trace.UNKNOWN);
        };
    }

    private static Value intOf(int number) {
        return new Value.Plain(Value.Kind.INT, Integer.toString(number));
    }

    public Memory memoryAt(int moment) {
        return reference -> contentsOf(reference.id(), moment);
    }

    /** Gives the code in each slot of a frame. */
    public IntUnaryOperator slotsOf(int frame, int moment) {
        return frames.at(frame, moment)::get;
    }

    /** Gives the code of each static field. */
    public IntUnaryOperator staticsAt(int moment) {
        return objects.at(LineProtocol.STATICS, moment)::get;
    }

    /** How many arrays, collections and objects the run has used. */
    public int objectCount() {
        return types.size() - 1;
    }

    /** Whether an object that existed at one moment, or one that it holds, has changed by a later one. */
    public boolean hasChanged(Value value, int since, int moment) {
        return hasChanged(value, since, moment, 1);
    }

    private boolean hasChanged(Value value, int since, int moment, int depth) {
        if (!(value instanceof Value.Reference object)) {
            return false;
        }
        int before = objects.changesUpTo(object.id(), since);
        if (before != objects.changesUpTo(object.id(), moment)) {
            return before > 0;
        }
        if (depth == MAX_SEARCH_DEPTH || !types.get(object.id()).holdsReferences()) {
            return false;
        }
        List<Value> inside =
                contentsOf(object.id(), moment).map(Contents::values).orElse(List.of());
        for (int i = 0; i < Math.min(inside.size(), MAX_CELLS_SEARCHED); i++) {
            if (hasChanged(inside.get(i), since, moment, depth + 1)) {
                return true;
            }
        }
        return false;
    }

    private Optional<Contents> contentsOf(int object, int moment) {
        if (object <= LineProtocol.STATICS || object >= types.size() || objects.changesUpTo(object, moment) == 0) {
            return Optional.empty();
        }
        ObjectType type = types.get(object);
        CellHistory.Cells cells = objects.at(object, moment);
        long count = type.shape() == Contents.Shape.MAP ? 2L * cells.size : cells.size;
        List<Value> values =
                new ComputedList<>((int) Math.min(LineProtocol.MAX_CELLS, count), i -> decode(cells.get(i)));
        return Optional.of(new Contents(type.shape(), type.name(), type.fields(), values, cells.size));
    }
}
