package hanoi.source.call;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Calls with arguments of the right types, as patterns for the user's own. */
public final class SampleCall {
    public static final String NEW_GRAPHICS = "new DrawingPanel(500, 500).getGraphics()";

    private static final Pattern COLLECTION = Pattern.compile(
            "(Collection|(?:Array|Linked)?List|Stack|Vector|Queue|(?:Array)?Deque|(?:Hash|Tree)?(?:Set|Map))(?:<(.*)>)?");
    private static final int MAX_METHODS = 3;

    private SampleCall() {}

    /** For the likeliest methods, the best first. Not all of them compile. */
    public static List<CallTemplate> allFor(List<SourceFile> sources, List<String> wantedNames) {
        List<MethodDeclaration> methods = sources.stream()
                .flatMap(source -> new JavaSource(source).methods().stream())
                .filter(method -> !method.getNameAsString().equals("main"))
                .toList();
        Comparator<MethodDeclaration> likeliestFirst = Comparator.comparing(
                        (MethodDeclaration method) -> !wantedNames.contains(method.getNameAsString()))
                .thenComparing(
                        method -> methods.stream().noneMatch(other -> calls(method, other) && calls(other, other)))
                .thenComparing(
                        method -> methods.stream().anyMatch(other -> !other.equals(method) && calls(other, method)));
        Map<String, List<String>> enums = new HashMap<>();
        sources.forEach(source -> enums.putAll(new JavaSource(source).enums()));
        List<CallTemplate> calls = new ArrayList<>();
        for (MethodDeclaration method :
                methods.stream().sorted(likeliestFirst).limit(MAX_METHODS).toList()) {
            String type = ((TypeDeclaration<?>) method.getParentNode().orElseThrow()).getNameAsString();
            for (boolean makesObjects : List.of(true, false)) {
                calls.add(new CallTemplate(
                        type,
                        argumentsFor(parametersOfItsObject(method), enums, makesObjects),
                        method.getNameAsString(),
                        forDrawing(method, argumentsFor(method.getParameters(), enums, makesObjects))));
            }
        }
        return calls.stream().distinct().toList();
    }

    /**
     * The parameters of the shortest constructor of the method's class. Empty if the method is static, or the
     * constructor needs no arguments.
     */
    static List<Parameter> parametersOfItsObject(MethodDeclaration method) {
        if (method.isStatic()) {
            return List.of();
        }
        Node owner = method.getParentNode().orElseThrow();
        Stream<List<Parameter>> constructors =
                ((TypeDeclaration<?>) owner).getConstructors().stream().map(ConstructorDeclaration::getParameters);
        Stream<List<Parameter>> ofRecord =
                owner instanceof RecordDeclaration record ? Stream.of(record.getParameters()) : Stream.empty();
        return Stream.concat(constructors, ofRecord)
                .min(Comparator.comparingInt(List::size))
                .orElse(List.of());
    }

    public static boolean callsItself(MethodDeclaration method) {
        return calls(method, method);
    }

    static boolean calls(MethodDeclaration caller, MethodDeclaration callee) {
        return caller.findFirst(
                        MethodCallExpr.class,
                        call -> call.getName().equals(callee.getName())
                                && call.getArguments().size()
                                        == callee.getParameters().size())
                .isPresent();
    }

    private static List<CallTemplate.Argument> argumentsFor(
            List<Parameter> parameters, Map<String, List<String>> enums, boolean makesObjects) {
        List<String> types = parameters.stream()
                .map(parameter ->
                        parameter.getType().asString().replace("java.util.", "") + (parameter.isVarArgs() ? "[]" : ""))
                .toList();
        boolean hasItems = types.stream().anyMatch(type -> type.matches(".*\\]|\\w*List.*"))
                || Collections.frequency(types, "String") == 1;
        List<CallTemplate.Argument> arguments = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            String type = types.get(i);
            String name = parameters.get(i).getNameAsString();
            int earlier = Collections.frequency(types.subList(0, i), type);
            List<String> constants = enums.getOrDefault(type, List.of());
            // The first, the last and then the second, as for the pegs A, C and B.
            String value = constants.isEmpty()
                    ? valueOf(type, earlier, Collections.frequency(types, type), makesObjects)
                    : type + "." + constants.get(Math.floorMod(-earlier, constants.size()));
            arguments.add(new CallTemplate.Argument(
                    type, name, hasItems && type.equals("int") ? indexFor(name, value) : value));
        }
        return arguments;
    }

    /** A method that draws gets numbers that put its picture on the canvas. */
    private static List<CallTemplate.Argument> forDrawing(MethodDeclaration method, List<CallTemplate.Argument> usual) {
        boolean inPixels = usual.stream().anyMatch(argument -> argument.type().startsWith("Graphics"));
        if (!inPixels
                && method.findFirst(
                                NameExpr.class, name -> name.getNameAsString().equals("StdDraw"))
                        .isEmpty()
                && usual.stream().noneMatch(argument -> argument.type().equals("Turtle"))) {
            return usual;
        }
        List<CallTemplate.Argument> placed = new ArrayList<>();
        for (CallTemplate.Argument argument : usual) {
            String name = argument.name().toLowerCase(Locale.ROOT);
            String value = argument.text();
            if (argument.type().equals("Point")) {
                value = "new java.awt.Point("
                        + List.of("250, 50", "50, 400", "450, 400").get(placed.size() % 3) + ")";
            } else if (argument.type().matches("int|double|float|long")) {
                value = numberFor(name, inPixels, argument.type().equals("double"));
            }
            placed.add(new CallTemplate.Argument(argument.type(), argument.name(), value));
        }
        return placed;
    }

    private static String numberFor(String name, boolean inPixels, boolean isDouble) {
        if (name.matches("n|k|d|.*(depth|level|order|iter|gen|count).*") || (!inPixels && !isDouble)) {
            return "3";
        }
        if (name.matches("ang.*|theta|dir.*")) {
            return "90";
        }
        int pixels = switch (name) {
            case "x1", "x0", "left", "y3", "top" -> 100;
            case "x2", "right", "y1", "y0", "y2" -> 400;
            default -> name.matches("c?[xy].*|.*[xy]") ? 250 : 125;
        };
        return inPixels ? String.valueOf(pixels) : String.valueOf(pixels / 500.0);
    }

    /** The sample arrays and strings have three items. */
    private static String indexFor(String name, String usual) {
        if (name.matches("(?i)i|at|lo|low|left|l|start|begin|first|index|idx|pos|position|row|col")) {
            return "0";
        }
        return name.matches("(?i)j|hi|high|right|r|end|last") ? "2" : usual;
    }

    /**
     * A sample value for a parameter. The method has {@code alike} parameters of this type, and {@code earlier} of them
     * come before this one.
     */
    private static String valueOf(String type, int earlier, int alike, boolean makesObjects) {
        char peg = "ACB".charAt(earlier % 3);
        Matcher collection = COLLECTION.matcher(type);
        if (collection.matches()) {
            boolean isFilled = alike == 1 && type.matches("\\w*List<Integer>");
            return isFilled ? "{1, 2, 3}" : "new " + ListArguments.classFor(collection.group(1)) + "<>()";
        }
        return switch (type) {
            case "char", "Character" -> "'" + peg + "'";
            case "String" -> '"' + (alike < 3 ? "abc" : String.valueOf(peg)) + '"';
            case "int", "long", "double", "float", "Integer" -> String.valueOf("3132".charAt(earlier % 4));
            case "short", "byte" -> "(" + type + ") " + "3132".charAt(earlier % 4);
            case "Long" -> "3L";
            case "Double" -> "3.0";
            case "BigInteger" -> "java.math.BigInteger.valueOf(3)";
            case "boolean", "Boolean" -> "true";
            case "int[]", "long[]", "double[]", "Integer[]" -> "{1, 2, 3}";
            case "Graphics", "Graphics2D" -> NEW_GRAPHICS;
            case "Turtle" -> "new Turtle(0.1, 0.5, 0)";
            case "Color" -> "java.awt.Color.BLUE";
            case "char[]" -> "{'a', 'b', 'c'}";
            case "String[]" -> "{\"a\", \"b\", \"c\"}";
            default -> makesObjects ? newObjectOf(type) : "null";
        };
    }

    private static String newObjectOf(String type) {
        return "new " + type.replace("[]", "[3]") + (type.endsWith("]") ? "" : "()");
    }
}
