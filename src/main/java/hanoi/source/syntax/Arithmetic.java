package hanoi.source.syntax;

import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CharLiteralExpr;
import com.github.javaparser.ast.expr.DoubleLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LongLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.Optional;

/** Works out an expression of literals by Java's rules, such as {@code 12 + 4} or {@code "cb" + 'a'}. It runs no code. */
public final class Arithmetic {
    private static final int MAX_LENGTH = 300;

    private Arithmetic() {}

    /** An Integer, Long, Double, Character or String. Empty if the text has anything else, or divides by zero. */
    public static Optional<Object> valueOf(String text) {
        if (text.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        ParseResult<Expression> parsed = JavaSource.parser().parseExpression(text);
        return parsed.isSuccessful() ? parsed.getResult().flatMap(Arithmetic::valueOf) : Optional.empty();
    }

    static Optional<Object> valueOf(Expression expression) {
        try {
            return Optional.of(evaluate(expression));
        } catch (ArithmeticException | NumberFormatException noValue) {
            return Optional.empty();
        }
    }

    private static Object evaluate(Expression expression) {
        if (expression instanceof EnclosedExpr brackets) {
            return evaluate(brackets.getInner());
        }
        if (expression instanceof BinaryExpr binary) {
            return combine(binary.getOperator(), evaluate(binary.getLeft()), evaluate(binary.getRight()));
        }
        if (expression instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.MINUS) {
            return combine(BinaryExpr.Operator.MULTIPLY, -1, evaluate(unary.getExpression()));
        }
        if (expression instanceof MethodCallExpr call
                && call.getScope().equals(Optional.of(new NameExpr("Math")))
                && call.getNameAsString().matches("max|min")
                && call.getArguments().size() == 2) {
            Object first = evaluate(call.getArgument(0));
            Object second = evaluate(call.getArgument(1));
            boolean firstIsLarger =
                    numberOf(first).doubleValue() > numberOf(second).doubleValue();
            // Add a zero of the wider of the two types, so that the result has that type.
            Object nothing =
                    combine(BinaryExpr.Operator.MULTIPLY, combine(BinaryExpr.Operator.MULTIPLY, first, 0), second);
            return combine(
                    BinaryExpr.Operator.PLUS,
                    firstIsLarger == call.getNameAsString().equals("max") ? first : second,
                    nothing);
        }
        if (expression instanceof IntegerLiteralExpr number) {
            return number.asNumber();
        }
        if (expression instanceof LongLiteralExpr number) {
            return number.asNumber();
        }
        if (expression instanceof DoubleLiteralExpr number && !number.getValue().matches(".*[fF]")) {
            return number.asDouble();
        }
        if (expression instanceof CharLiteralExpr letter) {
            return letter.asChar();
        }
        if (expression instanceof StringLiteralExpr string) {
            return string.asString();
        }
        throw new ArithmeticException("not a literal");
    }

    static Object combine(BinaryExpr.Operator operator, Object left, Object right) {
        if (operator == BinaryExpr.Operator.PLUS && (left instanceof String || right instanceof String)) {
            return left.toString() + right;
        }
        Number a = numberOf(left);
        Number b = numberOf(right);
        if (a instanceof Double || b instanceof Double) {
            return ofDoubles(operator, a.doubleValue(), b.doubleValue());
        }
        boolean isShift = operator.name().endsWith("SHIFT");
        if (a instanceof Long || (b instanceof Long && !isShift)) {
            return ofLongs(operator, a.longValue(), b.longValue());
        }
        return (int) ofLongs(operator, a.longValue(), isShift ? b.longValue() & (Integer.SIZE - 1) : b.longValue());
    }

    static Number numberOf(Object value) {
        if (value instanceof Character letter) {
            return (int) letter;
        }
        if (value instanceof Number number) {
            return number;
        }
        throw new ArithmeticException("not a number");
    }

    private static long ofLongs(BinaryExpr.Operator operator, long a, long b) {
        return switch (operator) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            case LEFT_SHIFT -> a << b;
            case SIGNED_RIGHT_SHIFT -> a >> b;
            case BINARY_AND -> a & b;
            case BINARY_OR -> a | b;
            case XOR -> a ^ b;
            default -> throw new ArithmeticException("not arithmetic");
        };
    }

    private static double ofDoubles(BinaryExpr.Operator operator, double a, double b) {
        return switch (operator) {
            case PLUS -> a + b;
            case MINUS -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case REMAINDER -> a % b;
            default -> throw new ArithmeticException("not arithmetic");
        };
    }
}
