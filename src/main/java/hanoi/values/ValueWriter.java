package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;

/**
 * The one writer of values as text. It keeps a stack of its own, so a long linked list cannot overflow the JVM's.
 * {@link ValueText} and {@link ValueTree} offer the forms that are used. The child JVM loads this class, so it uses no
 * lambda and no regular expression: those would slow its start.
 */
public final class ValueWriter {
    private static final int MAX_DEPTH = 2;

    /** An array, a collection or an object whose values are being written. */
    private static final class OpenPart {
        final Contents contents;
        final boolean skipsLinks;
        int next;
        boolean hasWritten;

        OpenPart(Contents contents, boolean skipsLinks) {
            this.contents = contents;
            this.skipsLinks = skipsLinks;
        }
    }

    private final Memory memory;
    private final Quoting quoting;
    private final StringBuilder text = new StringBuilder();
    private final Deque<OpenPart> open = new ArrayDeque<>();
    private int maxLength = Integer.MAX_VALUE;
    private int maxDepth = Integer.MAX_VALUE;
    private boolean hasAllFields;
    private boolean namesFields;

    ValueWriter(Memory memory, Quoting quoting) {
        this.memory = memory;
        this.quoting = quoting;
    }

    /** Stops between two elements at about this length, and leaves out parts that lie deep inside. */
    ValueWriter within(int length) {
        maxLength = length;
        maxDepth = MAX_DEPTH;
        return this;
    }

    /** Otherwise an object that has numbers or texts shows only those, since they say which object it is. */
    ValueWriter withAllFields() {
        hasAllFields = true;
        return this;
    }

    /** Names the fields of the outermost object: {@code Node(value=4)}. */
    ValueWriter withFieldNames() {
        namesFields = true;
        return this;
    }

    /** Call it once. */
    String write(Value value) {
        begin(value);
        while (!open.isEmpty()) {
            OpenPart part = open.element();
            if (part.contents.shape() == Contents.Shape.OBJECT) {
                continueObject(part);
            } else {
                continueElements(part);
            }
        }
        return text.toString();
    }

    /** Writes a plain value, or opens one that has parts. */
    private void begin(Value value) {
        if (value instanceof Value.Plain plain) {
            text.append(textOf(plain));
            return;
        }
        Contents contents = memory.contentsOf((Value.Reference) value).orElse(null);
        if (contents == null) {
            text.append(Trace.UNKNOWN);
        } else if (contents.shape() == Contents.Shape.TEXT) {
            begin(contents.values().get(0));
        } else if (contents.shape() == Contents.Shape.OBJECT) {
            beginObject(contents);
        } else {
            text.append(Brackets.of(contents).opening);
            open.push(new OpenPart(contents, false));
        }
    }

    private void beginObject(Contents object) {
        text.append(object.type());
        if (object.values().isEmpty()) {
            boolean isShortForm = maxLength < Integer.MAX_VALUE;
            text.append(isShortForm ? "" : "()");
            return;
        }
        if (open.size() > maxDepth || text.length() >= maxLength) {
            text.append(hasAllFields ? "(…)" : "");
            return;
        }
        boolean hasPlainField = false;
        for (Value field : object.values()) {
            hasPlainField |= !isLink(field);
        }
        text.append('(');
        open.push(new OpenPart(object, hasPlainField && !hasAllFields));
    }

    private void continueObject(OpenPart part) {
        if (part.next == part.contents.values().size()) {
            text.append(')');
            open.pop();
            return;
        }
        int index = part.next++;
        Value field = part.contents.values().get(index);
        if (part.skipsLinks && isLink(field)) {
            return;
        }
        text.append(part.hasWritten ? ", " : "");
        part.hasWritten = true;
        if (namesFields && open.size() == 1) {
            text.append(part.contents.names().get(index)).append('=');
        }
        begin(field);
    }

    private void continueElements(OpenPart part) {
        List<Value> values = part.contents.values();
        if (part.contents.shape() == Contents.Shape.MAP && part.next % 2 == 1) {
            text.append('=');
            begin(values.get(part.next++));
            return;
        }
        String comma = part.next == 0 ? "" : ", ";
        boolean hasRoom = text.length() < maxLength && open.size() - 1 <= maxDepth;
        if (part.next < values.size() && hasRoom) {
            text.append(comma);
            begin(values.get(part.next++));
            return;
        }
        if (part.next < values.size() || !part.contents.isWhole()) {
            text.append(comma).append('…');
        }
        text.append(Brackets.of(part.contents).closing);
        open.pop();
    }

    private static boolean isLink(Value value) {
        return !(value instanceof Value.Plain plain) || plain.kind() == Value.Kind.NULL;
    }

    private String textOf(Value.Plain value) {
        if (quoting == Quoting.PRINTED || value.kind() == Value.Kind.INT) {
            return value.text();
        }
        return isQuoted(value) ? literal(value) : escaped(value.text());
    }

    private boolean isQuoted(Value.Plain value) {
        if (quoting == Quoting.BARE) {
            return !open.isEmpty() && (value.text().isBlank() || value.text().contains(","));
        }
        return quoting == Quoting.JAVA
                || value.kind() != Value.Kind.CHAR
                || value.text().isBlank();
    }

    /** As a Java source writes it, but without the L of a long. */
    static String literal(Value.Plain value) {
        if (value.kind() == Value.Kind.STRING) {
            return quoted(value.text(), "\"");
        }
        return value.kind() == Value.Kind.CHAR ? quoted(value.text(), "'") : escaped(value.text());
    }

    static String quoted(String raw, String quote) {
        return quote + escaped(raw.replace("\\", "\\\\")).replace(quote, "\\" + quote) + quote;
    }

    static String escaped(String raw) {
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

    /** The start of a longer text, and "…". A number is never cut in half: one that fills the text is given by its length. */
    public static String cutAt(CharSequence whole, int length) {
        int end = Character.isHighSurrogate(whole.charAt(length - 1)) ? length - 1 : length;
        int start = end;
        int past = end;
        while (start > 0 && isInNumber(whole.charAt(start - 1))) {
            start--;
        }
        while (past < whole.length() && isInNumber(whole.charAt(past))) {
            past++;
        }
        if (start == 0 && past > end) {
            return "a number with "
                    + whole.subSequence(0, past)
                            .chars()
                            .filter(Character::isDigit)
                            .count() + " digits…";
        }
        return whole.subSequence(0, past > end ? start : end) + "…";
    }

    private static boolean isInNumber(char c) {
        return Character.isDigit(c) || c == '.' || c == '-';
    }
}
