package hanoi.fix.edits;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;

/** The edits that add a statement: a base case, a return, an undo, or one of the {@link Ingredients}. */
final class Insertions {
    /** A hint names the test of a missing base case, unless that would give most of the answer away. */
    private static final int MAX_SIZE_OF_A_NAMED_TEST = 4;

    private final EditedMethod method;
    private final Code code;

    Insertions(EditedMethod method) {
        this.method = method;
        code = method.code;
    }

    void proposeFor(Gap gap) {
        Ingredients ingredients = method.ingredientsFor(gap.scope(method.types));
        boolean isOutermost = gap.block().getRange().equals(method.body().getRange());
        boolean followsACall = gap.before().stream().anyMatch(method.recursion::isIn);
        if (isOutermost && !followsACall && !gap.isLast()) {
            addBaseCases(gap, ingredients);
        }
        if (gap.isLast() && !isOutermost) {
            resultsOf(ingredients)
                    .forEach(result -> insert(
                            gap, result.text(), MistakeKind.FALLS_THROUGH, 9 + result.cost() + 2 * result.size()));
        }
        if (followsACall) {
            gap.before()
                    .forEach(done -> undosOf(done)
                            .forEach(undo -> insert(gap, undo, MistakeKind.MISSING_UNDO, gap.isLast() ? 12 : 13)));
        }
        if (gap.index() > 0) {
            Statement last = gap.before().get(gap.index() - 1);
            guardResultOf(last, gap);
            mirror(last, gap);
        }
        for (Snippet other : ingredients.statements()) {
            String text = other.text();
            boolean jumps = text.matches("(?s)(return|break|continue|throw)\\b.*");
            // A branch with calls in it would do the whole task in the student's place, and show nothing about their
            // lines.
            boolean takesOver = method.callsItselfIn(text) && text.contains("else");
            if (method.fitsItsResult(text) && (!jumps || gap.isLast()) && !takesOver) {
                MistakeKind kind = method.callsItselfIn(text) ? MistakeKind.MISSING_CALL : MistakeKind.MISSING_STEP;
                boolean jumpsWithACall = kind == MistakeKind.MISSING_CALL && text.contains("return");
                boolean stops =
                        kind == MistakeKind.MISSING_STEP && !followsACall && text.matches("(?s)if\\b.*\\breturn\\b.*");
                insert(
                        gap,
                        text,
                        stops ? MistakeKind.MISSING_BASE_CASE : kind,
                        19
                                + other.cost()
                                + other.size() / (jumpsWithACall ? 2 : 4)
                                + (text.startsWith("if") ? Math.min(1, distanceFromTheBaseCases(gap)) : 0));
            }
        }
    }

    /** A smaller call may give "not found", or may have found it already. */
    private void guardResultOf(Statement last, Gap gap) {
        for (VariableDeclarator result :
                method.recursion.isIn(last) ? Types.variablesOf(last) : List.<VariableDeclarator>of()) {
            String type = Types.nameOf(result.getType());
            List<String> tests = List.of("%s == null", "%s != null");
            if (Types.isNumber(type) || type.equals("boolean")) {
                tests = type.equals("boolean")
                        ? List.of("%s", "!%s")
                        : List.of("%s == -1", "%s != -1", "%s == Integer.MAX_VALUE");
            }
            for (String test : Types.fits(type, method.resultType()) ? tests : List.<String>of()) {
                insert(
                        gap,
                        ("if (" + test + ") return %s;").replace("%s", result.getNameAsString()),
                        MistakeKind.COMBINING,
                        16);
            }
        }
    }

    /** The same statement for the other side, as a merge has one loop for each half. */
    private void mirror(Statement last, Gap gap) {
        if (!Types.variablesOf(last).isEmpty() || !Gap.goesOn(last)) {
            return;
        }
        MistakeKind kind = method.recursion.isIn(last) ? MistakeKind.MISSING_CALL : MistakeKind.MISSING_STEP;
        method.variantsOf(last)
                .forEach(other -> insert(
                        gap,
                        other,
                        kind,
                        last.isExpressionStmt() && code.text(last).matches("(?s).*(\\+\\+|--).*") ? 30 : 19));
    }

    private void insert(Gap gap, String statement, MistakeKind kind, int cost) {
        method.propose(kind, cost, gap.filledWith(statement, code));
    }

    /** The return statements that make no recursive call. */
    private List<Snippet> resultsOf(Ingredients ingredients) {
        if (method.resultType().equals("void")) {
            return List.of(new Snippet("return;", Template.STATEMENT, 0, 0));
        }
        return ingredients.fitting(method.resultType()).stream()
                .filter(value -> value.size() <= 3 && !method.callsItselfIn(value.text()))
                .map(value -> new Snippet(
                        "return " + value.text() + ";",
                        Template.STATEMENT,
                        0,
                        ingredients.isModels("return " + value.text() + ";") ? 0 : 2 + value.cost()))
                .toList();
    }

    /** Another base case is looked for after those that the method starts with. */
    private int distanceFromTheBaseCases(Gap gap) {
        long bases = method.body().getStatements().stream()
                .takeWhile(each -> each.isIfStmt() && !method.recursion.isIn(each))
                .count();
        return (int) Math.abs(gap.index() - bases);
    }

    private void addBaseCases(Gap gap, Ingredients ingredients) {
        for (Snippet test : ingredients.tests()) {
            for (Snippet result : method.callsItselfIn(test.text()) ? List.<Snippet>of() : resultsOf(ingredients)) {
                int cost = 15
                        + test.cost()
                        + result.cost()
                        + result.size()
                        + test.size() / 4
                        + distanceFromTheBaseCases(gap);
                Change added = gap.filledWith("if (" + test.text() + ") " + result.text(), code);
                method.edits.add(new Edit(
                        List.of(added),
                        MistakeKind.MISSING_BASE_CASE,
                        cost,
                        test.size() <= MAX_SIZE_OF_A_NAMED_TEST ? test.text() : ""));
            }
        }
    }

    /** The statements that could take back what this one does. */
    private List<String> undosOf(Statement done) {
        Expression action = done instanceof ExpressionStmt plain ? plain.getExpression() : null;
        if (action instanceof MethodCallExpr call && !method.recursion.isIn(call)) {
            String on = call.getScope().map(code::text).orElse("") + ".";
            String item = call.getArguments().getLast().map(code::text).orElse("");
            return switch (call.getNameAsString()) {
                case "add" -> List.of(on + "remove(" + on + "size() - 1);", on + "remove(" + item + ");");
                case "push" -> List.of(on + "pop();");
                case "addLast" -> List.of(on + "removeLast();");
                case "append" -> List.of(on + "deleteCharAt(" + on + "length() - 1);");
                // A swap undoes itself.
                default -> call.hasScope() ? List.of() : List.of(code.text(done));
            };
        }
        if (action instanceof UnaryExpr count) {
            return List.of(code.text(count.getExpression())
                    + (count.getOperator().asString().equals("++") ? "--;" : "++;"));
        }
        if (!(action instanceof AssignExpr assignment) || method.recursion.isIn(assignment)) {
            return List.of();
        }
        String target = code.text(assignment.getTarget());
        String operator = assignment.getOperator().asString();
        if (operator.matches("[-+]=") && Types.isNumber(method.types.of(assignment.getTarget()))) {
            return List.of(target + (operator.equals("+=") ? " -= " : " += ") + code.text(assignment.getValue()) + ";");
        }
        return method.ingredientsAt(done).fitting(method.types.of(assignment.getTarget())).stream()
                .filter(value -> value.text().matches("false|true|null|-?\\d|'.'"))
                .map(value -> target + " = " + value.text() + ";")
                .toList();
    }
}
