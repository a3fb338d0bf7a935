package hanoi.recorder.child.values;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value in full. It never calls the program's own {@code toString}. It keeps a stack of its own and stops at a
 * limit, so that a long list or a huge graph cannot crash the program that made it.
 */
public final class WholeValue {
    public static final int MAX_LENGTH = 4_000_000;
    /** Ends the text of a value that is past the limit. */
    public static final String CUT = "… (too large)";

    /** Sets within sets are sorted by recursion, which must not fill the stack. */
    private static final int MAX_SORTED_DEPTH = 500;

    public enum Style {
        /** As {@code println} writes it: {@code [a, b]}. */
        PRINTED,
        /** With Java's quotation marks: {@code ["a", "b"]}. */
        QUOTED,
        /** Quoted, and in an order that does not depend on how a set was filled or a class was declared. */
        COMPARED
    }

    /** A value whose parts are being written. */
    private static final class Open {
        final Object value;
        final Iterator<?> parts;
        final String between;
        final String end;
        boolean hasParts;

        Open(Object value, Iterator<?> parts, String between, String end) {
            this.value = value;
            this.parts = parts;
            this.between = between;
            this.end = end;
        }
    }

    private final Style style;
    private final StringBuilder text = new StringBuilder();
    /** The objects that are being written, so that a cycle ends. */
    private final Set<Object> inside = Collections.newSetFromMap(new IdentityHashMap<>());

    private int sortedDepth;
    private boolean isCut;

    private WholeValue(Style style) {
        this.style = style;
    }

    public static String of(@Nullable Object value, Style style) {
        WholeValue writer = new WholeValue(style);
        writer.write(value);
        return writer.text + (writer.isCut ? CUT : "");
    }

    private void write(@Nullable Object value) {
        Deque<Open> stack = new ArrayDeque<>();
        begin(value, stack);
        while (!stack.isEmpty() && !isPastLimit()) {
            Open top = stack.element();
            if (top.parts.hasNext()) {
                text.append(top.hasParts ? top.between : "");
                top.hasParts = true;
                begin(top.parts.next(), stack);
            } else {
                text.append(top.end);
                inside.remove(stack.pop().value);
            }
        }
    }

    private boolean isPastLimit() {
        isCut |= text.length() > MAX_LENGTH || sortedDepth > MAX_SORTED_DEPTH;
        return isCut;
    }

    /** Writes a plain value, or opens one that has parts. */
    private void begin(@Nullable Object value, Deque<Open> stack) {
        if (value == null) {
            text.append("null");
        } else if (inside.contains(value)) {
            text.append(style == Style.COMPARED ? "(a cycle)" : "…");
        } else if (value instanceof Enum<?> constant) {
            text.append(constant.name());
        } else if (value.getClass().isArray()) {
            Stream<?> items = IntStream.range(0, Array.getLength(value)).mapToObj(i -> Array.get(value, i));
            open("[", new Open(value, items.iterator(), ", ", "]"), stack);
        } else if (!ValueFormatter.isJdkClass(value.getClass())) {
            open(
                    ValueFormatter.nameOf(value.getClass()) + "(",
                    new Open(value, fieldsOf(value).iterator(), ", ", ")"),
                    stack);
        } else {
            beginJdkValue(value, stack);
        }
    }

    private void beginJdkValue(Object value, Deque<Open> stack) {
        if (value instanceof Map<?, ?> map) {
            open("{", new Open(value, map.entrySet().iterator(), ", ", "}"), stack);
        } else if (value instanceof Collection<?> items) {
            open("[", new Open(value, items.iterator(), ", ", "]"), stack);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            open(
                    "",
                    new Open(
                            value,
                            Arrays.asList(entry.getKey(), entry.getValue()).iterator(),
                            "=",
                            ""),
                    stack);
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            open("Optional[", new Open(value, optional.stream().iterator(), "", "]"), stack);
        } else if (value instanceof CharSequence || value instanceof Character) {
            addText(value);
        } else if (value.getClass().getTypeParameters().length > 0 && !(value instanceof Optional)) {
            // It may hold the program's objects, and its toString would call theirs.
            text.append(ValueFormatter.nameOf(value.getClass()));
        } else {
            text.append(style == Style.COMPARED ? escaped(value.toString(), "\"") : value);
        }
    }

    private void addText(Object value) {
        CharSequence whole = value instanceof CharSequence characters ? characters : value.toString();
        isCut |= whole.length() > MAX_LENGTH;
        String start =
                whole.subSequence(0, Math.min(whole.length(), MAX_LENGTH)).toString();
        String quote = value instanceof Character ? "'" : "\"";
        text.append(style == Style.PRINTED ? start : quote + escaped(start, quote) + quote);
    }

    private void open(String start, Open opened, Deque<Open> stack) {
        text.append(start);
        inside.add(opened.value);
        stack.push(opened);
        boolean hasNoOrder = opened.value instanceof Set || opened.value instanceof Map;
        if (style == Style.COMPARED && hasNoOrder && ValueFormatter.isJdkClass(opened.value.getClass())) {
            writeSorted(opened.parts);
        }
    }

    private void writeSorted(Iterator<?> parts) {
        int start = text.length();
        List<String> written = new ArrayList<>();
        sortedDepth++;
        while (!isPastLimit() && parts.hasNext()) {
            int before = text.length();
            write(parts.next());
            written.add(text.substring(before));
        }
        sortedDepth--;
        Collections.sort(written);
        text.replace(start, text.length(), String.join(", ", written));
    }

    private List<@Nullable Object> fieldsOf(Object object) {
        List<@Nullable Object> values = new ArrayList<>();
        int plain = 0;
        for (Field field : ValueFormatter.fieldsOf(object.getClass())) {
            // It must not matter whether a node declares its value or its link first.
            boolean goesFirst = style == Style.COMPARED && ValueFormatter.isPlain(field.getType());
            try {
                values.add(goesFirst ? plain++ : values.size(), field.get(object));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("Only accessible fields are listed.", e);
            }
        }
        return values;
    }

    private static String escaped(String raw, String quote) {
        return raw.replace("\\", "\\\\")
                .replace(quote, "\\" + quote)
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }
}
