package hanoi.trace;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one call gets its result, as an exam answer writes it: {@code weigh(6) = weigh(4) * 3 - 6 = 35 * 3 - 6 = 99}.
 * A part that is not known is empty.
 *
 * @param written {@code weigh(6)}, as it was called
 * @param tests such as {@code 6 <= 1 is false}, in the order they ran
 * @param expression {@code weigh(4) * 3 - 6}. A call that returns nothing has its prints and calls here
 * @param substituted {@code 35 * 3 - 6}
 * @param result {@code 99}
 * @param usesCalls whether the expression names a recursive call, so that it can be written on the way down
 */
public record Working(
        String written, List<String> tests, String expression, String substituted, String result, boolean usesCalls) {
    public Working {
        tests = List.copyOf(tests);
    }

    /** All its known parts, with equals signs between them. */
    public String inFull() {
        return Stream.of(written, expression, substituted, result)
                .filter(part -> !part.isEmpty())
                .distinct()
                .collect(Collectors.joining(" = "));
    }
}
