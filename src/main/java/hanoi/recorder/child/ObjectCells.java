package hanoi.recorder.child;

import hanoi.recorder.child.protocol.LineProtocol;
import hanoi.recorder.child.protocol.ObjectShape;
import hanoi.recorder.child.values.ObjectTypes;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Reads what an object holds, without calling its {@code toString}, {@code equals} or {@code hashCode}. */
final class ObjectCells {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            if (ObjectTypes.isJdkClass(type)) {
                return fields;
            }
            fields.addAll(get(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    private ObjectCells() {}

    /** Null for an object whose inside is not shown, such as a Scanner or a lambda. */
    static @Nullable ObjectShape shapeOf(Object object) {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            return ObjectShape.ARRAY;
        }
        Class<?> base = type;
        while (!ObjectTypes.isJdkClass(base)) {
            base = base.getSuperclass();
        }
        // A class that extends Stack is a stack. One that extends AbstractList keeps its elements in its own fields.
        boolean isConcrete = base != Object.class && !Modifier.isAbstract(base.getModifiers());
        if (isConcrete && Map.class.isAssignableFrom(base)) {
            return ObjectShape.MAP;
        }
        if (isConcrete && Collection.class.isAssignableFrom(base)) {
            return object instanceof Set ? ObjectShape.SET : ObjectShape.LIST;
        }
        if (base != type) {
            return type.isSynthetic() ? null : ObjectShape.OBJECT;
        }
        boolean isText =
                object instanceof StringBuilder || object instanceof StringBuffer || object instanceof StringJoiner;
        boolean isCounter =
                object instanceof AtomicInteger || object instanceof AtomicLong || object instanceof AtomicBoolean;
        return isText || isCounter ? ObjectShape.TEXT : null;
    }

    /** The text of a {@link LineProtocol#OBJECT} event. */
    static String describe(Object object, ObjectShape shape) {
        StringBuilder text = new StringBuilder(shape.name() + " " + ObjectTypes.nameOf(object.getClass()));
        if (shape == ObjectShape.OBJECT) {
            for (Field field : FIELDS.get(object.getClass())) {
                text.append(' ').append(field.getName());
            }
        }
        return text.toString();
    }

    static int sizeOf(Object object, ObjectShape shape) {
        return switch (shape) {
            case ARRAY -> Array.getLength(object);
            case LIST, SET -> ((Collection<?>) object).size();
            case MAP -> ((Map<?, ?>) object).size();
            case TEXT -> 1;
            case OBJECT -> FIELDS.get(object.getClass()).size();
        };
    }

    /** An array of its cells. For an array that is the array itself, which may be longer than what is followed. */
    static Object cellsOf(Object object, ObjectShape shape, int count) throws IllegalAccessException {
        if (shape == ObjectShape.ARRAY) {
            return object;
        }
        @Nullable Object[] cells = new Object[count];
        if (shape == ObjectShape.MAP) {
            Iterator<? extends Map.Entry<?, ?>> entries =
                    ((Map<?, ?>) object).entrySet().iterator();
            for (int i = 0; i < count; i += 2) {
                Map.Entry<?, ?> entry = entries.next();
                cells[i] = entry.getKey();
                cells[i + 1] = entry.getValue();
            }
        } else if (shape == ObjectShape.TEXT) {
            cells[0] = textOf(object);
        } else if (shape == ObjectShape.OBJECT) {
            for (int i = 0; i < count; i++) {
                cells[i] = FIELDS.get(object.getClass()).get(i).get(object);
            }
        } else if (count < LineProtocol.MAX_CELLS) {
            return ((Collection<?>) object).toArray();
        } else {
            Iterator<?> elements = ((Collection<?>) object).iterator();
            for (int i = 0; i < count; i++) {
                cells[i] = elements.next();
            }
        }
        return cells;
    }

    /** What a node of a linked list carries: its first field that is no link. Any other object is its own payload. */
    static @Nullable Object payloadOf(Object object) {
        List<Field> fields = FIELDS.get(object.getClass());
        Field payload = null;
        boolean isNode = false;
        for (Field field : fields) {
            if (field.getType() == object.getClass()) {
                isNode = true;
            } else if (payload == null) {
                payload = field;
            }
        }
        try {
            return isNode && payload != null ? payload.get(object) : object;
        } catch (IllegalAccessException e) {
            return object;
        }
    }

    private static Object textOf(Object object) {
        if (object instanceof CharSequence text) {
            return text.subSequence(0, Math.min(text.length(), ValueEncoder.MAX_TEXT_LENGTH + 1))
                    .toString();
        }
        if (object instanceof AtomicBoolean truth) {
            return truth.get();
        }
        return object instanceof Number number ? (Object) number.longValue() : object.toString();
    }

    /** The first index from {@code from} up to {@code to} at which two arrays of one type differ, or {@code to}. */
    static int firstDifference(Object one, Object other, int from, int to) {
        int found;
        if (one instanceof Object[] a) {
            Object[] b = (Object[]) other;
            found = 0;
            while (from + found < to && isSame(a[from + found], b[from + found])) {
                found++;
            }
        } else if (one instanceof int[] a) {
            found = Arrays.mismatch(a, from, to, (int[]) other, from, to);
        } else if (one instanceof long[] a) {
            found = Arrays.mismatch(a, from, to, (long[]) other, from, to);
        } else if (one instanceof char[] a) {
            found = Arrays.mismatch(a, from, to, (char[]) other, from, to);
        } else if (one instanceof boolean[] a) {
            found = Arrays.mismatch(a, from, to, (boolean[]) other, from, to);
        } else if (one instanceof double[] a) {
            found = Arrays.mismatch(a, from, to, (double[]) other, from, to);
        } else if (one instanceof float[] a) {
            found = Arrays.mismatch(a, from, to, (float[]) other, from, to);
        } else if (one instanceof short[] a) {
            found = Arrays.mismatch(a, from, to, (short[]) other, from, to);
        } else {
            found = Arrays.mismatch((byte[]) one, from, to, (byte[]) other, from, to);
        }
        return found < 0 ? to : from + found;
    }

    /** Reading a field or a StringBuilder makes a new box or string each time, so those are compared by value. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean isSame(@Nullable Object a, @Nullable Object b) {
        return a == b || (a != null && ObjectTypes.isPlain(a.getClass()) && a.equals(b));
    }
}
