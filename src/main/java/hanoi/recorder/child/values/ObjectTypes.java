package hanoi.recorder.child.values;

import hanoi.values.ValueText;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** What the child JVM needs to know about the classes of a program's values. */
public final class ObjectTypes {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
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
    };

    private ObjectTypes() {}

    /** The instance fields that the program declares: those of the class itself, and then the inherited ones. */
    static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.get(type);
    }

    public static String nameOf(Class<?> type) {
        if (type.isSynthetic()) {
            return "lambda";
        }
        if (type.getName().endsWith(".screen.RecordingGraphics")) {
            return ValueText.GRAPHICS;
        }
        return type.isAnonymousClass() ? "object" : type.getSimpleName();
    }

    /** Whether values of this type have no parts: numbers, letters, strings, booleans and enums. */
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
