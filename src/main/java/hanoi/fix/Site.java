package hanoi.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithCondition;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.Statement;
import hanoi.fix.edits.Change;
import hanoi.fix.edits.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * A span of a method that a switch can replace while the program runs.
 *
 * @param variable for {@link Shape#VALUE}, the name that is declared
 */
record Site(Shape shape, int start, int end, String variable) {
    enum Shape {
        /** The place between two statements. */
        GAP,
        STATEMENT,
        /** The test of an if or a loop. */
        TEST,
        /** A declaration, from after its name. */
        VALUE
    }

    /** The smallest first. The last is the whole body. */
    static List<Site> allIn(BlockStmt body, Code code) {
        List<Site> all = new ArrayList<>();
        for (Statement statement : body.findAll(Statement.class, Site::standsAlone)) {
            if (statement instanceof ExpressionStmt plain
                    && plain.getExpression() instanceof VariableDeclarationExpr declaration) {
                VariableDeclarator variable = declaration.getVariable(0);
                if (canBeAssignedLater(declaration, code)) {
                    all.add(new Site(
                            Shape.VALUE,
                            code.end(variable.getName()),
                            code.end(statement),
                            variable.getNameAsString()));
                }
                continue;
            }
            all.add(new Site(Shape.STATEMENT, code.start(statement), code.end(statement), ""));
            // A constant test, or one with a pattern, tells the compiler things that a switch would hide.
            if (statement instanceof NodeWithCondition<?> branch
                    && !branch.getCondition().isLiteralExpr()
                    && branch.getCondition().findFirst(InstanceOfExpr.class).isEmpty()) {
                all.add(new Site(Shape.TEST, code.start(branch.getCondition()), code.end(branch.getCondition()), ""));
            }
        }
        all.sort(Comparator.comparingInt(site -> site.end - site.start));
        return all;
    }

    /** Whether a block could stand in its place. */
    private static boolean standsAlone(Statement statement) {
        Node parent = statement.getParentNode().orElseThrow();
        boolean isInAnExpression = Stream.iterate(
                        parent,
                        node -> !(node instanceof MethodDeclaration method
                                && method.getParentNode().orElseThrow() instanceof TypeDeclaration),
                        node -> node.getParentNode().orElseThrow())
                .anyMatch(Expression.class::isInstance);
        return !isInAnExpression
                && !(parent instanceof LabeledStmt)
                && !statement.isLocalClassDeclarationStmt()
                && !statement.isLocalRecordDeclarationStmt();
    }

    private static boolean canBeAssignedLater(VariableDeclarationExpr declaration, Code code) {
        VariableDeclarator variable = declaration.getVariable(0);
        return declaration.getVariables().size() == 1
                && !variable.getType().isVarType()
                && variable.getInitializer()
                        .filter(value -> !value.isArrayInitializerExpr())
                        .isPresent()
                && code.file
                        .text()
                        .substring(code.end(variable.getName()), code.end(declaration))
                        .strip()
                        .startsWith("=");
    }

    boolean holds(Change change) {
        return start <= change.start() && change.end() <= end;
    }

    boolean overlaps(Site other) {
        return equals(other) || (start < other.end && other.start < end);
    }
}
