package hanoi.values;

import hanoi.trace.Call;
import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes values as text. What is too long ends in "…", and is only ever cut between two elements. */
public final class ValueText {
    /** Enough for a grid of 12 by 12 booleans. */
    public static final int CELL_LENGTH = 1200;

    public static final int LABEL_LENGTH = 60;
    private static final int ARGUMENT_LENGTH = 200;
    private static final int MAX_DEPTH = 2;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

    private final Memory memory;
    private final int maxLength;
    private final boolean quotes;
    private boolean isFull;
    private final StringBuilder text = new StringBuilder();

    private ValueText(Memory memory, int maxLength, boolean quotes) {
        this.memory = memory;
        this.maxLength = maxLength;
        this.quotes = quotes;
    }

    /** As a variable holds it: {@code "abc"}, {@code [1, 2, 3]} or {@code Node(value=4, next=Node(9, null))}. */
    public static String full(Value value, Memory memory, int maxLength) {
        if (value instanceof Value.Plain plain && plain.kind() == Value.Kind.INT) {
            return plain.text();
        }
        ValueText writer = new ValueText(memory, maxLength, true);
        writer.isFull = true;
        Contents contents = writer.contentsOf(value);
        if (contents == null) {
            writer.add(value, 0);
        } else if (contents.shape() == Contents.Shape.OBJECT) {
            writer.addFields(contents, true, 0);
        } else {
            writer.addContents(contents, 0);
        }
        return writer.text.toString();
    }

    /** As an expression has it: {@code 'a'}, {@code "abc"}, {@code [1, 2, 3]} or {@code Node(4)}. */
    public static String brief(Value value, Memory memory, int maxLength) {
        return value instanceof Value.Plain plain
                ? literal(plain)
                : new ValueText(memory, maxLength, true).add(value, 0).toString();
    }

    /** As {@link Call#arguments} spells it. */
    public static String asArgument(Value value, Memory memory) {
        return new ValueText(memory, ARGUMENT_LENGTH, memory.quotesText())
                .add(value, 0)
                .toString();
    }

    /** The same for a value that needs no memory. */
    public static String asArgument(Value.Plain value, boolean quotesText) {
        return quotesText ? literal(value) : escaped(value.text());
    }

    /** As a Java source writes it, but without the L of a long. */
    public static String literal(Value.Plain value) {
        return switch (value.kind()) {
            case STRING -> quoted(value.text());
            case CHAR -> "'" + escaped(value.text().replace("\\", "\\\\")).replace("'", "\\'") + "'";
            case OTHER -> escaped(value.text());
            default -> value.text();
        };
    }

    public static String quoted(String string) {
        return '"' + escaped(string.replace("\\", "\\\\")).replace("\"", "\\\"") + '"';
    }

    /** As {@link #brief}, but short. */
    public static String label(Value value, Memory memory) {
        return new ValueText(memory, LABEL_LENGTH, true).add(value, 0).toString();
    }

    /** As {@link #label}, with the names of an object's fields: {@code Node(value=4)}. */
    public static String labelWithNames(Value value, Memory memory) {
        ValueText writer = new ValueText(memory, LABEL_LENGTH, true);
        Contents contents = writer.contentsOf(value);
        if (contents == null || contents.shape() != Contents.Shape.OBJECT) {
            return label(value, memory);
        }
        writer.addFields(contents, true, 0);
        return writer.text.toString();
    }

    /** A text of about this length, or its start and "…". A number is kept whole, or left out whole. */
    public static String shortened(String text, int maxLength) {
        if (text.codePointCount(0, text.length()) <= maxLength) {
            return text;
        }
        int end = text.offsetByCodePoints(0, maxLength - 1);
        for (MatchResult number : NUMBER.matcher(text).results().toList()) {
            if (number.start() < end && end < number.end()) {
                end = number.start() == 0 ? number.end() : number.start();
            }
        }
        return end == text.length() ? text : text.substring(0, end) + "…";
    }

    private StringBuilder add(Value value, int depth) {
        if (value instanceof Value.Plain plain && plain.kind() == Value.Kind.INT) {
            return text.append(plain.text());
        }
        if (value instanceof Value.Plain plain) {
            boolean isQuoted = quotes
                    && (plain.kind() != Value.Kind.CHAR
                            || memory.quotesText()
                            || plain.text().isBlank());
            return text.append(isQuoted ? literal(plain) : escaped(plain.text()));
        }
        Contents contents = contentsOf(value);
        return contents == null ? text.append(Trace.UNKNOWN) : addContents(contents, depth);
    }

    private StringBuilder addContents(Contents contents, int depth) {
        switch (contents.shape()) {
            case TEXT -> add(contents.values().get(0), depth);
            case OBJECT -> addFields(contents, false, depth);
            case MAP -> addElements(contents, "{}", depth);
            default -> addElements(contents, "[]", depth);
        }
        return text;
    }

    private void addElements(Contents contents, String brackets, int depth) {
        int each = contents.shape() == Contents.Shape.MAP ? 2 : 1;
        List<Value> values = contents.values();
        text.append(brackets.charAt(0));
        int at = 0;
        for (; at < values.size() && text.length() < maxLength && depth <= MAX_DEPTH; at += each) {
            text.append(at == 0 ? "" : ", ");
            add(values.get(at), depth + 1);
            if (each == 2) {
                text.append('=');
                add(values.get(at + 1), depth + 1);
            }
        }
        if (at < values.size() || !contents.isWhole()) {
            text.append(at == 0 ? "…" : ", …");
        }
        text.append(brackets.charAt(1));
    }

    /** Numbers and texts usually say which object it is, so the short form has only those, if there are any. */
    private void addFields(Contents object, boolean named, int depth) {
        text.append(object.type());
        if (object.values().isEmpty() || depth > MAX_DEPTH || text.length() >= maxLength) {
            text.append(isFull && !object.values().isEmpty() ? "(…)" : "");
            return;
        }
        boolean onlyPlain = !isFull && object.values().stream().anyMatch(ValueText::isPlain);
        String before = "(";
        for (int i = 0; i < object.values().size(); i++) {
            if (!onlyPlain || isPlain(object.values().get(i))) {
                text.append(before).append(named ? object.names().get(i) + "=" : "");
                add(object.values().get(i), depth + 1);
                before = ", ";
            }
        }
        text.append(')');
    }

    private static boolean isPlain(Value value) {
        return value instanceof Value.Plain plain && plain.kind() != Value.Kind.NULL;
    }

    private @Nullable Contents contentsOf(Value value) {
        return value instanceof Value.Reference reference
                ? memory.contentsOf(reference).orElse(null)
                : null;
    }

    private static String escaped(String raw) {
        StringBuilder safe = new StringBuilder(raw.length());
        for (int i = 0; i < raw.length(); i++) {
            char c = raw.charAt(i);
            int escape = "\n\r\t\0".indexOf(c);
            if (escape >= 0) {
                safe.append('\\').append("nrt0".charAt(escape));
            } else if (Character.isISOControl(c)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
