package hanoi.subject;

import hanoi.source.call.Signature;
import java.util.List;
import java.util.Optional;

/**
 * The cases of an exercise, as a compiler needs them.
 *
 * @param method the one that they call. Empty if the cases are inputs for the program's main
 * @param calls the arguments of each call, as they are written
 */
public record Cases(Optional<Signature> method, List<String> calls) {
    public static final Cases NONE = new Cases(Optional.empty(), List.of());
}
