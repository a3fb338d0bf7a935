package hanoi.source.call;

import java.util.List;
import java.util.stream.Stream;

/**
 * A call with a place for each argument.
 *
 * @param type the class that the method is in
 * @param ofObject the constructor's arguments, if it needs any
 */
public record CallTemplate(String type, List<Argument> ofObject, String method, List<Argument> ofMethod) {
    /** A parameter, and a value of its type as it would be typed. */
    public record Argument(String type, String name, String text) {}

    /** The constructor's, and then the method's. */
    public List<Argument> arguments() {
        return Stream.concat(ofObject.stream(), ofMethod.stream()).toList();
    }

    public String text() {
        return textWith(arguments().stream().map(Argument::text).toList());
    }

    /** With other values for its {@link #arguments}. */
    public String textWith(List<String> values) {
        String object = ofObject.isEmpty()
                ? ""
                : "new " + type + "(" + String.join(", ", values.subList(0, ofObject.size())) + ").";
        return object + method + "(" + String.join(", ", values.subList(ofObject.size(), values.size())) + ")";
    }
}
