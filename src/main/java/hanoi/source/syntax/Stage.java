package hanoi.source.syntax;

import com.github.javaparser.ParseResult;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import hanoi.source.Lexemes;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Works out a stage of a working as a student writes it, such as {@code 2 + sum(47)} or {@code n < 10}. It runs no code:
 * variables and the results of calls are looked up.
 *
 * @param variables a list stands for an array
 * @param results of a method, by its name and its arguments
 */
public record Stage(Map<String, Object> variables, BiFunction<String, List<Object>, Optional<Object>> results) {
    /** Knows no variable and no call. */
    public static final Stage LITERALS = new Stage(Map.of(), (name, arguments) -> Optional.empty());

    private static final int MAX_LENGTH = 600;

    /** Empty if it is no expression, or uses something that is not known. */
    public Optional<Object> valueOf(String text) {
        return parse(text).flatMap(this::tryToEvaluate);
    }

    /** Whether two tests compare the same values in the same way, as {@code n < 10} and {@code 47<10} do. */
    public boolean areSameTest(String one, String other) {
        return parse(one)
                .flatMap(first -> parse(other).map(second -> areSameTest(first, second)))
                .orElse(false);
    }

    /** A number is the same as another with its value, whatever their types. A char is the same as a string of it. */
    public static boolean areSame(Object one, Object other) {
        if (one instanceof Number first && other instanceof Number second) {
            boolean areWhole = !(first instanceof Double || second instanceof Double);
            return areWhole ? first.longValue() == second.longValue() : first.doubleValue() == second.doubleValue();
        }
        return !(one instanceof Number || other instanceof Number)
                && one.toString().equals(other.toString());
    }

    private boolean areSameTest(Expression one, Expression other) {
        if (one instanceof EnclosedExpr brackets) {
            return areSameTest(brackets.getInner(), other);
        }
        if (other instanceof EnclosedExpr brackets) {
            return areSameTest(one, brackets.getInner());
        }
        Optional<Object> value = tryToEvaluate(one);
        if (one instanceof BinaryExpr first
                && other instanceof BinaryExpr second
                && value.orElse("") instanceof Boolean) {
            return first.getOperator() == second.getOperator()
                    && areSameTest(first.getLeft(), second.getLeft())
                    && areSameTest(first.getRight(), second.getRight());
        }
        return one.equals(other)
                || value.flatMap(own -> tryToEvaluate(other).map(theirs -> areSame(own, theirs)))
                        .orElse(false);
    }

    private static Optional<Expression> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        String java = text.replace('×', '*')
                .replace('−', '-')
                .replaceAll("[“”]", "\"")
                .replaceAll("[‘’]", "'");
        ParseResult<Expression> parsed = JavaSource.parser().parseExpression(withArrays(java));
        return parsed.isSuccessful() ? parsed.getResult() : Optional.empty();
    }

    /** The tables write an array as [1, 2]. */
    private static String withArrays(String text) {
        String code = Lexemes.blanked(text);
        StringBuilder java = new StringBuilder();
        Deque<Boolean> isList = new ArrayDeque<>();
        for (int at = 0; at < text.length(); at++) {
            String before = code.substring(0, at).stripTrailing();
            if (code.charAt(at) == '[') {
                isList.push(before.isEmpty() || "([,".indexOf(before.charAt(before.length() - 1)) >= 0);
                java.append(isList.element() ? "new Object[] {" : "[");
            } else {
                java.append(code.charAt(at) == ']' && Boolean.TRUE.equals(isList.poll()) ? '}' : text.charAt(at));
            }
        }
        return java.toString();
    }

    private Optional<Object> tryToEvaluate(Expression expression) {
        try {
            return Optional.of(evaluate(expression));
        } catch (ArithmeticException
                | NumberFormatException
                | IndexOutOfBoundsException
                | NoSuchElementException
                | ClassCastException noValue) {
            return Optional.empty();
        }
    }

    private Object evaluate(Expression expression) {
        if (expression instanceof EnclosedExpr brackets) {
            return evaluate(brackets.getInner());
        } else if (expression instanceof BooleanLiteralExpr truth) {
            return truth.getValue();
        } else if (expression instanceof NameExpr name) {
            return Optional.ofNullable(variables.get(name.getNameAsString())).orElseThrow();
        } else if (expression instanceof BinaryExpr binary) {
            return ofBinary(binary);
        } else if (expression instanceof UnaryExpr unary && unary.getOperator() == UnaryExpr.Operator.MINUS) {
            return Arithmetic.combine(BinaryExpr.Operator.MULTIPLY, -1, evaluate(unary.getExpression()));
        } else if (expression instanceof UnaryExpr unary
                && unary.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
            return !(Boolean) evaluate(unary.getExpression());
        } else if (expression instanceof ConditionalExpr choice) {
            return evaluate((Boolean) evaluate(choice.getCondition()) ? choice.getThenExpr() : choice.getElseExpr());
        } else if (expression instanceof ArrayCreationExpr array) {
            return array.getInitializer().orElseThrow().getValues().stream()
                    .map(this::evaluate)
                    .toList();
        } else if (expression instanceof ArrayAccessExpr element) {
            return ((List<?>) evaluate(element.getName())).get((Integer) evaluate(element.getIndex()));
        } else if (expression instanceof FieldAccessExpr field
                && field.getNameAsString().equals("length")) {
            return ((List<?>) evaluate(field.getScope())).size();
        } else if (expression instanceof MethodCallExpr call) {
            return ofCall(call);
        }
        return Arithmetic.valueOf(expression).orElseThrow();
    }

    private Object ofBinary(BinaryExpr binary) {
        Object left = evaluate(binary.getLeft());
        return switch (binary.getOperator()) {
            case AND -> (Boolean) left && (Boolean) evaluate(binary.getRight());
            case OR -> (Boolean) left || (Boolean) evaluate(binary.getRight());
            case EQUALS -> areSame(left, evaluate(binary.getRight()));
            case NOT_EQUALS -> !areSame(left, evaluate(binary.getRight()));
            case LESS -> compare(left, evaluate(binary.getRight())) < 0;
            case LESS_EQUALS -> compare(left, evaluate(binary.getRight())) <= 0;
            case GREATER -> compare(left, evaluate(binary.getRight())) > 0;
            case GREATER_EQUALS -> compare(left, evaluate(binary.getRight())) >= 0;
            default -> Arithmetic.combine(binary.getOperator(), left, evaluate(binary.getRight()));
        };
    }

    private static int compare(Object one, Object other) {
        return new BigDecimal(Arithmetic.numberOf(one).toString())
                .compareTo(new BigDecimal(Arithmetic.numberOf(other).toString()));
    }

    private Object ofCall(MethodCallExpr call) {
        List<Object> arguments =
                call.getArguments().stream().map(this::evaluate).toList();
        if (call.getScope().isEmpty()) {
            return results.apply(call.getNameAsString(), arguments).orElseThrow();
        }
        String method = call.getNameAsString() + "/" + arguments.size();
        if (call.getScope().get().equals(new NameExpr("Math"))) {
            return switch (method) {
                case "max/2" -> Collections.max(arguments, Stage::compare);
                case "min/2" -> Collections.min(arguments, Stage::compare);
                case "abs/1" ->
                    Arithmetic.combine(BinaryExpr.Operator.MULTIPLY, compare(arguments.get(0), 0), arguments.get(0));
                default -> throw new NoSuchElementException(method);
            };
        }
        String text = (String) evaluate(call.getScope().get());
        return switch (method) {
            case "length/0" -> text.length();
            case "isEmpty/0" -> text.isEmpty();
            case "equals/1" -> text.equals(arguments.get(0));
            case "charAt/1" -> text.charAt((Integer) arguments.get(0));
            case "substring/1" -> text.substring((Integer) arguments.get(0));
            case "substring/2" -> text.substring((Integer) arguments.get(0), (Integer) arguments.get(1));
            default -> throw new NoSuchElementException(method);
        };
    }
}
