package hanoi.recorder.instrument;

import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.util.List;

/**
 * A method whose lines are recorded.
 *
 * @param calledAs the name in a call of it. A lambda is called by its interface's method
 * @param parsed the text that its sites' offsets point into
 * @param parameters their names
 * @param isInitializer whether it is a constructor, or gives the static fields their first values
 */
public record TracedMethod(
        String name,
        String calledAs,
        SourceFile file,
        Lazy<JavaSource> parsed,
        Lazy<Integer> headerLine,
        List<String> parameters,
        List<Local> locals,
        boolean isInitializer,
        boolean returnsValue) {

    public boolean hasThis() {
        return !locals.isEmpty() && locals.get(0).name().equals("this");
    }

    /** {@code this}, a parameter or a local variable, and the instructions at which it is in scope. */
    public record Local(String name, String descriptor, int slot, int first, int end) {
        public boolean isInScopeAt(int instruction) {
            return first <= instruction && instruction < end;
        }
    }
}
