package hanoi.recorder.child;

import hanoi.recorder.child.protocol.LineProtocol;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Turns a value that never changes into the int of the {@link LineProtocol}. */
final class ValueEncoder {
    /** For what can change, and so has to be watched. */
    static final int NOT_PLAIN = 0;

    static final int MAX_TEXT_LENGTH = 1000;
    private static final int MAX_INLINE = 1 << (Integer.SIZE - LineProtocol.TAG_BITS - 1);
    private static final int MAX_NUMBER_BITS = 3000;

    private final EventWriter writer;
    // A long string is read at many lines in a row, and is too long for the writer's cache.
    private @Nullable String lastString;
    private int lastCode;

    ValueEncoder(EventWriter writer) {
        this.writer = writer;
    }

    static int tagged(int number, int tag) {
        return number << LineProtocol.TAG_BITS | tag;
    }

    int ofInt(int value) {
        return -MAX_INLINE <= value && value < MAX_INLINE ? tagged(value, LineProtocol.INT) : written("I" + value);
    }

    int ofLong(long value) {
        return -MAX_INLINE <= value && value < MAX_INLINE
                ? tagged((int) value, LineProtocol.LONG)
                : written("J" + value);
    }

    /** {@link #NOT_PLAIN} for an array, a collection or any other object that can change. */
    int of(@Nullable Object value) {
        if (value == null) {
            return LineProtocol.NULL;
        }
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return ofInt(((Number) value).intValue());
        }
        if (value instanceof Long number) {
            return ofLong(number);
        }
        if (value instanceof Boolean truth) {
            return tagged(truth ? 1 : 0, LineProtocol.BOOLEAN);
        }
        if (value instanceof Character letter) {
            return tagged(letter, LineProtocol.CHAR);
        }
        if (value instanceof String string) {
            return ofString(string);
        }
        if (value instanceof Double || value instanceof Float) {
            return written((value instanceof Double ? "D" : "F") + value);
        }
        if (value instanceof Enum<?> constant) {
            return other(constant.name());
        }
        if (value.getClass() == BigInteger.class) {
            return other(((BigInteger) value).bitLength() > MAX_NUMBER_BITS ? "a huge BigInteger" : value.toString());
        }
        if (value.getClass() == BigDecimal.class) {
            boolean isHuge = ((BigDecimal) value).unscaledValue().bitLength() > MAX_NUMBER_BITS;
            return other(isHuge ? "a huge BigDecimal" : value.toString());
        }
        return NOT_PLAIN;
    }

    /** A value that is known only by this text. */
    int other(String text) {
        return written("O" + text);
    }

    private int ofString(String string) {
        if (!string.equals(lastString)) {
            boolean isCut = string.length() > MAX_TEXT_LENGTH;
            lastCode = isCut ? other('"' + string.substring(0, MAX_TEXT_LENGTH) + '…') : written("S" + string);
            lastString = string;
        }
        return lastCode;
    }

    private int written(String text) {
        return tagged(writer.idOf(text), LineProtocol.WRITTEN);
    }
}
