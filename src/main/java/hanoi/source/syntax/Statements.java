package hanoi.source.syntax;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.SwitchExpr;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.WhileStmt;
import com.github.javaparser.ast.stmt.YieldStmt;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.Statement.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The {@link Statement}s of a source. */
public final class Statements {
    private final List<Statement> all = new ArrayList<>();
    private final TextOffsets offsets;

    public Statements(JavaSource source) {
        offsets = new TextOffsets(source.file.text());
        source.tree.walk(this::addFrom);
    }

    /** The statements that have code on this line. */
    public List<Statement> onLine(int line) {
        return all.stream()
                .filter(statement ->
                        offsets.lineAt(statement.start()) <= line && line <= offsets.lineAt(statement.end() - 1))
                .toList();
    }

    /** The innermost statement at this offset in the text. */
    public Optional<Statement> at(int offset) {
        return all.stream()
                .filter(statement -> statement.start() <= offset && offset < statement.end())
                .min(Comparator.comparingInt(statement -> statement.end() - statement.start()));
    }

    private void addFrom(Node node) {
        if (node instanceof IfStmt test) {
            add(Role.TEST, startOf(test), startOf(test.getThenStmt()), test.getCondition());
        } else if (node instanceof WhileStmt loop) {
            add(Role.TEST, startOf(loop), startOf(loop.getBody()), loop.getCondition());
        } else if (node instanceof DoStmt loop) {
            add(Role.TEST, endOf(loop.getBody()), endOf(loop), loop.getCondition());
        } else if (node instanceof ForStmt loop) {
            loop.getInitialization().forEach(first -> add(Role.ACTION, first, first));
            loop.getCompare().ifPresent(test -> add(Role.TEST, test, test));
            loop.getUpdate().forEach(update -> add(Role.ACTION, update, update));
        } else if (node instanceof ReturnStmt exit) {
            exit.getExpression().ifPresent(result -> add(Role.RETURN, exit, result));
        } else if (node instanceof YieldStmt exit) {
            add(Role.YIELD, exit, exit.getExpression());
        } else if (node instanceof VariableDeclarator variable) {
            variable.getInitializer().ifPresent(value -> add(Role.DECLARATION, variable, value));
        } else if (node instanceof ExpressionStmt action) {
            add(roleOf(action), action, action.getExpression());
        }
    }

    /** The parser wraps the expression after an arrow in a statement. */
    private static Role roleOf(ExpressionStmt statement) {
        Node parent = statement.getParentNode().orElseThrow();
        if (parent instanceof SwitchEntry entry
                && entry.getType() == SwitchEntry.Type.EXPRESSION
                && entry.getParentNode().orElseThrow() instanceof SwitchExpr) {
            return Role.YIELD;
        }
        return parent instanceof LambdaExpr ? Role.RETURN : Role.ACTION;
    }

    private void add(Role role, Node whole, Expression expression) {
        add(role, startOf(whole), endOf(whole), expression);
    }

    private void add(Role role, int start, int end, Expression expression) {
        if (!expression.isVariableDeclarationExpr()) {
            all.add(new Statement(role, start, end, Terms.of(expression)));
        }
    }

    private int startOf(Node node) {
        return offsets.of(node.getBegin().orElseThrow());
    }

    private int endOf(Node node) {
        return offsets.of(node.getEnd().orElseThrow()) + 1;
    }
}
