package hanoi.recorder.instrument;

import hanoi.trace.Method;
import hanoi.util.Lazy;
import java.util.List;

/**
 * A method that is on a call cycle.
 *
 * @param types its parameters' types, as the source writes them
 */
public record RecursiveMethod(Method method, List<String> types, Lazy<Integer> headerLine, MethodStructure structure) {}
