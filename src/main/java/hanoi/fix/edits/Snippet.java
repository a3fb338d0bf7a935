package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import hanoi.source.Lexemes;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The text of an expression or a statement that an edit may use.
 *
 * @param precedence how tightly it binds, as {@link #precedenceOf} has it
 * @param cost what using it adds to an edit's cost
 */
record Snippet(String text, String type, int precedence, int cost) {
    /** The cost of what programs with such variables often have, such as {@code s.length() - 1}. */
    static final int USUAL = 4;

    static final int COMPARISON = 8;
    static final int SUM = 10;
    static final int UNARY = 12;
    static final int PRIMARY = 13;

    /** From the loosest. */
    private static final List<String> LEVELS =
            List.of("", "", "||", "&&", "|", "^", "&", "== !=", "< <= > >=", "<< >> >>>", "+ -", "* / %");

    private static final Pattern TOKEN =
            Pattern.compile(Lexemes.LITERAL + "|[\\w$]+|[=!<>]=|&&|\\|\\||[^\\s().,;{}\\[\\]]");

    static Snippet usual(String text, String type, int precedence) {
        return new Snippet(text, type, precedence, USUAL);
    }

    static int precedenceOf(String operator) {
        return IntStream.range(0, LEVELS.size())
                .filter(level -> List.of(LEVELS.get(level).split(" ", -1)).contains(operator))
                .findFirst()
                .orElseThrow();
    }

    static int precedenceOf(Expression expression) {
        if (expression instanceof BinaryExpr binary) {
            return precedenceOf(binary.getOperator().asString());
        }
        if (expression.isConditionalExpr() || expression.isAssignExpr() || expression.isInstanceOfExpr()) {
            return 1;
        }
        return expression.isUnaryExpr() || expression.isCastExpr() ? UNARY : PRIMARY;
    }

    /** The precedence that a text needs, to stand in place of this expression without brackets. */
    static int neededAt(Expression place) {
        Node parent = place.getParentNode().orElseThrow();
        if (parent instanceof BinaryExpr binary) {
            boolean isChain = binary.getOperator().asString().matches("&&|\\|\\|");
            return precedenceOf(binary) + (isChain || isFirstIn(place, parent) ? 0 : 1);
        }
        if (parent instanceof UnaryExpr || parent instanceof CastExpr) {
            return UNARY;
        }
        boolean hasScope = parent instanceof MethodCallExpr
                || parent instanceof FieldAccessExpr
                || parent instanceof ArrayAccessExpr;
        if (hasScope && isFirstIn(place, parent)) {
            return PRIMARY;
        }
        return parent instanceof ConditionalExpr && isFirstIn(place, parent) ? 2 : 0;
    }

    private static boolean isFirstIn(Node part, Node whole) {
        return part.getBegin().equals(whole.getBegin());
    }

    /** In brackets, unless it binds this tightly. */
    String within(int needed) {
        return precedence < needed ? "(" + text + ")" : text;
    }

    /** Such as {@code n * f(n - 1)}. */
    Snippet joined(String operator, Snippet right) {
        int level = precedenceOf(operator);
        boolean isChain = operator.matches("&&|\\|\\|");
        return new Snippet(
                within(level) + " " + operator + " " + right.within(isChain ? level : level + 1),
                type,
                level,
                cost + right.cost);
    }

    /** The opposite test. */
    String negated() {
        List<String> operators = List.of(" == ", " != ", " < ", " >= ", " > ", " <= ");
        List<String> own = operators.stream().filter(text::contains).toList();
        if (own.size() == 1 && precedence >= COMPARISON - 1 && precedence <= COMPARISON) {
            return text.replace(own.get(0), operators.get(operators.indexOf(own.get(0)) ^ 1));
        }
        return precedence == UNARY && text.startsWith("!") ? text.substring(1) : "!" + within(UNARY);
    }

    int size() {
        return tokensOf(text).size();
    }

    /** Its names, numbers and operators. */
    static List<String> tokensOf(String text) {
        return TOKEN.matcher(text).results().map(MatchResult::group).toList();
    }

    /** How many tokens have to be changed, added or removed to turn one text into the other. */
    static int distance(String one, String other) {
        List<String> from = tokensOf(one);
        List<String> to = tokensOf(other);
        int[] row = IntStream.rangeClosed(0, to.size()).toArray();
        for (String token : from) {
            int diagonal = row[0]++;
            for (int i = 1; i < row.length; i++) {
                int changed = diagonal + (token.equals(to.get(i - 1)) ? 0 : 1);
                diagonal = row[i];
                row[i] = Math.min(changed, Math.min(row[i], row[i - 1]) + 1);
            }
        }
        return row[to.size()];
    }
}
