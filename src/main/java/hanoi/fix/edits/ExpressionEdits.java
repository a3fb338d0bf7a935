package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import hanoi.source.Lexemes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edits that change an expression's own parts: a constant, an operator, a variable, or the order of its operands. */
final class ExpressionEdits {
    private static final List<String> COMPARISONS = List.of("==", "!=", "<", "<=", ">", ">=");
    private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");

    /** The other operator is what a student meant more often than not. */
    private static final Set<String> NEAR_MISSES =
            Set.of("< <=", "<= <", "> >=", ">= >", "== <=", "== >=", "!= >", "!= <");

    private final EditedMethod method;

    ExpressionEdits(EditedMethod method) {
        this.method = method;
    }

    /** Whether it is a {@code ++} or a {@code --}. */
    static boolean counts(UnaryExpr unary) {
        return unary.getOperator().asString().matches("\\+\\+|--");
    }

    /** Whether another expression of its type could stand in its place. */
    static boolean isValue(Expression expression) {
        Node parent = expression.getParentNode().orElseThrow();
        boolean isTarget = (parent instanceof AssignExpr && parent.getBegin().equals(expression.getBegin()))
                || (parent instanceof UnaryExpr unary && (counts(unary) || expression.isLiteralExpr()));
        boolean isStatement = (parent instanceof ExpressionStmt statement && !givesAValue(statement))
                || (parent instanceof ForStmt loop
                        && !loop.getCompare().flatMap(Node::getRange).equals(expression.getRange()));
        return !isTarget && !isStatement && !expression.isEnclosedExpr();
    }

    /** The parser takes the value after an arrow for a statement. */
    static boolean givesAValue(Statement statement) {
        Node parent = statement.getParentNode().orElseThrow();
        return statement.isExpressionStmt()
                && (parent instanceof LambdaExpr
                        || (parent instanceof SwitchEntry entry
                                && entry.getType() == SwitchEntry.Type.EXPRESSION
                                && entry.getParentNode().orElseThrow() instanceof SwitchExpr));
    }

    void proposeFor(Expression expression) {
        String type = method.types.of(expression);
        if (expression instanceof BinaryExpr binary) {
            changeOperator(binary);
            rearrange(binary);
        } else if (expression instanceof UnaryExpr unary) {
            changeUnary(unary);
        } else if (expression instanceof AssignExpr assignment) {
            changeAssignment(assignment);
        } else if (expression instanceof MethodCallExpr call) {
            new CallEdits(method).proposeFor(call);
        } else if (expression instanceof FieldAccessExpr field) {
            changeField(field);
        } else if (expression instanceof ConditionalExpr choice) {
            exchange(choice, choice.getThenExpr(), choice.getElseExpr(), 13);
        } else if (expression instanceof ArrayAccessExpr cell && cell.getName() instanceof ArrayAccessExpr row) {
            exchange(cell, row.getIndex(), cell.getIndex(), 11);
        } else if (expression instanceof NameExpr name) {
            method.types.inScope(name).forEach((other, its) -> {
                if (its.equals(type) || (isValue(name) && Types.fits(its, type))) {
                    replace(name, other, Snippet.PRIMARY, 11);
                }
            });
        }
        if (isValue(expression)) {
            changeValue(expression, type);
        }
    }

    private void replace(Expression old, String text, int precedence, int cost) {
        method.replace(old, new Snippet(text, "", precedence, 0), cost);
    }

    private String text(Node node) {
        return method.code.text(node);
    }

    private void changeValue(Expression value, String type) {
        Snippet own = method.snippetOf(value);
        if (own.text().matches("-?(0|[1-9]\\d{0,8})")) {
            int number = Integer.parseInt(own.text());
            IntStream.of(0, 1, number - 1, number + 1).forEach(other -> replace(value, "" + other, Snippet.UNARY, 10));
            IntStream.of(-1, 2, 10, -number).forEach(other -> replace(value, "" + other, Snippet.UNARY, 14));
            if (number == 0
                    && !(value.getParentNode().orElseThrow() instanceof BinaryExpr
                            || value.getParentNode().orElseThrow() instanceof ArrayAccessExpr)) {
                Stream.of("MIN", "MAX")
                        .forEach(end -> replace(value, "Integer." + end + "_VALUE", Snippet.PRIMARY, 14));
            }
            if (own.text().length() == 1) {
                replace(value, "'" + number + "'", Snippet.PRIMARY, 14);
            }
        } else if (value instanceof BooleanLiteralExpr truth) {
            replace(value, String.valueOf(!truth.getValue()), Snippet.PRIMARY, 10);
        } else if (own.text().matches("(['\"])[A-Ca-c1-3]\\1")) {
            // The names of pegs.
            char first = "Aa1".charAt("ABCabc123".indexOf(own.text().charAt(1)) / 3);
            IntStream.range(0, 3)
                    .forEach(i -> replace(
                            value, own.text().replace(own.text().charAt(1), (char) (first + i)), Snippet.PRIMARY, 12));
        } else if (value instanceof StringLiteralExpr string) {
            String inner = string.getValue();
            Stream.of("", inner.strip(), inner + " ", " " + inner)
                    .forEach(other -> replace(value, '"' + other + '"', Snippet.PRIMARY, 13));
        } else if (Types.isWhole(type) && !own.text().matches("(?s).*[-+] *1") && !isBesideAOne(value)) {
            Snippet one = new Snippet("1", type, Snippet.PRIMARY, 0);
            Stream.of("-", "+")
                    .forEach(operator -> method.replace(
                            value,
                            own.joined(operator, one),
                            operator.equals("-") && own.text().matches(".*\\.(length|size)\\W*") ? 10 : 12));
            Stream.of("/ 2", "* 2", "/ 10", "% 10")
                    .forEach(step -> replace(
                            value,
                            own.within(Snippet.UNARY) + " " + step,
                            Snippet.SUM + 1,
                            step.equals("/ 2") ? 16 : 22));
        } else if (type.equals("boolean") && !value.isBinaryExpr() && !value.isUnaryExpr()) {
            replace(value, "!" + own.within(Snippet.UNARY), Snippet.UNARY, 12);
        }
    }

    private boolean isBesideAOne(Expression value) {
        return value.getParentNode().orElseThrow() instanceof BinaryExpr sum
                && text(sum).matches("(?s).*[-+] *1|1 *\\+.*");
    }

    private void changeOperator(BinaryExpr binary) {
        String operator = binary.getOperator().asString();
        Snippet left = method.snippetOf(binary.getLeft());
        Snippet right = method.snippetOf(binary.getRight());
        boolean areNumbers = Types.isNumber(left.type()) && Types.isNumber(right.type());
        List<String> others = List.of();
        if (COMPARISONS.contains(operator)) {
            others = areNumbers ? COMPARISONS : List.of("==", "!=");
        } else if (ARITHMETIC.contains(operator)) {
            others = areNumbers ? ARITHMETIC : List.of();
        } else if (method.types.of(binary).equals("boolean")) {
            others = List.of("&&", "||");
        }
        for (String other : others) {
            method.replace(binary, withOperator(binary, other), NEAR_MISSES.contains(operator + " " + other) ? 8 : 10);
        }
        if (operator.matches("[=!]=")
                && !Types.isNumber(left.type())
                && !(left.type() + right.type()).matches(".*(null|boolean).*")) {
            String not = operator.equals("==") ? "" : "!";
            replace(binary, not + left.within(Snippet.PRIMARY) + ".equals(" + right.text() + ")", Snippet.UNARY, 8);
        }
        if (operator.equals("/")
                && Types.isWhole(method.types.of(binary))
                && method.code.text(method.node).contains("double")) {
            replace(binary, "(double) " + left.joined("/", right).text(), Snippet.precedenceOf("/"), 14);
        } else if (operator.equals("*")
                && method.types.of(binary).equals("int")
                && method.resultType().equals("long")) {
            replace(binary, "(long) " + left.joined("*", right).text(), Snippet.precedenceOf("*"), 14);
        }
    }

    /** It keeps the line breaks and the comments around the operator, unless the new one needs brackets. */
    private Snippet withOperator(BinaryExpr binary, String other) {
        Snippet left = method.snippetOf(binary.getLeft());
        Snippet right = method.snippetOf(binary.getRight());
        Snippet joined = left.joined(other, right);
        if (!joined.text().equals(left.text() + " " + other + " " + right.text())) {
            return joined;
        }
        String old = binary.getOperator().asString();
        int at = Lexemes.blanked(text(binary)).indexOf(old, left.text().length());
        return new Snippet(
                new StringBuilder(text(binary))
                        .replace(at, at + old.length(), other)
                        .toString(),
                joined.type(),
                joined.precedence(),
                0);
    }

    private void rearrange(BinaryExpr binary) {
        String operator = binary.getOperator().asString();
        String type = method.types.of(binary);
        Snippet left = method.snippetOf(binary.getLeft());
        Snippet right = method.snippetOf(binary.getRight());
        if (type.equals("String") || operator.matches("[-/%]|&&|\\|\\|")) {
            method.replace(binary, right.joined(operator, left), 12);
        }
        // In a chain, the last part may belong earlier: a test that guards an index, or a product before a division.
        for (Expression rest = binary.getLeft();
                rest instanceof BinaryExpr chain && Snippet.precedenceOf(chain) == Snippet.precedenceOf(binary);
                rest = chain.getLeft()) {
            if (chain.getOperator() == binary.getOperator() && !Types.isNumber(type)) {
                exchange(binary, chain.getRight(), binary.getRight(), 13);
                exchange(binary, chain.getLeft(), binary.getRight(), 13);
            } else if (chain.equals(binary.getLeft()) && chain.getOperator() == BinaryExpr.Operator.DIVIDE) {
                method.replace(
                        binary,
                        method.snippetOf(chain.getLeft())
                                .joined(operator, right)
                                .joined("/", method.snippetOf(chain.getRight())),
                        12);
            }
        }
        for (Snippet kept : List.of(left, right)) {
            if (Types.fits(kept.type(), type) || (kept.type().equals(Types.UNKNOWN) && ARITHMETIC.contains(operator))) {
                method.replace(binary, kept, 11 + Math.min(8, Snippet.distance(text(binary), kept.text())));
            }
        }
        // Brackets that were forgotten, as in lo + hi / 2.
        if (binary.getRight() instanceof BinaryExpr inner
                && method.types.of(inner).equals(type)
                && isOfOneType(inner)) {
            Snippet first = left.joined(operator, method.snippetOf(inner.getLeft()));
            method.replace(
                    binary,
                    first.joined(inner.getOperator().asString(), method.snippetOf(inner.getRight())),
                    inner.getRight().isLiteralExpr() ? 9 : 12);
        }
        if (binary.getLeft() instanceof BinaryExpr inner
                && method.types.of(inner).equals(type)
                && isOfOneType(inner)
                && isOfOneType(binary)) {
            Snippet last = method.snippetOf(inner.getRight()).joined(operator, right);
            method.replace(
                    binary,
                    method.snippetOf(inner.getLeft()).joined(inner.getOperator().asString(), last),
                    13);
        }
        // A number on the wrong side of a bracket, as in f(n) - 1.
        if (binary.getLeft() instanceof MethodCallExpr call
                && binary.getRight().isIntegerLiteralExpr()
                && call.getArguments().isNonEmpty()) {
            Expression last = call.getArgument(call.getArguments().size() - 1);
            if (Types.isWhole(method.types.of(last))) {
                method.replace(
                        binary,
                        method.with(
                                call,
                                List.of(last),
                                List.of(method.snippetOf(last)
                                        .joined(operator, right)
                                        .text())),
                        13);
            }
        }
    }

    /** False for a comparison. */
    private boolean isOfOneType(BinaryExpr binary) {
        return !COMPARISONS.contains(binary.getOperator().asString());
    }

    private void exchange(Expression whole, Expression one, Expression other, int cost) {
        method.replace(whole, method.with(whole, List.of(one, other), List.of(text(other), text(one))), cost);
    }

    private void changeUnary(UnaryExpr unary) {
        Snippet operand = method.snippetOf(unary.getExpression());
        if (!counts(unary)) {
            method.replace(unary, operand, 11);
            return;
        }
        String sign = unary.getOperator().asString().substring(1);
        replace(unary, operand.text() + (sign.equals("+") ? "--" : "++"), Snippet.UNARY, 12);
        if (isValue(unary)) {
            method.replace(
                    unary, operand.joined(sign, new Snippet("1", "int", Snippet.PRIMARY, 0)), 5, MistakeKind.OLD_VALUE);
        }
    }

    private void changeAssignment(AssignExpr assignment) {
        String type = method.types.of(assignment.getTarget());
        String target = text(assignment.getTarget());
        Snippet value = method.snippetOf(assignment.getValue());
        List<String> operators = List.of("=");
        if (Types.isNumber(type)) {
            operators = List.of("=", "+=", "-=", "*=", "/=");
            if (value.text().matches("(?s)[-+][^-+].*")) {
                // It is written =+ and was meant as +=.
                replace(
                        assignment,
                        target + " " + value.text().charAt(0) + "= "
                                + value.text().substring(1).strip(),
                        1,
                        7);
            }
        } else if (type.equals("String")) {
            operators = List.of("=", "+=");
            replace(assignment, target + " = " + value.within(Snippet.SUM) + " + " + target, 1, 14);
        } else if (type.equals("boolean")) {
            operators = isValue(assignment) ? List.of("==") : List.of("=", "|=", "&=");
        }
        operators.forEach(operator -> replace(assignment, target + " " + operator + " " + value.text(), 1, 10));
        for (Snippet other : method.ingredientsAt(assignment).fitting(type)) {
            if (other.type().equals(type) && other.text().matches("\\w+(\\.(?!length)\\w+|\\[[^]]*])+")) {
                method.replace(assignment.getTarget(), other, 14 + 2 * Snippet.distance(target, other.text()));
            }
        }
    }

    private void changeField(FieldAccessExpr field) {
        String type = method.types.of(field);
        List<String> others = new ArrayList<>(CallEdits.lookalikesOf(field.getNameAsString()));
        method.types.fieldsOf(method.types.of(field.getScope())).forEach((name, its) -> {
            if (its.equals(type)) {
                others.add(name);
            }
        });
        others.forEach(name -> method.replace(field, method.with(field, List.of(field.getName()), List.of(name)), 10));
    }
}
