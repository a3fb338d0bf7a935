package hanoi.source.call;

import hanoi.source.syntax.CaseCall;
import java.util.List;

/**
 * The cases of one method of an exercise, as a compiler needs them.
 *
 * @param owner the name of the method's class in the model
 */
public record Cases(Signature method, String owner, List<CaseCall> calls, CaseHelpers helpers) {
    public Cases withCalls(List<CaseCall> others) {
        return new Cases(method, owner, others, helpers);
    }
}
