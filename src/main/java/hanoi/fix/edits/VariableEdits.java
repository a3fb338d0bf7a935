package hanoi.fix.edits;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.List;

/** The edits for a variable whose old value is lost: one that calls share, or one that is changed too soon. */
final class VariableEdits {
    private final EditedMethod method;
    private final Code code;

    VariableEdits(EditedMethod method) {
        this.method = method;
        code = method.code;
    }

    void proposeFor(Statement statement) {
        if (statement instanceof ForStmt loop
                && loop.getInitialization().size() == 1
                && loop.getInitialization().get(0) instanceof AssignExpr start
                && isField(start.getTarget())) {
            method.propose(
                    MistakeKind.SHARED_VARIABLE,
                    8,
                    code.replacing(start, method.types.of(start.getTarget()) + " " + code.text(start)));
        }
        if (!(statement instanceof ExpressionStmt plain)
                || !(statement.getParentNode().orElseThrow() instanceof BlockStmt block)) {
            return;
        }
        List<Statement> later = block.getStatements().stream()
                .filter(each -> code.start(each) >= code.end(statement))
                .toList();
        if (plain.getExpression() instanceof AssignExpr assignment) {
            if (assignment.getOperator() == AssignExpr.Operator.ASSIGN && isField(assignment.getTarget())) {
                declare(
                        MistakeKind.SHARED_VARIABLE,
                        9,
                        statement,
                        method.types.of(assignment.getTarget()) + " " + code.text(statement));
                resetOnlyOnce(statement);
            }
            String operator = assignment.getOperator().asString().replace("=", "");
            Snippet value = method.snippetOf(assignment.getValue());
            passInstead(
                    plain,
                    assignment.getTarget(),
                    operator.isEmpty()
                            ? value
                            : method.snippetOf(assignment.getTarget()).joined(operator, value),
                    later);
            later.stream().findFirst().ifPresent(next -> swapProperly(plain, assignment, next));
        } else if (plain.getExpression() instanceof UnaryExpr count) {
            Snippet one = new Snippet("1", "int", Snippet.PRIMARY, 0);
            passInstead(
                    plain,
                    count.getExpression(),
                    method.snippetOf(count.getExpression())
                            .joined(count.getOperator().asString().substring(1), one),
                    later);
        }
        for (VariableDeclarator local : Types.variablesOf(statement)) {
            // It hides a field, which was meant.
            if (method.types.inScope(statement).containsKey(local.getNameAsString())
                    && local.getInitializer().isPresent()) {
                declare(MistakeKind.VALUE, 9, statement, code.text(local) + ";");
            }
        }
    }

    private boolean isField(Expression target) {
        return target instanceof NameExpr name && method.isField(name.getNameAsString());
    }

    /** A field that every call sets back belongs before the first call. */
    private void resetOnlyOnce(Statement reset) {
        for (MethodDeclaration caller : code.methods()) {
            BlockStmt body = caller.getBody().orElseThrow();
            if (!method.recursion.isRecursive(caller)
                    && !caller.getNameAsString().equals("main")
                    && method.recursion.reachedFrom(caller).contains(method.node)) {
                method.propose(
                        MistakeKind.SHARED_VARIABLE,
                        10,
                        code.replacing(reset, ""),
                        new Gap(body, 0).filledWith(code.text(reset), code));
            }
        }
    }

    /** A declaration matters to the end of its block, so the change reaches that far. */
    private void declare(MistakeKind kind, int cost, Statement old, String text) {
        int end = code.end(old.getParentNode().orElseThrow()) - 1;
        method.propose(
                kind,
                cost,
                new Change(code, code.start(old), end, text + code.file.text().substring(code.end(old), end)));
    }

    /** The new value is only for the next recursive call, and the variable should keep the old one. */
    private void passInstead(Statement assignment, Expression target, Snippet value, List<Statement> later) {
        later.stream()
                .flatMap(each -> each.findAll(NameExpr.class, name -> name.equals(target)).stream())
                .filter(use -> method.recursion.isCall(use.getParentNode().orElseThrow()))
                .findFirst()
                .ifPresent(use -> method.propose(
                        MistakeKind.SHARED_VARIABLE,
                        14,
                        code.replacing(assignment, ""),
                        code.replacing(use, value.text())));
    }

    /** {@code a = b; b = a;} loses a. */
    private void swapProperly(Statement first, AssignExpr assignment, Statement next) {
        if (next instanceof ExpressionStmt plain
                && plain.getExpression() instanceof AssignExpr back
                && back.getValue().equals(assignment.getTarget())) {
            String keep = method.types.of(back.getValue()) + " oldValue = " + code.text(back.getValue()) + ";"
                    + code.spaceBefore(first);
            method.propose(
                    MistakeKind.SHARED_VARIABLE,
                    13,
                    new Change(
                            code,
                            code.start(first),
                            code.end(next),
                            keep + code.file.text().substring(code.start(first), code.start(back.getValue()))
                                    + "oldValue;"));
        }
    }
}
