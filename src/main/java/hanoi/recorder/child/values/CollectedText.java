package hanoi.recorder.child.values;

import hanoi.values.Quoting;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a recursion has returned, or has collected in an argument: a text, or a list with a line for each element. */
public final class CollectedText {
    private static final int MAX_LENGTH = 2_000_000;

    private CollectedText() {}

    /** Empty if the value is neither, or is too long. */
    public static String of(@Nullable Object value) {
        if (value == null) {
            return "";
        }
        if (value instanceof CharSequence text && ObjectTypes.isJdkClass(value.getClass())) {
            return text.length() > MAX_LENGTH ? "" : text.toString();
        }
        Iterable<?> elements = List.of();
        if (value instanceof Object[] array) {
            elements = Arrays.asList(array);
        } else if (value instanceof Collection<?> collection && ObjectTypes.isJdkClass(value.getClass())) {
            elements = collection;
        }
        StringBuilder lines = new StringBuilder();
        for (Object element : elements) {
            String line = TreeReader.argument(element).text(Quoting.BARE);
            // Brackets would make Move(1, A, C) look like a call.
            lines.append(
                            element instanceof String
                                    ? line
                                    : line.substring(line.indexOf('(') + 1)
                                            .replace(")", "")
                                            .replace("[", "")
                                            .replace("]", ""))
                    .append('\n');
            if (lines.length() > MAX_LENGTH) {
                return "";
            }
        }
        return lines.toString();
    }
}
