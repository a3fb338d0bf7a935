package hanoi.source.syntax;

import com.github.javaparser.JavaToken;
import com.github.javaparser.TokenRange;
import com.github.javaparser.ast.ArrayCreationLevel;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.ArrayCreationExpr;
import com.github.javaparser.ast.expr.ArrayInitializerExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Turns the parser's expressions into {@link Term}s. */
final class Terms {
    private static final Map<Class<?>, Term.Kind> KINDS = Map.ofEntries(
            Map.entry(NameExpr.class, Term.Kind.NAME),
            Map.entry(FieldAccessExpr.class, Term.Kind.NAME),
            Map.entry(ArrayAccessExpr.class, Term.Kind.ELEMENT),
            Map.entry(MethodCallExpr.class, Term.Kind.CALL),
            Map.entry(ConditionalExpr.class, Term.Kind.CHOICE),
            Map.entry(EnclosedExpr.class, Term.Kind.BRACKETS),
            Map.entry(AssignExpr.class, Term.Kind.ASSIGNMENT),
            Map.entry(CastExpr.class, Term.Kind.OPERATOR),
            Map.entry(InstanceOfExpr.class, Term.Kind.OPERATOR),
            Map.entry(ObjectCreationExpr.class, Term.Kind.CREATION),
            Map.entry(ArrayCreationExpr.class, Term.Kind.CREATION),
            Map.entry(ArrayInitializerExpr.class, Term.Kind.CREATION));

    private Terms() {}

    static Term of(Expression expression) {
        Term.Kind kind = kindOf(expression);
        List<Expression> parts = new ArrayList<>();
        if (kind != Term.Kind.WHOLE) {
            addParts(expression, parts);
        }
        parts.sort(Comparator.comparing(part -> part.getBegin().orElseThrow()));
        boolean hasObject = expression instanceof MethodCallExpr call && call.hasScope();
        List<Term> terms = parts.stream().map(Terms::of).toList();
        return new Term(kind, nameOf(expression), hasObject, terms, textsAround(parts, expression));
    }

    private static Term.Kind kindOf(Expression expression) {
        if (expression instanceof BinaryExpr binary) {
            return switch (binary.getOperator()) {
                case AND -> Term.Kind.AND;
                case OR -> Term.Kind.OR;
                case EQUALS, NOT_EQUALS, LESS, LESS_EQUALS, GREATER, GREATER_EQUALS -> Term.Kind.COMPARISON;
                default -> Term.Kind.OPERATOR;
            };
        }
        if (expression instanceof UnaryExpr unary) {
            return switch (unary.getOperator()) {
                case LOGICAL_COMPLEMENT -> Term.Kind.NOT;
                case PREFIX_INCREMENT, PREFIX_DECREMENT -> Term.Kind.PREFIX;
                case POSTFIX_INCREMENT, POSTFIX_DECREMENT -> Term.Kind.POSTFIX;
                default -> Term.Kind.OPERATOR;
            };
        }
        return KINDS.getOrDefault(expression.getClass(), Term.Kind.WHOLE);
    }

    private static void addParts(Node parent, List<Expression> parts) {
        for (Node child : parent.getChildNodes()) {
            if (child instanceof Expression part && !part.isPatternExpr()) {
                parts.add(part);
            } else if (child instanceof ArrayCreationLevel) {
                addParts(child, parts);
            }
        }
    }

    private static String nameOf(Expression expression) {
        if (expression instanceof NodeWithSimpleName<?> named) {
            return named.getNameAsString();
        }
        if (expression instanceof BinaryExpr binary) {
            return binary.getOperator().asString();
        }
        if (expression instanceof UnaryExpr unary) {
            return unary.getOperator().asString();
        }
        return expression instanceof AssignExpr assign ? assign.getOperator().asString() : "";
    }

    /** Any run of spaces, line breaks and comments becomes one space. */
    @SuppressWarnings("ReferenceEquality") // the tokens are compared by identity
    private static List<String> textsAround(List<Expression> parts, Expression whole) {
        List<String> texts = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        JavaToken last = whole.getTokenRange().orElseThrow().getEnd();
        JavaToken token = whole.getTokenRange().orElseThrow().getBegin();
        while (true) {
            TokenRange part = texts.size() < parts.size()
                    ? parts.get(texts.size()).getTokenRange().orElseThrow()
                    : null;
            if (part != null && part.getBegin() == token) {
                texts.add(text.toString());
                text.setLength(0);
                token = part.getEnd();
            } else if (!token.getCategory().isWhitespaceOrComment()) {
                text.append(token.getText().replaceAll("\\n\\s*", " "));
            } else if (text.isEmpty() || text.charAt(text.length() - 1) != ' ') {
                text.append(' ');
            }
            if (token == last) {
                texts.add(text.toString());
                return texts;
            }
            token = token.getNextToken().orElseThrow();
        }
    }
}
