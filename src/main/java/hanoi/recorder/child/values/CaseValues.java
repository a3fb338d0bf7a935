package hanoi.recorder.child.values;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * What a case of an exercise leaves behind, in full: its result, its arguments and its class's static fields. Each is a line of {@code name=value}.
 * No {@code toString} of the program's is called, so two programs' objects are written alike.
 */
public final class CaseValues {
    public static final String RESULT = "result";
    public static final String ARGUMENT = "argument ";
    public static final String FIELD = "field ";

    private CaseValues() {}

    /** {@code values} are the result, and then the arguments. */
    public static String of(@Nullable Object[] values, Class<?> type) throws IllegalAccessException {
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            lines.append(i == 0 ? RESULT : ARGUMENT + (i - 1))
                    .append('=')
                    .append(WholeValue.of(values[i], WholeValue.Style.COMPARED))
                    .append('\n');
        }
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                lines.append(FIELD)
                        .append(field.getName())
                        .append('=')
                        .append(WholeValue.of(field.get(null), WholeValue.Style.COMPARED))
                        .append('\n');
            }
        }
        return lines.toString();
    }
}
