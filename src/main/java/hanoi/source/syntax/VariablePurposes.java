package hanoi.source.syntax;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import hanoi.source.Fragment;
import hanoi.trace.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Says what a variable without a comment is for, where its code plainly shows that. */
public record VariablePurposes(JavaSource source) {
    /** Empty if it cannot be told, or if this source does not declare it. */
    public String of(Variable variable) {
        List<String> purposes = source.tree.findAll(Node.class, node -> declares(node, variable)).stream()
                .map(VariablePurposes::purposeOf)
                .distinct()
                .toList();
        return purposes.contains("") ? "" : String.join("; then ", purposes);
    }

    private static boolean declares(Node node, Variable variable) {
        if (!(node instanceof VariableDeclarator || node instanceof Parameter)
                || !((NodeWithSimpleName<?>) node).getNameAsString().equals(variable.name())) {
            return false;
        }
        String method = methodOf(node).map(CallableDeclaration::getNameAsString).orElse("");
        return method.equals(variable.method())
                || (method.equals(Fragment.START) && variable.method().equals("start"));
    }

    private static String purposeOf(Node declared) {
        if (declared instanceof Parameter parameter) {
            return ofParameter(parameter);
        }
        VariableDeclarator variable = (VariableDeclarator) declared;
        Node statement = variable.getParentNode().flatMap(Node::getParentNode).orElseThrow();
        if (statement instanceof ForEachStmt loop) {
            return "holds each element of " + CodeWords.code(loop.getIterable()) + " in turn";
        }
        if (statement instanceof ForStmt loop) {
            return CodeWords.countOf(loop)
                    .map(count -> "counts the loop " + count)
                    .orElse("");
        }
        // Another class may set a field too.
        Node scope = methodOf(variable).isPresent() ? statement.getParentNode().orElseThrow() : variable.findRootNode();
        List<Expression> values =
                new ArrayList<>(variable.getInitializer().stream().toList());
        List<Expression> steps = new ArrayList<>();
        for (Expression change : CodeWords.changesOf(variable.getNameAsString(), scope)) {
            if (change instanceof AssignExpr assign
                    && assign.getOperator() == AssignExpr.Operator.ASSIGN
                    && !mentions(assign.getValue(), variable)) {
                values.add(assign.getValue());
            } else {
                steps.add(change);
            }
        }
        if (!steps.isEmpty()) {
            String start = values.size() == 1 ? "starts at " + CodeWords.code(values.get(0)) + ", and " : "";
            List<String> ways = steps.stream()
                    .map(step -> ofStep(step, variable))
                    .distinct()
                    .toList();
            return ways.size() == 1 && !ways.contains("") && values.size() <= 1 ? start + ways.get(0) : "";
        }
        return values.size() == 1 ? ofValue(values.get(0), variable) : "";
    }

    private static String ofValue(Expression value, VariableDeclarator variable) {
        if (CodeWords.isKeyboardReader(value)) {
            return "reads the keyboard";
        }
        if (value instanceof NameExpr name && name.getNameAsString().equals(variable.getNameAsString())) {
            return "";
        }
        // The contents of an array or an object may change later.
        boolean isFixed = variable.getType().isPrimitiveType()
                || variable.getTypeAsString().equals("String");
        return CodeWords.whatIsRead(value)
                .map(what -> "holds " + what + " that is typed in")
                .orElse((isFixed ? "holds " : "starts as ")
                        + (value instanceof MethodCallExpr ? "the result of " : "")
                        + CodeWords.value(value));
    }

    /** For {@code x++}, {@code x += y} and {@code x = x + y}, and their like. */
    private static String ofStep(Expression step, VariableDeclarator variable) {
        if (step instanceof UnaryExpr one) {
            return one.getOperator().asString().equals("++") ? "counts up by 1" : "counts down by 1";
        }
        AssignExpr assign = (AssignExpr) step;
        BinaryExpr.Operator operator = assign.getOperator().toBinaryOperator().orElse(null);
        Expression by = assign.getValue();
        if (operator == null
                && by instanceof BinaryExpr whole
                && CodeWords.code(whole.getLeft()).equals(variable.getNameAsString())) {
            operator = whole.getOperator();
            by = whole.getRight();
        }
        if (operator == null) {
            return "";
        }
        return switch (operator) {
            case PLUS -> (variable.getTypeAsString().equals("String") ? "collects " : "adds up ") + CodeWords.code(by);
            case MINUS -> "goes down by " + CodeWords.code(by);
            case MULTIPLY -> "is multiplied by " + CodeWords.code(by) + " each time";
            case DIVIDE -> "is divided by " + CodeWords.code(by) + " each time";
            default -> "";
        };
    }

    /** The code does not show what a parameter means, unless it is main's. */
    private static String ofParameter(Parameter parameter) {
        return parameter.getParentNode().orElseThrow() instanceof MethodDeclaration method
                        && method.getNameAsString().equals("main")
                ? "holds the words after the program's name on the command line"
                : "";
    }

    private static boolean mentions(Expression value, VariableDeclarator variable) {
        return !value.isNameExpr()
                && value.findFirst(NameExpr.class, name -> name.getName().equals(variable.getName()))
                        .isPresent();
    }

    private static Optional<CallableDeclaration<?>> methodOf(Node node) {
        Node at = node;
        while (at != null && !(at instanceof CallableDeclaration) && !(at instanceof TypeDeclaration)) {
            at = at.getParentNode().orElse(null);
        }
        return at instanceof CallableDeclaration<?> method ? Optional.of(method) : Optional.empty();
    }
}
