package hanoi.source.call;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.type.ArrayType;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.Type;
import hanoi.source.Lexemes;
import hanoi.source.mend.NodeClass;
import hanoi.source.syntax.JavaSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns {@code {1, 2, 3}} in a typed call into the array, the list or the nodes that the parameter needs. */
final class ListArguments {
    /** Stands for the type until the parameter is known. */
    private static final String UNKNOWN = "unknown$";

    private static final Pattern COLLECTION =
            Pattern.compile("Iterable|Collection|\\w*(List|Set|Queue|Deque)|Stack|Vector");

    /** An online judge writes an argument with its name, as in {@code root = [1, 2]}. */
    private static final Pattern NAME = Pattern.compile("(?<=[(,])\\s*+\\w++\\s*+=(?!=)");

    private final List<JavaSource> trees;

    ListArguments(List<JavaSource> trees) {
        this.trees = trees;
    }

    /** Makes each list a Java expression that can be parsed. {@code [1, 2]}, as a result is shown, is a list too. */
    static String marked(String typed) {
        StringBuilder unnamed = new StringBuilder(typed);
        NAME.matcher(Lexemes.blanked(typed))
                .results()
                .forEach(name -> unnamed.replace(
                        name.start(), name.end(), " ".repeat(name.group().length())));
        String call = unnamed.toString();
        String code = Lexemes.blanked(call);
        StringBuilder text = new StringBuilder();
        Deque<Boolean> isInList = new ArrayDeque<>(List.of(false));
        char before = ' ';
        for (int i = 0; i < call.length(); i++) {
            char c = code.charAt(i);
            boolean startsAValue = "(,".indexOf(before) >= 0 || (isInList.element() && "{[".indexOf(before) >= 0);
            if ((c == '{' || c == '[') && startsAValue) {
                text.append(isInList.element() ? "{" : "new " + UNKNOWN + "[] {");
                isInList.push(true);
            } else if ("({[".indexOf(c) >= 0) {
                text.append(c);
                isInList.push(c == '{');
            } else if (")}]".indexOf(c) >= 0 && isInList.size() > 1) {
                text.append(isInList.pop() ? '}' : c);
            } else {
                text.append(call.charAt(i));
            }
            before = call.charAt(i) == ' ' ? before : c;
        }
        return text.toString();
    }

    static boolean isList(Expression argument) {
        return argument instanceof ArrayCreationExpr array
                && array.getElementType().asString().equals(UNKNOWN);
    }

    /** Whether each list among the arguments has a parameter that can hold one. */
    boolean fit(NodeWithArguments<?> call, List<Parameter> parameters) {
        for (int i = 0; i < call.getArguments().size(); i++) {
            if (isList(call.getArgument(i)) && (i >= parameters.size() || !holdsAList(parameters.get(i)))) {
                return false;
            }
        }
        return true;
    }

    /** Replaces each list argument by Java code for its parameter's type. The lists must {@link #fit}. */
    void convert(NodeWithArguments<?> call, List<Parameter> parameters) {
        for (int i = 0; i < call.getArguments().size(); i++) {
            if (isList(call.getArgument(i))) {
                Parameter parameter = parameters.get(i);
                Type type = parameter.isVarArgs()
                        ? new ArrayType(parameter.getType().clone())
                        : parameter.getType();
                String java = written(
                        call.getArgument(i)
                                .asArrayCreationExpr()
                                .getInitializer()
                                .orElseThrow(),
                        type);
                call.setArgument(
                        i,
                        JavaSource.parser()
                                .<Expression>parseExpression(java)
                                .getResult()
                                .orElseThrow());
            }
        }
    }

    private boolean holdsAList(Parameter parameter) {
        return parameter.isVarArgs()
                || parameter.getType().isArrayType()
                || isCollection(parameter.getType())
                || NodeClass.of(parameter.getType(), trees).isPresent();
    }

    private static boolean isCollection(Type type) {
        return type instanceof ClassOrInterfaceType named
                && COLLECTION.matcher(named.getNameAsString()).matches();
    }

    private String written(Expression value, Type type) {
        if (!(value instanceof ArrayInitializerExpr list)) {
            // Online judges write the letters of a grid as strings.
            boolean isLetter = type.asString().matches("char|Character")
                    && value instanceof StringLiteralExpr text
                    && text.asString().length() == 1;
            return isLetter
                    ? CharLiteralExpr.escape(value.asStringLiteralExpr().asString())
                            .toString()
                    : value.toString();
        }
        Optional<NodeClass> nodes = NodeClass.of(type, trees);
        if (nodes.isPresent()) {
            return nodes.get().javaFor(list.getValues());
        }
        if (type instanceof ArrayType array) {
            // A type such as T has no arrays of its own.
            String element =
                    array.getElementType().asString().replaceFirst("<.*", "").replaceFirst("^[A-Z]$", "Comparable");
            return "new " + element + "[]".repeat(array.getArrayLevel()) + " {"
                    + itemsOf(list, array.getComponentType()) + "}";
        }
        if (!isCollection(type)) {
            return "new Object[] " + value;
        }
        ClassOrInterfaceType named = type.asClassOrInterfaceType();
        String items = "java.util.List.of("
                + itemsOf(
                        list,
                        named.getTypeArguments()
                                .flatMap(NodeList::getFirst)
                                .orElse(new ClassOrInterfaceType(null, "Object")))
                + ")";
        String made = "java.util." + classFor(named.getNameAsString());
        // A Stack has no constructor that takes its items.
        return made.endsWith(".Stack")
                ? items + ".stream().collect(java.util.stream.Collectors.toCollection(" + made + "::new))"
                : "new " + made + "<>(" + items + ")";
    }

    private String itemsOf(ArrayInitializerExpr list, Type itemType) {
        return list.getValues().stream().map(item -> written(item, itemType)).collect(joining(", "));
    }

    /** A class that can be made, for a collection's type. */
    static String classFor(String type) {
        return switch (type) {
            case "Iterable", "Collection", "List" -> "ArrayList";
            case "Queue", "Deque" -> "ArrayDeque";
            case "Set", "Map" -> "LinkedHash" + type;
            default -> type;
        };
    }
}
