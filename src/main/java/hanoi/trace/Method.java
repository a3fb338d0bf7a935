package hanoi.trace;

import java.util.List;

/** A method whose calls are frames of the run. */
public record Method(String name, SourceFile file, List<String> parameters, boolean returnsValue) {
    public Method {
        parameters = List.copyOf(parameters);
    }
}
