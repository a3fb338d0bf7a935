package hanoi.source.syntax;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.ForStmt;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Says in plain words what an expression does. It says only what the code shows, and never guesses why. */
public final class CodeWords {
    private static final Map<BinaryExpr.Operator, String> COMPARISONS = Map.of(
            BinaryExpr.Operator.EQUALS, " is ",
            BinaryExpr.Operator.NOT_EQUALS, " is not ",
            BinaryExpr.Operator.LESS, " is less than ",
            BinaryExpr.Operator.LESS_EQUALS, " is at most ",
            BinaryExpr.Operator.GREATER, " is more than ",
            BinaryExpr.Operator.GREATER_EQUALS, " is at least ");
    private static final Map<String, String> READ_BY = Map.of(
            "nextInt",
            "a whole number",
            "nextLong",
            "a whole number",
            "nextDouble",
            "a number",
            "nextFloat",
            "a number",
            "nextLine",
            "a line",
            "readLine",
            "a line");

    private CodeWords() {}

    /** The code on one line, without its comments. */
    public static String code(Node node) {
        StringBuilder text = new StringBuilder();
        boolean needsSpace = false;
        for (JavaToken token : node.getTokenRange().orElseThrow()) {
            if (token.getCategory().isWhitespaceOrComment()) {
                needsSpace = true;
            } else {
                text.append(needsSpace ? " " : "").append(token.getText());
                needsSpace = false;
            }
        }
        return text.toString();
    }

    /** Such as {@code n is at least 1 and n is at most 10}. */
    public static String test(Expression test) {
        if (test instanceof EnclosedExpr brackets) {
            return test(brackets.getInner());
        }
        if (test instanceof UnaryExpr not && not.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
            return code(not.getExpression()) + " is false";
        }
        if (test instanceof BinaryExpr both && isLogical(both)) {
            return partOf(both.getLeft(), both)
                    + (both.getOperator() == BinaryExpr.Operator.AND ? " and " : " or ")
                    + partOf(both.getRight(), both);
        }
        if (test instanceof BinaryExpr comparison && COMPARISONS.containsKey(comparison.getOperator())) {
            return code(comparison.getLeft()) + COMPARISONS.get(comparison.getOperator()) + code(comparison.getRight());
        }
        return code(test) + " is true";
    }

    /** Words have no precedence, so "and" inside "or" gets brackets. */
    private static String partOf(Expression part, BinaryExpr whole) {
        Expression inner = part instanceof EnclosedExpr brackets ? brackets.getInner() : part;
        boolean isMixed =
                inner instanceof BinaryExpr other && isLogical(other) && other.getOperator() != whole.getOperator();
        return isMixed ? "(" + test(inner) + ")" : test(inner);
    }

    private static boolean isLogical(BinaryExpr expression) {
        return expression.getOperator() == BinaryExpr.Operator.AND
                || expression.getOperator() == BinaryExpr.Operator.OR;
    }

    /** Describes an expression statement in words, such as {@code add 1 to moves}. */
    public static String action(Expression action) {
        if (action instanceof VariableDeclarationExpr declaration) {
            return declaration.getVariables().stream()
                    .map(variable -> variable.getInitializer()
                            .map(value -> setting(variable.getNameAsString(), value))
                            .orElse("declare " + variable.getName()))
                    .collect(Collectors.joining(", and "));
        }
        if (action instanceof UnaryExpr step) {
            String target = code(step.getExpression());
            return step.getOperator().asString().equals("++") ? "add 1 to " + target : "subtract 1 from " + target;
        }
        if (action instanceof AssignExpr assign) {
            String target = code(assign.getTarget());
            String value = code(assign.getValue());
            return switch (assign.getOperator()) {
                case ASSIGN -> setting(target, assign.getValue());
                case PLUS -> "add " + value + " to " + target;
                case MINUS -> "subtract " + value + " from " + target;
                case MULTIPLY -> "multiply " + target + " by " + value;
                case DIVIDE -> "divide " + target + " by " + value;
                default -> "work out " + code(assign);
            };
        }
        if (action instanceof MethodCallExpr call
                && code(call).matches("System\\s*\\.\\s*out\\s*\\.\\s*print(ln)?\\s*\\(.*")) {
            return call.getArguments().isEmpty() ? "end the line of output" : "print " + code(call.getArgument(0));
        }
        return "call " + code(action);
    }

    private static String setting(String target, Expression value) {
        if (isKeyboardReader(value)) {
            return "get ready to read from the keyboard";
        }
        return whatIsRead(value)
                .map(what -> "read " + what + " into " + target)
                .orElseGet(() -> "set " + target + " to " + value(value));
    }

    public static String value(Expression value) {
        if (value instanceof ConditionalExpr choice) {
            return value(choice.getThenExpr()) + " if " + test(choice.getCondition()) + ", or else "
                    + value(choice.getElseExpr());
        }
        if (value instanceof BinaryExpr test && (isLogical(test) || COMPARISONS.containsKey(test.getOperator()))) {
            return "whether " + test(test);
        }
        return (value instanceof ObjectCreationExpr || value instanceof ArrayCreationExpr ? "a " : "") + code(value);
    }

    static boolean isKeyboardReader(Expression value) {
        return value instanceof ObjectCreationExpr && code(value).contains("System.in");
    }

    /** Such as {@code a whole number}, for {@code in.nextInt()} where {@code in} reads the keyboard. A Random has a nextInt too. */
    static Optional<String> whatIsRead(Expression value) {
        if (!(value instanceof MethodCallExpr call) || call.getScope().isEmpty()) {
            return Optional.empty();
        }
        Expression reader = call.getScope().get();
        boolean readsKeyboard = isKeyboardReader(reader)
                || value.findRootNode()
                        .findFirst(
                                VariableDeclarator.class,
                                variable -> variable.getNameAsString().equals(code(reader))
                                        && variable.getInitializer()
                                                .filter(CodeWords::isKeyboardReader)
                                                .isPresent())
                        .isPresent();
        return readsKeyboard ? Optional.ofNullable(READ_BY.get(call.getNameAsString())) : Optional.empty();
    }

    /** Such as {@code from 1 to n}, for a loop whose one counter goes up or down by 1, and is changed nowhere else. */
    public static Optional<String> countOf(ForStmt loop) {
        List<VariableDeclarator> counters = loop.getInitialization().stream()
                .flatMap(start -> start.findAll(VariableDeclarator.class).stream())
                .toList();
        if (counters.size() != 1
                || loop.getUpdate().size() != 1
                || !(loop.getCompare().orElse(null) instanceof BinaryExpr test)) {
            return Optional.empty();
        }
        String name = counters.get(0).getNameAsString();
        if (!code(test.getLeft()).equals(name)
                || !changesOf(name, loop.getBody()).isEmpty()
                || !(loop.getUpdate().get(0) instanceof UnaryExpr step)
                || !code(step.getExpression()).equals(name)) {
            return Optional.empty();
        }
        String limit = code(test.getRight());
        String end = switch (step.getOperator().asString() + test.getOperator().asString()) {
            case "++<=" -> " to " + limit;
            case "++<" -> " to " + offset(test.getRight(), -1);
            case "-->=" -> " down to " + limit;
            case "-->" -> " down to " + offset(test.getRight(), 1);
            default -> "";
        };
        return end.isEmpty()
                ? Optional.empty()
                : counters.get(0).getInitializer().map(first -> "from " + code(first) + end);
    }

    private static String offset(Expression limit, int by) {
        if (limit instanceof IntegerLiteralExpr number) {
            return String.valueOf(number.asNumber().longValue() + by);
        }
        return (limit instanceof BinaryExpr ? "(" + code(limit) + ")" : code(limit)) + (by < 0 ? " - 1" : " + 1");
    }

    /** The assignments, {@code ++} and {@code --} that change a variable. */
    static List<Expression> changesOf(String name, Node within) {
        return within.findAll(Expression.class, change -> {
            if (change instanceof AssignExpr assign) {
                return code(assign.getTarget()).replace("this.", "").equals(name);
            }
            return change instanceof UnaryExpr step
                    && step.getOperator().asString().matches("\\+\\+|--")
                    && code(step.getExpression()).replace("this.", "").equals(name);
        });
    }
}
