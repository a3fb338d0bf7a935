package hanoi.recorder.child.values;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import hanoi.values.Quoting;
import hanoi.values.ValueTree;
import hanoi.values.ValueWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Copies one of the program's values into a {@link ValueTree}. It never calls the program's own {@code toString}, which
 * could change the run. It keeps a stack of its own and stops at a limit, so a huge graph cannot crash the program.
 */
public final class TreeReader {
    private static final int MAX_ARGUMENT_LENGTH = 200;
    private static final int MAX_ARGUMENT_DEPTH = 2;
    private static final int MAX_NUMBER_LENGTH = 1000;
    private static final int MAX_LENGTH = 4_000_000;
    private static final int MAX_VALUES = 500_000;
    /** A set is sorted by the texts of its elements, so each set around it writes it once more. */
    private static final int MAX_NESTED_SETS = 500;

    private enum Purpose {
        ARGUMENT,
        PRINTING,
        COMPARING
    }

    /** An array, a collection or an object whose values are being read. */
    private record OpenPart(Object object, Contents contents, Iterator<?> values) {}

    private final Purpose purpose;
    private final List<Contents> parts = new ArrayList<>();
    private final Deque<OpenPart> open = new ArrayDeque<>();
    /** The objects of {@link #open}, so that a cycle ends. */
    private final Set<Object> inside = Collections.newSetFromMap(new IdentityHashMap<>(4));
    /** About how long the tree's text is. */
    private long length;

    private int count;
    private int openSets;
    private boolean isCut;

    private TreeReader(Purpose purpose) {
        this.purpose = purpose;
    }

    /** Enough of a value for one short line, such as {@code Node(4)}. */
    public static ValueTree argument(@Nullable Object value) {
        try {
            return new TreeReader(Purpose.ARGUMENT).read(value);
        } catch (RuntimeException changedByAnotherThread) {
            return ValueTree.ofText("…");
        }
    }

    /** The whole value, in its own order. */
    public static ValueTree forPrinting(@Nullable Object value) {
        return new TreeReader(Purpose.PRINTING).read(value);
    }

    /** The whole value, in an order that does not depend on how a set was filled or a class was declared. */
    public static ValueTree forComparing(@Nullable Object value) {
        return new TreeReader(Purpose.COMPARING).read(value);
    }

    private ValueTree read(@Nullable Object value) {
        Value root = begin(value);
        while (!open.isEmpty()) {
            OpenPart part = open.element();
            if (part.values().hasNext() && (!mayStopIn(part.contents()) || hasRoom(open.size() - 1))) {
                part.contents().values().add(begin(part.values().next()));
            } else {
                close(open.pop());
            }
        }
        return new ValueTree(root, parts, isCut && purpose != Purpose.ARGUMENT);
    }

    /** Whether reading may be cut short here. An object must have all its fields or none, and a map's key must have its value. */
    private static boolean mayStopIn(Contents contents) {
        if (contents.shape() == Contents.Shape.MAP) {
            return contents.values().size() % 2 == 0;
        }
        return contents.shape() != Contents.Shape.OBJECT;
    }

    private boolean hasRoom(int depth) {
        if (purpose == Purpose.ARGUMENT) {
            return length <= MAX_ARGUMENT_LENGTH && depth <= MAX_ARGUMENT_DEPTH;
        }
        isCut |= length > MAX_LENGTH || count > MAX_VALUES || openSets > MAX_NESTED_SETS;
        return !isCut;
    }

    /** Returns a plain value, or opens one that has parts and returns its reference. */
    private Value begin(@Nullable Object value) {
        count++;
        if (value == null) {
            return plain(Value.Kind.NULL, "null");
        }
        if (purpose != Purpose.ARGUMENT && inside.contains(value)) {
            return plain(Value.Kind.OTHER, purpose == Purpose.COMPARING ? "(a cycle)" : "…");
        }
        if (value instanceof Enum<?> constant) {
            return plain(Value.Kind.OTHER, constant.name());
        }
        if (value.getClass().isArray()) {
            return beginElements(value, Contents.Shape.ARRAY, "", Array.getLength(value), Elements.ofArray(value));
        }
        return ObjectTypes.isJdkClass(value.getClass()) ? beginJdkValue(value) : beginObject(value);
    }

    private Value beginJdkValue(Object value) {
        if (value instanceof CharSequence text) {
            return plain(Value.Kind.STRING, startOf(text));
        }
        if (ObjectTypes.isPlain(value.getClass())) {
            String text = value.toString();
            boolean isTooLong = purpose == Purpose.ARGUMENT && text.length() > MAX_NUMBER_LENGTH;
            return plain(kindOf(value), isTooLong ? ValueWriter.cutAt(text, MAX_ARGUMENT_LENGTH) : text);
        }
        if (value instanceof Collection<?> items) {
            Contents.Shape shape = value instanceof Set ? Contents.Shape.SET : Contents.Shape.LIST;
            return beginElements(value, shape, "", items.size(), items.iterator());
        }
        if (value instanceof Map<?, ?> map) {
            return beginElements(value, Contents.Shape.MAP, "", map.size(), Elements.ofEntries(map.entrySet()));
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return beginElements(value, Contents.Shape.MAP, ValueTree.ENTRY, 1, Elements.ofEntries(List.of(entry)));
        }
        if (purpose != Purpose.ARGUMENT && value instanceof Optional<?> optional && optional.isPresent()) {
            return beginElements(
                    value,
                    Contents.Shape.LIST,
                    ValueTree.OPTIONAL,
                    1,
                    List.of(optional.get()).iterator());
        }
        // A generic class may hold the program's objects, and its toString would call theirs.
        boolean isGeneric = value.getClass().getTypeParameters().length > 0 && !(value instanceof Optional);
        boolean isOnlyNamed = purpose == Purpose.ARGUMENT || isGeneric;
        return plain(Value.Kind.OTHER, isOnlyNamed ? ObjectTypes.nameOf(value.getClass()) : value.toString());
    }

    private static Value.Kind kindOf(Object plain) {
        if (plain instanceof Integer || plain instanceof Short || plain instanceof Byte) {
            return Value.Kind.INT;
        }
        return switch (plain.getClass().getName()) {
            case "java.lang.Long" -> Value.Kind.LONG;
            case "java.lang.Float" -> Value.Kind.FLOAT;
            case "java.lang.Double" -> Value.Kind.DOUBLE;
            case "java.lang.Boolean" -> Value.Kind.BOOLEAN;
            case "java.lang.Character" -> Value.Kind.CHAR;
            default -> Value.Kind.OTHER;
        };
    }

    private String startOf(CharSequence text) {
        if (purpose != Purpose.ARGUMENT) {
            isCut |= text.length() > MAX_LENGTH;
            return text.subSequence(0, Math.min(text.length(), MAX_LENGTH)).toString();
        }
        if (text.length() <= MAX_ARGUMENT_LENGTH) {
            return text.toString();
        }
        // With its quotation mark in front, a string of digits is not taken for a number.
        String quoted = "\"" + text.subSequence(0, MAX_ARGUMENT_LENGTH + 1);
        return ValueWriter.cutAt(quoted, MAX_ARGUMENT_LENGTH + 1).substring(1);
    }

    private Value plain(Value.Kind kind, String text) {
        length += text.length() + ", ".length();
        return new Value.Plain(kind, text);
    }

    private Value beginElements(Object object, Contents.Shape shape, String type, int size, Iterator<?> values) {
        return push(new OpenPart(object, new Contents(shape, type, List.of(), new ArrayList<>(), size), values));
    }

    private Value beginObject(Object object) {
        String type = ObjectTypes.nameOf(object.getClass());
        List<Field> fields = fieldsToRead(object.getClass());
        if (!hasRoom(open.size()) || (purpose == Purpose.ARGUMENT && fields.isEmpty())) {
            return plain(Value.Kind.OTHER, type);
        }
        List<String> names = new ArrayList<>();
        List<@Nullable Object> values = new ArrayList<>();
        for (Field field : fields) {
            // An argument is written without the names, and a run may have millions of arguments.
            if (purpose != Purpose.ARGUMENT) {
                names.add(field.getName());
            }
            try {
                values.add(field.get(object));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("Only accessible fields are listed.", e);
            }
        }
        Contents contents = new Contents(Contents.Shape.OBJECT, type, names, new ArrayList<>(), fields.size());
        return push(new OpenPart(object, contents, values.iterator()));
    }

    private List<Field> fieldsToRead(Class<?> type) {
        List<Field> plain = new ArrayList<>();
        List<Field> links = new ArrayList<>();
        for (Field field : ObjectTypes.fieldsOf(type)) {
            (ObjectTypes.isPlain(field.getType()) ? plain : links).add(field);
        }
        if (purpose == Purpose.ARGUMENT) {
            // Number and text fields usually say which object it is.
            return plain.isEmpty() ? links : plain;
        }
        if (purpose == Purpose.COMPARING) {
            // It must not matter whether a node declares its value or its link first.
            plain.addAll(links);
            return plain;
        }
        return ObjectTypes.fieldsOf(type);
    }

    private Value push(OpenPart part) {
        length += part.contents().type().length() + "[], ".length();
        open.push(part);
        inside.add(part.object());
        openSets += needsSorting(part.contents()) ? 1 : 0;
        parts.add(part.contents());
        return new Value.Reference(parts.size() - 1);
    }

    private void close(OpenPart part) {
        inside.remove(part.object());
        if (needsSorting(part.contents())) {
            openSets--;
            if (!isCut) {
                sort(part.contents());
            }
        }
    }

    private boolean needsSorting(Contents contents) {
        return purpose == Purpose.COMPARING
                && (contents.shape() == Contents.Shape.SET || contents.shape() == Contents.Shape.MAP);
    }

    /** Sorts a set's elements, or a map's entries, by their texts. */
    private void sort(Contents contents) {
        int step = contents.shape() == Contents.Shape.MAP ? 2 : 1;
        List<Value> values = contents.values();
        Map<String, List<Value>> byText = new TreeMap<>();
        for (int i = 0; i < values.size(); i += step) {
            List<Value> entry = values.subList(i, i + step);
            StringJoiner text = new StringJoiner("=");
            for (Value value : entry) {
                text.add(new ValueTree(value, parts, false).text(Quoting.JAVA));
            }
            // Two objects may look the same, and both count.
            List<Value> alike = byText.getOrDefault(text.toString(), new ArrayList<>());
            alike.addAll(entry);
            byText.put(text.toString(), alike);
        }
        values.clear();
        for (List<Value> alike : byText.values()) {
            values.addAll(alike);
        }
    }
}
