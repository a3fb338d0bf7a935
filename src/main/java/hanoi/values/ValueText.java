package hanoi.values;

import hanoi.trace.Memory;
import hanoi.trace.Value;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The forms in which views write values. What is too long ends in "…", and is only ever cut between two elements. */
public final class ValueText {
    /** All that is shown of the pen that a program draws with. There is nothing to ask about it. */
    public static final String GRAPHICS = "Graphics";

    /** Enough for a grid of 12 by 12 booleans. */
    public static final int CELL_LENGTH = 1200;

    public static final int LABEL_LENGTH = 60;

    private static final int ARGUMENT_LENGTH = 200;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?(E-?\\d+)?");

    private ValueText() {}

    /** As a variable holds it: {@code "abc"}, {@code [1, 2, 3]} or {@code Node(value=4, next=Node(9, null))}. */
    public static String full(Value value, Memory memory, int maxLength) {
        if (value instanceof Value.Plain plain && plain.kind() == Value.Kind.INT) {
            return plain.text();
        }
        return writer(memory, maxLength).withAllFields().withFieldNames().write(value);
    }

    /** As an expression has it: {@code 'a'}, {@code "abc"}, {@code [1, 2, 3]} or {@code Node(4)}. */
    public static String brief(Value value, Memory memory, int maxLength) {
        return value instanceof Value.Plain plain
                ? literal(plain)
                : writer(memory, maxLength).write(value);
    }

    /** As {@link Call#arguments} spells it. */
    public static String asArgument(Value value, Memory memory) {
        Quoting quoting = memory.quotesText() ? Quoting.JAVA : Quoting.BARE;
        return new ValueWriter(memory, quoting).within(ARGUMENT_LENGTH).write(value);
    }

    /** The same for a value that needs no memory. */
    public static String asArgument(Value.Plain value, boolean quotesText) {
        return quotesText ? literal(value) : ValueWriter.escaped(value.text());
    }

    /** As a Java source writes it, but without the L of a long. */
    public static String literal(Value.Plain value) {
        return ValueWriter.literal(value);
    }

    public static String quoted(String string) {
        return ValueWriter.quoted(string, "\"");
    }

    /** As {@link #brief}, but short. */
    public static String label(Value value, Memory memory) {
        return writer(memory, LABEL_LENGTH).write(value);
    }

    /** As {@link #label}, with the names of an object's fields: {@code Node(value=4)}. */
    public static String labelWithNames(Value value, Memory memory) {
        return writer(memory, LABEL_LENGTH).withFieldNames().write(value);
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

    private static ValueWriter writer(Memory memory, int maxLength) {
        return new ValueWriter(memory, memory.quotesText() ? Quoting.JAVA : Quoting.STRINGS_ONLY).within(maxLength);
    }
}
