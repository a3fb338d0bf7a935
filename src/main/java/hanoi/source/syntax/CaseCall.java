package hanoi.source.syntax;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.Lexemes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The call that a {@code //CALL} line asks for. The line has its arguments, or a whole call such as {@code new Bag(7, 3).best()}.
 *
 * @param receiver the object that the method is called on, or empty
 */
public record CaseCall(String receiver, String arguments) {
    private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<[\\w\\s,.<>?\\[\\]]*>(?=\\()");

    /** For a method with this name, and this many parameters. */
    public static CaseCall of(String text, String method, int parameters) {
        String code = Lexemes.blanked(text);
        Matcher whole = Pattern.compile("(?s)(?:(.+)\\.)?\\s*" + Pattern.quote(method) + "\\s*\\((.*)\\)\\s*;?")
                .matcher(code);
        if (whole.matches() && isBalanced(whole.group(2))) {
            String receiver = whole.group(1) == null ? "" : text.substring(0, whole.end(1));
            String arguments = text.substring(whole.start(2), whole.end(2));
            // With one parameter, f(3) may be that one's argument.
            if (split(receiver).size() <= 1
                    && split(arguments).size() == parameters
                    && (!receiver.isEmpty() || parameters != 1)) {
                return new CaseCall(receiver, arguments);
            }
        }
        return new CaseCall("", text);
    }

    /** For a text that is a whole call of this method, such as {@code sum(47)}. Empty for any other. */
    public static Optional<CaseCall> ofWhole(String text, MethodDeclaration method) {
        String name = method.getNameAsString();
        // With an object before it, the text cannot be taken for one argument.
        CaseCall parts = of(
                text.startsWith(name) ? "this." + text : text,
                name,
                method.getParameters().size());
        boolean hasObject = !parts.receiver.equals("this") && !method.isStatic();
        return parts.receiver.isEmpty()
                ? Optional.empty()
                : Optional.of(new CaseCall(hasObject ? parts.receiver : "", parts.arguments));
    }

    private static boolean isBalanced(String code) {
        int depth = 0;
        for (int i = 0; i < code.length() && depth >= 0; i++) {
            depth += changeOfDepth(code.charAt(i));
        }
        return depth == 0;
    }

    private static int changeOfDepth(char sign) {
        if ("({[".indexOf(sign) >= 0) {
            return 1;
        }
        return ")}]".indexOf(sign) >= 0 ? -1 : 0;
    }

    /** Splits at the commas that are outside all brackets and strings. */
    public static List<String> split(String arguments) {
        String code = TYPE_ARGUMENTS
                .matcher(Lexemes.blanked(arguments))
                .replaceAll(found -> " ".repeat(found.group().length()));
        List<String> each = new ArrayList<>();
        int start = 0;
        for (int i = 0, depth = 0; i < code.length(); i++) {
            depth += changeOfDepth(code.charAt(i));
            if (depth == 0 && code.charAt(i) == ',') {
                each.add(arguments.substring(start, i).strip());
                start = i + 1;
            }
        }
        if (!arguments.isBlank()) {
            each.add(arguments.substring(start).strip());
        }
        return each;
    }

    /** The same call, with another value for one argument. */
    public CaseCall withArgument(int index, String value) {
        List<String> each = split(arguments);
        if (index < each.size()) {
            each.set(index, value);
        }
        return new CaseCall(receiver, String.join(", ", each));
    }

    /** Such as {@code gcd(4, 2)}. */
    public String written(String method) {
        return (receiver.isEmpty() ? "" : receiver + ".") + method + "(" + arguments + ")";
    }

    /** What follows {@code //CALL}. */
    public String asComment(String method) {
        return receiver.isEmpty() ? arguments : written(method);
    }
}
