package hanoi.subject;

import hanoi.recorder.instrument.RecursiveMethod;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A call with arguments of the right types, as a pattern for the user's own. */
final class SampleCall {
    private SampleCall() {}

    static String of(RecursiveMethod method) {
        List<String> arguments = new ArrayList<>();
        for (String type : method.types()) {
            int earlier = Collections.frequency(method.types().subList(0, arguments.size()), type);
            char peg = "ACB".charAt(earlier % 3);
            arguments.add(
                    switch (type) {
                        case "char" -> "'" + peg + "'";
                        case "String" -> '"' + (method.types().size() < 3 ? "tower" : String.valueOf(peg)) + '"';
                        case "int", "long", "double" -> String.valueOf("3132".charAt(earlier % 4));
                        case "boolean" -> "true";
                        case "int[]" -> "new int[] {1, 2, 3}";
                        default -> "new " + type.replace("[]", "[3]") + (type.endsWith("]") ? "" : "()");
                    });
        }
        return method.method().name() + "(" + String.join(", ", arguments) + ")";
    }
}
