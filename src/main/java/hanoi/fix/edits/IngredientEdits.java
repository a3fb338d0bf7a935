package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import hanoi.source.call.Signature;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The edits that put an {@linkplain Ingredients ingredient} in an expression's place, or join one to it. */
final class IngredientEdits {
    private static final int MAX_DISTANCE = 12;
    private static final int MAX_SIZE_OF_AN_OPERAND = 10;

    private final EditedMethod method;

    IngredientEdits(EditedMethod method) {
        this.method = method;
    }

    void proposeFor(Expression value) {
        if (!ExpressionEdits.isValue(value)
                || value.getParentNode().orElseThrow() instanceof SwitchEntry
                || method.types.of(value).equals(Types.UNKNOWN)) {
            return;
        }
        Snippet own = method.snippetOf(value);
        Ingredients ingredients = method.ingredientsAt(value);
        boolean isWhole = isWhole(value);
        for (Snippet other : ingredients.fitting(wantedAt(value))) {
            int distance = Snippet.distance(own.text(), other.text());
            boolean isConstantTest = other.text().matches("true|false")
                    && (!isWhole || value.getParentNode().orElseThrow() instanceof NodeWithCondition);
            boolean holdsItself = !isWhole
                    && other.size() > own.size()
                    && value.getParentNode()
                            .map(parent -> other.text().contains(method.code.text(parent)))
                            .orElseThrow();
            if (distance <= (isWhole ? MAX_DISTANCE : 4)
                    && !holdsItself
                    && !isConstantTest
                    && ((isWhole && !own.type().equals("String"))
                            || !other.type().equals("null"))) {
                boolean addsCall = !method.recursion.isIn(value) && isACall(other);
                int cost = (isWhole ? 12 : 14) + 2 * distance;
                if (addsCall) {
                    method.replace(value, other, cost, MistakeKind.MISSING_CALL);
                } else {
                    method.replace(value, other, cost);
                }
            }
        }
        if (isWhole || method.recursion.isCall(value)) {
            join(value, own, ingredients);
        }
        wrap(value, own);
    }

    /** Whether it is all that is returned, tested, passed or assigned. */
    private static boolean isWhole(Expression value) {
        Node parent = value.getParentNode().orElseThrow();
        if (parent instanceof EnclosedExpr brackets) {
            return isWhole(brackets);
        }
        return !(parent instanceof BinaryExpr || parent instanceof UnaryExpr)
                && Snippet.neededAt(value) < Snippet.PRIMARY;
    }

    private boolean isACall(Snippet snippet) {
        return method.callsItselfIn(snippet.text());
    }

    private String wantedAt(Expression value) {
        Node parent = value.getParentNode().orElseThrow();
        if (value.isNullLiteralExpr() && parent instanceof MethodCallExpr call) {
            return method.types
                    .declarationOf(call)
                    .map(callee -> Types.nameOf(
                            callee.getParameter(call.getArgumentPosition(value)).getType()))
                    .orElse("null");
        }
        if (parent instanceof VariableDeclarator variable && !variable.getType().isVarType()) {
            return Types.nameOf(variable.getType());
        }
        return parent instanceof ReturnStmt ? method.resultType() : method.types.of(value);
    }

    /** Something was left out beside it, as the {@code n *} of a factorial. */
    private void join(Expression value, Snippet own, Ingredients ingredients) {
        String type = own.type();
        List<Snippet> operands =
                new ArrayList<>(type.equals("boolean") ? ingredients.tests() : ingredients.fitting(wantedAt(value)));
        if (type.equals("String")) {
            Stream.of("char", "int").forEach(other -> operands.addAll(ingredients.fitting(other)));
        }
        // Most of these mistakes are in using the smaller call's result, or in a test.
        int base = method.recursion.feeds(value) || type.equals("boolean") ? 16 : 22;
        for (Snippet operand : operands) {
            int cost = isACall(operand) ? 17 + operand.size() / 2 : base + operand.size();
            if (operand.size() > MAX_SIZE_OF_AN_OPERAND || operand.text().matches("0|-1|null|\"\"")) {
                continue;
            }
            if (Types.isNumber(type) && !type.equals("char") && value.isLiteralExpr()) {
                if (isACall(operand)) {
                    method.replace(value, own.joined("+", operand), 14 + operand.size() / 2, MistakeKind.MISSING_CALL);
                }
            } else if (Types.isNumber(type) && !type.equals("char")) {
                method.replace(value, operand.joined("+", own), cost);
                method.replace(value, operand.joined("*", own), cost + 1);
                method.replace(value, own.joined("-", operand), cost + 4);
                for (String name : base == 16 ? List.of("max", "min") : List.<String>of()) {
                    method.replace(
                            value,
                            new Snippet(
                                    "Math." + name + "(" + operand.text() + ", " + own.text() + ")",
                                    type,
                                    Snippet.PRIMARY,
                                    operand.cost()),
                            cost + 6);
                }
            } else if (type.equals("String")) {
                method.replace(value, operand.joined("+", own), cost);
                method.replace(value, own.joined("+", operand), cost);
            } else if (type.equals("boolean") && !value.isLiteralExpr()) {
                for (String operator : List.of("||", "&&")) {
                    method.replace(value, own.joined(operator, operand), cost);
                    method.replace(value, operand.joined(operator, own), cost + 1);
                }
            }
        }
    }

    /** A step around it was left out: a copy, a conversion, or the recursive call itself. */
    private void wrap(Expression value, Snippet own) {
        String type = own.type();
        String whole = own.within(Snippet.PRIMARY);
        boolean isPassed = isWhole(value) && !value.isLiteralExpr();
        if (isPassed && type.matches("List<.*|.*\\[]")) {
            String copy = type.endsWith("]") ? whole + ".clone()" : method.newList(own.text());
            method.replace(
                    value,
                    new Snippet(copy, type, Snippet.PRIMARY, 0),
                    method.recursion.isCall(value.getParentNode().orElseThrow()) ? 13 : 12,
                    MistakeKind.SHARED_OBJECT);
        } else if (type.equals("char") && !value.isLiteralExpr()) {
            if (!method.recursion.isCall(value.getParentNode().orElseThrow())) {
                method.replace(value, new Snippet(own.text() + " - '0'", "int", Snippet.SUM, 0), 16);
            }
            method.replace(
                    value, new Snippet("Character.toLowerCase(" + own.text() + ")", type, Snippet.PRIMARY, 0), 22);
            method.replace(value, new Snippet("\"\" + " + whole, "String", Snippet.SUM, 0), 20);
        } else if (value.isBinaryExpr()
                && type.equals("int")
                && value.findFirst(
                                Expression.class, part -> method.types.of(part).equals("char"))
                        .isPresent()) {
            Expression place = value.getParentNode().orElseThrow() instanceof EnclosedExpr brackets ? brackets : value;
            method.replace(place, new Snippet("(char) " + whole, "char", Snippet.UNARY, 0), 13, MistakeKind.TYPE);
        } else if (isPassed && Types.isWhole(type)) {
            method.replace(value, new Snippet("Math.abs(" + own.text() + ")", type, Snippet.PRIMARY, 0), 24);
        }
        List<String> parameters = Signature.of(method.node).parameterNames();
        for (int i = 0; i < parameters.size() && !value.isLiteralExpr() && !method.recursion.isIn(value); i++) {
            if (Types.fits(type, Types.nameOf(method.node.getParameter(i).getType()))
                    && Types.fits(type, method.resultType())) {
                List<String> arguments = new ArrayList<>(parameters);
                arguments.set(i, own.text());
                Expression place =
                        value.getParentNode().orElseThrow() instanceof EnclosedExpr brackets ? brackets : value;
                String call = method.node.getName() + "(" + String.join(", ", arguments) + ")";
                method.replace(
                        place,
                        new Snippet(call, type, Snippet.PRIMARY, 0),
                        place.getParentNode().orElseThrow() instanceof VariableDeclarator ? 18 : 15,
                        MistakeKind.MISSING_CALL);
            }
        }
    }
}
