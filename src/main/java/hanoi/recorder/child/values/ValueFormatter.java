package hanoi.recorder.child.values;

import hanoi.recorder.child.protocol.Protocol;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes a value in one short line. It never calls the program's own {@code toString}, which could change the run. */
public final class ValueFormatter {
    private static final int MAX_LENGTH = 200;
    private static final int MAX_NUMBER_LENGTH = 1000;
    private static final int MAX_DEPTH = 2;

    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return fieldsToShow(type);
        }
    };

    private final StringBuilder text = new StringBuilder();

    /** How many of the text's characters are marks, which do not count towards its length. */
    private int marks;

    private ValueFormatter() {}

    /** A {@link MarkedText}. For an object with an identity, the text ends with {@link Protocol#IDENTITY} and a number. */
    public static String describe(@Nullable Object value) {

        ValueFormatter description = new ValueFormatter();
        try {
            description.add(value, 0);
        } catch (RuntimeException changedByAnotherThread) {
            description.text.append('…');
        }
        StringBuilder text = description.text;
        if (description.isFull() && !(value instanceof Number && text.length() <= MAX_NUMBER_LENGTH)) {
            description.cut();
        }
        if (value != null && !isPlain(value.getClass()) && !value.getClass().isRecord()) {
            text.append(Protocol.IDENTITY).append(System.identityHashCode(value));
        }
        return text.toString();
    }

    /** Without marks and without an identity. */
    public static String bare(@Nullable Object value) {
        String text = describe(value);
        int identity = text.indexOf(Protocol.IDENTITY);
        return MarkedText.bare(identity < 0 ? text : text.substring(0, identity));
    }

    private boolean isFull() {
        return text.length() - marks > MAX_LENGTH;
    }

    private void cut() {
        int end = 0;
        for (int kept = 0; kept < MAX_LENGTH; end++) {
            kept += text.charAt(end) == MarkedText.STRING || text.charAt(end) == MarkedText.CHAR ? 0 : 1;
        }
        text.replace(0, text.length(), cutAt(text, end));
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

    private void add(@Nullable Object value, int depth) {
        if (value == null) {
            text.append("null");
        } else if (value instanceof Enum<?> constant) {
            text.append(constant.name());
        } else if (value.getClass().isArray()) {
            addArray(value, depth);
        } else if (!isJdkClass(value.getClass())) {
            addObject(value, depth);
        } else if (value instanceof CharSequence characters) {
            addMarked(characters, MarkedText.STRING);
        } else if (value instanceof Character letter) {
            addMarked(letter.toString(), MarkedText.CHAR);
        } else if (isPlain(value.getClass())) {
            text.append(value);
        } else if (value instanceof Collection<?> items) {
            addAll('[', items, ']', depth);
        } else if (value instanceof Map<?, ?> map) {
            addAll('{', map.entrySet(), '}', depth);
        } else if (value instanceof Map.Entry<?, ?> entry) {
            add(entry.getKey(), depth);
            text.append('=');
            add(entry.getValue(), depth);
        } else {
            text.append(nameOf(value.getClass()));
        }
    }

    private void addMarked(CharSequence characters, char mark) {
        text.append(mark);
        marks++;
        for (int i = 0; i < characters.length() && !isFull(); i++) {
            char c = characters.charAt(i);
            int escape = "\n\r\t\0".indexOf(c);
            if (escape >= 0) {
                text.append('\\').append("nrt0".charAt(escape));
            } else if (c == '\\') {
                text.append(MarkedText.BACKSLASH);
            } else {
                text.append(Character.isISOControl(c) ? '\uFFFD' : c);
            }
        }
        text.append(mark);
        marks++;
    }

    private void addArray(Object array, int depth) {
        List<Object> start = new ArrayList<>();
        for (int i = 0; i < Math.min(Array.getLength(array), MAX_LENGTH / 2); i++) {
            start.add(Array.get(array, i));
        }
        addAll('[', start, ']', depth);
    }

    private void addAll(char open, Iterable<?> items, char close, int depth) {
        text.append(open);
        String comma = "";
        for (Object item : items) {
            if (isFull() || depth > MAX_DEPTH) {
                text.append('…');
                break;
            }
            text.append(comma);
            add(item, depth + 1);
            comma = ", ";
        }
        text.append(close);
    }

    private void addObject(Object object, int depth) {
        text.append(nameOf(object.getClass()));
        List<Field> fields = FIELDS.get(object.getClass());
        if (fields.isEmpty() || depth > MAX_DEPTH) {
            return;
        }
        char before = '(';
        for (Field field : fields) {
            text.append(before).append(before == ',' ? " " : "");
            try {
                add(field.get(object), depth + 1);
            } catch (IllegalAccessException e) {
                text.append('?');
            }
            before = ',';
        }
        text.append(')');
    }

    /** Number and text fields usually identify an object. Its other fields are shown only if it has none of those. */
    private static List<Field> fieldsToShow(Class<?> type) {
        List<Field> all = fieldsOf(type);
        List<Field> plain = new ArrayList<>();
        for (Field field : all) {
            if (isPlain(field.getType())) {
                plain.add(field);
            }
        }
        return plain.isEmpty() ? all : plain;
    }

    /** The instance fields that the program declares. */
    static List<Field> fieldsOf(Class<?> type) {
        List<Field> all = new ArrayList<>();
        for (Class<?> at = type; !isJdkClass(at); at = at.getSuperclass()) {
            for (Field field : at.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    all.add(field);
                }
            }
        }
        return all;
    }

    public static String nameOf(Class<?> type) {
        return type.isSynthetic() ? "lambda" : type.isAnonymousClass() ? "object" : type.getSimpleName();
    }

    public static boolean isPlain(Class<?> type) {
        return type.isPrimitive()
                || type == String.class
                || type == Character.class
                || type == Boolean.class
                || Enum.class.isAssignableFrom(type)
                || (Number.class.isAssignableFrom(type) && isJdkClass(type));
    }

    public static boolean isJdkClass(Class<?> type) {
        return !(type.getClassLoader() instanceof ProgramClassLoader);
    }
}
