package hanoi.recorder.instrument;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes the JVM's types as a program does. */
final class TypeNames {
    private static final Map<Character, String> PRIMITIVES = Map.of(
            'Z', "boolean", 'B', "byte", 'C', "char", 'S', "short", 'I', "int", 'J', "long", 'F', "float", 'D',
            "double");

    private final String signature;
    private int at;

    private TypeNames(String signature) {
        this.signature = signature;
    }

    /** Such as {@code Entry} for {@code java/util/Map$Entry}. */
    static String simple(String internalName) {
        return internalName.replaceFirst(".*[/$.]\\d*(?=\\D)", "");
    }

    /** Such as {@code List<int[]>}, from a generic signature if there is one. */
    static String format(String descriptor, @Nullable String signature) {
        return new TypeNames(Objects.requireNonNullElse(signature, descriptor)).type();
    }

    private String type() {
        char kind = signature.charAt(at++);
        return switch (kind) {
            case '[' -> type() + "[]";
            case '*' -> "?";
            case '+' -> "? extends " + type();
            case '-' -> "? super " + type();
            case 'L', 'T' -> className();
            default -> requireNonNull(PRIMITIVES.get(kind));
        };
    }

    private String className() {
        int start = at;
        while ("<;".indexOf(signature.charAt(at)) < 0) {
            at++;
        }
        String name = simple(signature.substring(start, at));
        if (signature.charAt(at++) == ';') {
            return name;
        }
        StringJoiner arguments = new StringJoiner(", ", name + "<", ">");
        while (signature.charAt(at) != '>') {
            arguments.add(type());
        }
        at++;
        return signature.charAt(at++) == ';' ? arguments.toString() : className();
    }
}
