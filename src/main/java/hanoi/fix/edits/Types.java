package hanoi.fix.edits;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.nodeTypes.NodeWithStatements;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import hanoi.source.call.MethodFinder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The types of a program's expressions, as far as its declarations show them. A wrong guess does no harm: it only leads to an
 * edit that the compiler refuses.
 */
final class Types {
    static final String UNKNOWN = "?";

    private static final List<String> NUMBERS = List.of("byte", "short", "char", "int", "long", "float", "double");
    private static final Map<String, String> UNBOXED =
            Map.of("Integer", "int", "Long", "long", "Double", "double", "Character", "char", "Boolean", "boolean");

    /** Methods of the JDK, by the type that they return. */
    private static final Map<String, String> RESULTS = Map.of(
            "int", "length|size|indexOf|lastIndexOf|compareTo|parseInt|getNumericValue|intValue",
            "boolean", "is[A-Z]\\w*|empty|equals\\w*|contains\\w*|startsWith|endsWith|matches",
            "String", "substring|toString|valueOf|trim|strip|repeat|replace\\w*|concat|join|format",
            "char", "charAt",
            "double", "pow|sqrt|floor|ceil|log\\w*");

    private final Map<String, Map<String, String>> fieldsByClass = new HashMap<>();
    final List<MethodDeclaration> methods = new ArrayList<>();
    private final IdentityHashMap<Node, Map<String, String>> scopes = new IdentityHashMap<>();

    Types(List<Code> program) {
        for (Code code : program) {
            methods.addAll(code.methods());
            for (FieldDeclaration field : code.source.tree.findAll(FieldDeclaration.class)) {
                if (field.getParentNode().orElseThrow() instanceof TypeDeclaration<?> owner) {
                    declare(
                            field.getVariables(),
                            fieldsByClass.computeIfAbsent(owner.getNameAsString(), any -> new LinkedHashMap<>()));
                }
            }
        }
    }

    /** Without its package. A box counts as its number, and any list as a List. */
    static String nameOf(com.github.javaparser.ast.type.Type type) {
        String name = type.asString().replaceAll("\\b\\w+\\.|\\s", "").replaceAll("\\b(Array|Linked)List\\b", "List");
        return UNBOXED.getOrDefault(name, name);
    }

    static boolean isNumber(String type) {
        return NUMBERS.contains(type);
    }

    static boolean isWhole(String type) {
        return type.equals("int") || type.equals("long");
    }

    static boolean isObject(String type) {
        return !isNumber(type)
                && !Set.of("boolean", "void", UNKNOWN, Template.STATEMENT).contains(type);
    }

    /** Whether a value of one type can stand where the other is. A char is kept apart from the other numbers. */
    static boolean fits(String type, String wanted) {
        boolean isWidened = isWhole(type) && NUMBERS.indexOf(wanted) > NUMBERS.indexOf(type);
        boolean isInferred = type.endsWith("<>") && wanted.startsWith(type.replace(">", ""));
        return !wanted.equals(UNKNOWN)
                && (type.equals(wanted) || isInferred || isWidened || (type.equals("null") && isObject(wanted)));
    }

    Map<String, String> fieldsOf(String type) {
        return fieldsByClass.getOrDefault(type.replaceFirst("<.*", ""), Map.of());
    }

    /** The method of the program that a call is of. */
    Optional<MethodDeclaration> declarationOf(MethodCallExpr call) {
        String owner = call.getScope()
                .map(scope -> of(scope).equals(UNKNOWN) ? scope.toString() : of(scope))
                .orElse("this");
        return methods.stream()
                .filter(method -> method.getName().equals(call.getName())
                        && method.getParameters().size() == call.getArguments().size())
                .filter(method -> owner.equals("this")
                        || owner.replaceFirst("<.*", "")
                                .equals(MethodFinder.ownerOf(method).getNameAsString()))
                .findFirst();
    }

    /** The variables that can be used at a node, with their types. Fields come first. */
    Map<String, String> inScope(Node node) {
        Node parent = node.getParentNode().orElse(null);
        if (parent == null || scopes.containsKey(node)) {
            return scopes.getOrDefault(node, Map.of());
        }
        Map<String, String> scope = new LinkedHashMap<>(inScope(parent));
        if (parent instanceof TypeDeclaration<?> type) {
            scope.putAll(fieldsOf(type.getNameAsString()));
        } else if (parent instanceof NodeWithParameters<?> method) {
            method.getParameters()
                    .forEach(each ->
                            scope.put(each.getNameAsString(), nameOf(each.getType()) + (each.isVarArgs() ? "[]" : "")));
        } else if (parent instanceof ForEachStmt loop && node instanceof Statement) {
            declare(loop.getVariable().getVariables(), scope);
        } else if (parent instanceof ForStmt loop && !(node instanceof VariableDeclarationExpr)) {
            loop.getInitialization().forEach(each -> declare(variablesOf(each), scope));
        } else if (parent instanceof NodeWithStatements<?> block) {
            block.getStatements().stream()
                    .takeWhile(each -> each.getBegin()
                            .orElseThrow()
                            .isBefore(node.getBegin().orElseThrow()))
                    .forEach(each -> declare(variablesOf(each), scope));
        }
        scopes.put(node, scope);
        return scope;
    }

    /** Those that a statement or an expression declares itself. */
    static List<VariableDeclarator> variablesOf(Node node) {
        Node inner = node instanceof ExpressionStmt statement ? statement.getExpression() : node;
        return inner instanceof VariableDeclarationExpr declaration ? declaration.getVariables() : List.of();
    }

    void declare(List<VariableDeclarator> variables, Map<String, String> scope) {
        for (VariableDeclarator each : variables) {
            String type = each.getType().isVarType()
                    ? each.getInitializer().map(this::of).orElse(UNKNOWN)
                    : nameOf(each.getType());
            scope.put(each.getNameAsString(), type);
        }
    }

    String of(Expression expression) {
        if (expression instanceof NameExpr name) {
            return inScope(name).getOrDefault(name.getNameAsString(), UNKNOWN);
        } else if (expression instanceof LiteralExpr literal) {
            return ofLiteral(literal);
        } else if (expression instanceof BinaryExpr binary) {
            return ofBinary(binary);
        } else if (expression instanceof MethodCallExpr call) {
            return declarationOf(call).map(method -> nameOf(method.getType())).orElseGet(() -> ofJdkCall(call));
        } else if (expression instanceof FieldAccessExpr field) {
            return ofField(field);
        } else if (expression instanceof ArrayAccessExpr access) {
            String array = of(access.getName());
            return array.endsWith("[]") ? array.substring(0, array.length() - 2) : UNKNOWN;
        } else if (expression instanceof EnclosedExpr brackets) {
            return of(brackets.getInner());
        } else if (expression instanceof UnaryExpr unary) {
            return of(unary.getExpression());
        } else if (expression instanceof ConditionalExpr choice) {
            return of(choice.getThenExpr().isNullLiteralExpr() ? choice.getElseExpr() : choice.getThenExpr());
        } else if (expression.isThisExpr()) {
            return MethodFinder.ownerOf(Recursion.methodAround(expression)).getNameAsString();
        } else if (expression instanceof CastExpr cast) {
            return nameOf(cast.getType());
        } else if (expression instanceof ObjectCreationExpr made) {
            return nameOf(made.getType());
        }
        return expression instanceof ArrayCreationExpr made ? nameOf(made.createdType()) : UNKNOWN;
    }

    private static String ofLiteral(LiteralExpr literal) {
        String kind = literal.getClass().getSimpleName().replace("LiteralExpr", "");
        return switch (kind) {
            case "Integer" -> "int";
            case "String", "TextBlock" -> "String";
            default -> kind.toLowerCase(Locale.ROOT);
        };
    }

    private String ofBinary(BinaryExpr binary) {
        String left = of(binary.getLeft());
        String right = of(binary.getRight());
        if (binary.getOperator().asString().matches("[=!<>]=|[<>]|&&|\\|\\|") || left.equals("boolean")) {
            return "boolean";
        }
        if (left.equals("String") || right.equals("String")) {
            return "String";
        }
        return NUMBERS.get(Math.max(NUMBERS.indexOf("int"), Math.max(NUMBERS.indexOf(left), NUMBERS.indexOf(right))));
    }

    private String ofField(FieldAccessExpr field) {
        String name = field.getNameAsString();
        if (field.getScope().isThisExpr()) {
            return inScope(field).getOrDefault(name, UNKNOWN);
        }
        if (name.equals("length") || name.endsWith("_VALUE")) {
            return UNBOXED.getOrDefault(field.getScope().toString(), "int");
        }
        return fieldsOf(of(field.getScope())).getOrDefault(name, UNKNOWN);
    }

    private String ofJdkCall(MethodCallExpr call) {
        String name = call.getNameAsString();
        String owner = call.getScope().map(this::of).orElse(UNKNOWN);
        if (name.matches("get\\w*|pop|peek|poll") && owner.endsWith(">")) {
            String item = owner.replaceFirst(owner.matches("\\w*Map<.*") ? "[^,]*,(.*)>" : "[^<]*<(.*)>", "$1");
            return UNBOXED.getOrDefault(item, item);
        }
        if (name.matches("max|min|abs|copyOf\\w*|to(Upper|Lower)Case|subList|clone")) {
            return owner.equals(UNKNOWN) && call.getArguments().isNonEmpty() ? of(call.getArgument(0)) : owner;
        }
        return RESULTS.keySet().stream()
                .filter(type -> name.matches(requireNonNull(RESULTS.get(type))))
                .findFirst()
                .orElse(UNKNOWN);
    }
}
