package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import hanoi.source.Lexemes;
import hanoi.source.SourceLine;
import hanoi.source.TextOffsets;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.source.call.TypedCall;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.trace.SourceFile;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What a student says that a call should give, with no model.
 *
 * @param value as it was typed: a result, what is printed, what an array or a list holds afterwards, {@code field = value} or {@code throws Type}
 * @param line where it is stated. It is line 0 if it was typed elsewhere
 */
public record Expectation(MethodDeclaration method, CaseCall call, String value, SourceLine line) {
    private static final Pattern DECIMALS = Pattern.compile("\\d\\.(\\d+)");

    /** Whether any of these has a line such as {@code //CALL 5 => 120}. It is quick. */
    public static boolean anyIn(List<SourceFile> sources) {
        return sources.stream()
                .anyMatch(source -> CaseComment.allIn(source.text()).stream()
                                .anyMatch(comment -> !comment.expected().isEmpty())
                        || !TaskFile.runsIn(source.text()).isEmpty());
    }

    /** Those of a source's {@code //CALL} lines. */
    public static List<Expectation> allIn(SourceFile source, List<MethodDeclaration> methods) {
        TextOffsets offsets = new TextOffsets(source.text());
        List<Expectation> all = new ArrayList<>();
        for (CaseComment comment : CaseComment.allIn(source.text())) {
            int line = offsets.lineAt(comment.start());
            CallLines.methodBelow(line, methods)
                    .filter(any -> !comment.expected().isEmpty())
                    .ifPresent(method -> all.add(new Expectation(
                            method,
                            CallLines.callOf(comment, method),
                            comment.expected(),
                            new SourceLine(source, line))));
        }
        return all;
    }

    /** For a call such as {@code sum(4729)}. Empty if it is no plain call of one of these methods. */
    public static Optional<Expectation> ofCall(
            String call, String value, SourceFile source, List<MethodDeclaration> methods) {
        String text = TypedCall.of(call).text();
        return methods.stream()
                .flatMap(method -> CaseCall.ofWhole(text, method)
                        .map(parts -> new Expectation(method, parts, value.strip(), new SourceLine(source, 0)))
                        .stream())
                .findFirst();
    }

    /** For a method that returns nothing, the argument that a list in braces is for. Empty if the value is a result, or is printed. */
    public OptionalInt argument() {
        List<String> types = Signature.of(method).parameterTypes();
        boolean isList = value.startsWith("{")
                || (value.startsWith("[") && !method.toString().contains("print"));
        return IntStream.range(0, types.size())
                .filter(i ->
                        method.getType().isVoidType() && isList && types.get(i).matches(".*\\[]|\\w*List<.*|\\w*Node"))
                .findFirst();
    }

    /** The simple name of the exception that it should throw. */
    public Optional<String> thrown() {
        return Optional.of(value)
                .filter(text -> text.matches("throws [A-Z]\\w*"))
                .map(text -> text.substring("throws ".length()));
    }

    /** For a method that returns nothing, the field that the value is for. */
    public Optional<VariableDeclarator> field() {
        return MethodFinder.ownerOf(method).getFields().stream()
                .flatMap(declared -> declared.getVariables().stream())
                .filter(field -> method.getType().isVoidType()
                        && value.startsWith(field.getName() + " = ")
                        && !method.toString().contains("print"))
                .findFirst();
    }

    /** Whether a picture is all that it expects. The picture itself is one of the {@link TaskPictures}. */
    public boolean isOnlyAPicture() {
        return value.matches("a picture of [\\d,]+ shapes?");
    }

    /** The type of its value, as the source writes it. */
    public String type() {
        if (thrown().isPresent()) {
            return "String";
        }
        if (field().isPresent()) {
            return field().get().getTypeAsString();
        }
        if (argument().isPresent()) {
            return method.getParameter(argument().getAsInt()).getType().asString();
        }
        if (method.getType().isVoidType()) {
            return "String";
        }
        return method.isGeneric() ? "Object" : method.getType().asString();
    }

    /** The value as Java. A text may be typed without its quotation marks, and a long without its L. */
    public String asJava() {
        if (field().isPresent()) {
            return value.substring(value.indexOf('=') + 1).strip();
        }
        if (type().equals("String") && !value.matches(Lexemes.LITERAL + "|null")) {
            return ValueText.quoted(value.replace("\\n", "\n"));
        }
        if (type().equals("char") && value.length() == 1) {
            return "'" + value + "'";
        }
        if (type().endsWith("BigInteger") && value.matches("-?\\d+")) {
            return "new java.math.BigInteger(\"" + value + "\")";
        }
        return type().matches("[Ll]ong") && value.matches("-?\\d+") ? value + "L" : value;
    }

    /** Half of the last decimal place that it has, so that 3.14 stands for all that round to it. */
    public OptionalDouble tolerance() {
        return DECIMALS.matcher(value)
                .results()
                .mapToDouble(digits -> 0.5000001 / Math.pow(10, digits.group(1).length()))
                .min();
    }
}
