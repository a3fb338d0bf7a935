package hanoi.source.call;

import hanoi.source.syntax.CaseCall;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The cases of one method of an exercise, as a compiler needs them.
 *
 * @param owner the name of the method's class in the model
 * @param written the Java for the calls that depend only on the parameters' types. Working it out again for each student would take a third of the time of marking
 */
public record Cases(
        Signature method, String owner, List<CaseCall> calls, CaseHelpers helpers, Map<String, String> written) {
    public Cases(Signature method, String owner, List<CaseCall> calls, CaseHelpers helpers) {
        this(method, owner, calls, helpers, new ConcurrentHashMap<>());
    }

    public Cases withCalls(List<CaseCall> others) {
        return new Cases(method, owner, others, helpers, written);
    }
}
