package hanoi.source.syntax;

import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds where Java's arithmetic differs from that on paper, in an expression whose values have been put in. */
public final class ArithmeticTraps {
    /** A quick filter: only text that matches is parsed. Numbers of three digits need three factors to overflow. */
    private static final Pattern MAY_HAVE_ONE = Pattern.compile("\\d{5}|\\*.*\\*|/");

    private static final Pattern TAKES_DOUBLES = Pattern.compile("pow|sqrt|cbrt|ceil|floor|round|log\\w*|exp");
    private static final int MAX_LENGTH = 300;

    private ArithmeticTraps() {}

    /** A remark on each trap. {@code becomesDouble} says that the whole expression is stored or returned as a double. */
    public static List<String> in(String expression, boolean becomesDouble) {
        if (expression.length() > MAX_LENGTH
                || !MAY_HAVE_ONE.matcher(expression).find()) {
            return List.of();
        }
        ParseResult<Expression> parsed = JavaSource.parser().parseExpression(expression);
        List<String> remarks = new ArrayList<>();
        if (parsed.isSuccessful()) {
            parsed.getResult().orElseThrow().walk(Node.TreeTraversal.POSTORDER, node -> {
                if (node instanceof BinaryExpr operation) {
                    remarkOn(operation, becomesDouble).ifPresent(remarks::add);
                }
            });
        }
        return remarks;
    }

    private static Optional<String> remarkOn(BinaryExpr operation, boolean becomesDouble) {
        Object result = Arithmetic.valueOf(operation).orElse("");
        if (!(result instanceof Integer || result instanceof Long)) {
            return Optional.empty();
        }
        BigInteger left = wholeNumberOf(operation.getLeft());
        BigInteger right = wholeNumberOf(operation.getRight());
        String written = left + " " + operation.getOperator().asString() + " "
                + (right.signum() < 0 ? "(" + right + ")" : right);
        if (operation.getOperator() == BinaryExpr.Operator.DIVIDE) {
            boolean isLost = left.remainder(right).signum() != 0 && goesIntoDouble(operation, becomesDouble);
            return isLost
                    ? Optional.of(written + " is " + result + ": dividing whole numbers drops the remainder")
                    : Optional.empty();
        }
        BigInteger exact = switch (operation.getOperator()) {
            case PLUS -> left.add(right);
            case MINUS -> left.subtract(right);
            case MULTIPLY -> left.multiply(right);
            default -> new BigInteger(result.toString());
        };
        if (exact.toString().equals(result.toString())) {
            return Optional.empty();
        }
        return Optional.of("overflow: " + written + " is " + exact + ", which does not fit in "
                + (result instanceof Long ? "a long" : "an int"));
    }

    private static BigInteger wholeNumberOf(Expression operand) {
        Object value = Arithmetic.valueOf(operand).orElseThrow();
        return value instanceof Character letter ? BigInteger.valueOf(letter) : new BigInteger(value.toString());
    }

    private static boolean goesIntoDouble(Expression part, boolean wholeBecomesDouble) {
        if (!(part.getParentNode().orElse(null) instanceof Expression outer)) {
            return wholeBecomesDouble;
        }
        if (outer instanceof CastExpr cast) {
            return cast.getTypeAsString().matches("double|float");
        }
        if (outer instanceof MethodCallExpr call) {
            return call.getScope().equals(Optional.of(new NameExpr("Math")))
                    && TAKES_DOUBLES.matcher(call.getNameAsString()).matches();
        }
        boolean isArithmetic = outer instanceof EnclosedExpr
                || (outer instanceof BinaryExpr binary
                        && binary.getOperator().asString().matches("[-+*/]"));
        return isArithmetic
                && (Arithmetic.valueOf(outer).orElse("") instanceof Double
                        || goesIntoDouble(outer, wholeBecomesDouble));
    }
}
