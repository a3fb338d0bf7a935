package hanoi.recorder.instrument;

import hanoi.trace.Method;
import java.util.List;

/**
 * A method that is on a call cycle.
 *
 * @param types its parameters' types, as the source writes them
 */
public record RecursiveMethod(Method method, List<String> types, int headerLine, MethodStructure structure) {}
