package hanoi.fix.edits;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.WhileStmt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The edits that remove a statement, move it, or change what kind of statement it is. */
final class StatementEdits {
    private static final int MAX_TAKEN_IN = 4;

    private final EditedMethod method;
    private final Code code;
    private final List<Gap> gaps;

    StatementEdits(EditedMethod method) {
        this.method = method;
        code = method.code;
        gaps = Gap.allIn(method.body());
    }

    void proposeFor(Statement statement) {
        if (statement.isBlockStmt() || ExpressionEdits.givesAValue(statement)) {
            return;
        }
        List<VariableDeclarator> declared = Types.variablesOf(statement);
        if (declared.isEmpty()) {
            remove(statement);
            replace(statement);
        } else {
            widen(declared.get(0));
        }
        if (statement.getParentNode().orElseThrow() instanceof BlockStmt block) {
            move(statement, block);
            takeInTheNext(statement, block);
        } else if (statement.getParentNode().orElseThrow() instanceof SwitchEntry entry
                && entry.getType() == SwitchEntry.Type.STATEMENT_GROUP) {
            if (Gap.goesOn(statement) && code.end(statement) == code.end(entry)) {
                propose(
                        MistakeKind.FALLS_THROUGH,
                        7,
                        statement,
                        code.text(statement) + code.spaceBefore(statement) + "break;");
            }
        } else if (Gap.goesOn(statement)
                && !statement.isIfStmt()
                && method.resultType().equals("void")) {
            propose(MistakeKind.FALLS_THROUGH, 13, statement, "{ " + code.text(statement) + " return; }");
        }
        if (code.text(statement).matches("(break|continue|return);") && isInALoop(statement)) {
            Stream.of("continue;", "break;").forEach(other -> propose(MistakeKind.EARLY_RETURN, 10, statement, other));
        }
        if (statement instanceof ExpressionStmt plain && plain.getExpression() instanceof MethodCallExpr call) {
            useResult(statement, call);
        } else if (statement instanceof ReturnStmt exit) {
            exit.getExpression().ifPresent(value -> goOnAfter(exit, value));
        } else if (statement instanceof IfStmt branch) {
            changeIf(branch);
        } else if (statement instanceof WhileStmt) {
            propose(MistakeKind.LOOP, 10, statement, code.text(statement).replaceFirst("while", "if"));
        } else if (statement instanceof ForStmt loop && method.recursion.isIn(loop)) {
            runOnce(loop);
        }
        if (declared.isEmpty() && statement.isExpressionStmt()) {
            guard(statement);
        }
    }

    private static boolean isInALoop(Node node) {
        return node.getParentNode()
                .filter(parent -> parent instanceof NodeWithBody || isInALoop(parent))
                .isPresent();
    }

    private void propose(MistakeKind kind, int cost, Node old, String text) {
        method.propose(kind, cost, code.replacing(old, text));
    }

    private Change without(Statement statement) {
        return code.replacing(statement, statement.getParentNode().orElseThrow() instanceof BlockStmt ? "" : "{ }");
    }

    private void remove(Statement statement) {
        MistakeKind kind = MistakeKind.SURPLUS_STEP;
        if (method.recursion.stopsAt(statement) && statement.isIfStmt()) {
            kind = MistakeKind.SURPLUS_BASE_CASE;
        } else if (method.recursion.isIn(statement)) {
            kind = MistakeKind.SURPLUS_CALL;
        } else if (!Gap.goesOn(statement)) {
            kind = MistakeKind.EARLY_RETURN;
        }
        int cost = method.ingredientsAt(statement).isModels(code.text(statement)) ? 19 : 15;
        if (statement.getParentNode().orElseThrow() instanceof IfStmt && statement.isReturnStmt()) {
            return;
        }
        if (statement instanceof IfStmt branch && branch.hasElseBranch()) {
            Statement other = branch.getElseStmt().orElseThrow();
            propose(kind, cost + 2, branch, code.text(other));
            method.propose(
                    MistakeKind.EARLY_RETURN,
                    cost + 2,
                    new Change(code, code.end(branch.getThenStmt()), code.end(branch), ""));
        } else {
            method.propose(kind, cost, without(statement));
        }
    }

    private void replace(Statement statement) {
        String own = code.text(statement);
        for (Snippet other : statement.isExpressionStmt() || statement.isReturnStmt()
                ? method.ingredientsAt(statement).statements()
                : List.<Snippet>of()) {
            if (method.fitsItsResult(other.text())) {
                propose(
                        method.kindOf(statement, other.text()),
                        20 + other.cost() + Snippet.distance(own, other.text()),
                        statement,
                        other.text());
            }
        }
    }

    /** The recursion does the repeating, so a loop around it is surplus. */
    private void runOnce(ForStmt loop) {
        for (VariableDeclarator counter : loop.getInitialization().stream()
                .flatMap(each -> Types.variablesOf(each).stream())
                .toList()) {
            IdentityHashMap<Node, String> start = new IdentityHashMap<>();
            loop.getBody()
                    .findAll(NameExpr.class, name -> name.getName().equals(counter.getName()))
                    .forEach(name -> counter.getInitializer()
                            .ifPresent(first ->
                                    start.put(name, method.snippetOf(first).within(Snippet.neededAt(name)))));
            propose(MistakeKind.LOOP, 15, loop, code.textWith(loop.getBody(), start));
        }
    }

    /** It should run only sometimes. */
    private void guard(Statement statement) {
        boolean isInABlock = statement.getParentNode().orElseThrow() instanceof BlockStmt;
        for (Snippet test : isInABlock ? method.ingredientsAt(statement).tests() : List.<Snippet>of()) {
            if (!method.callsItselfIn(test.text())) {
                propose(
                        MistakeKind.MISSING_TEST,
                        20 + test.cost() + test.size() / 3,
                        statement,
                        "if (" + test.text() + ") " + code.text(statement));
                propose(
                        MistakeKind.MISSING_TEST,
                        21 + test.cost() + test.size() / 3,
                        statement,
                        "if (" + test.negated() + ") " + code.text(statement));
            }
        }
    }

    private void widen(VariableDeclarator variable) {
        for (String wider :
                Types.nameOf(variable.getType()).equals("int") ? List.of("long", "double") : List.<String>of()) {
            if (wider.equals(method.resultType())) {
                propose(MistakeKind.TYPE, 12, variable.getType(), wider);
            }
        }
    }

    private void move(Statement statement, BlockStmt block) {
        int place = (int) block.getStatements().stream()
                .takeWhile(each -> code.start(each) < code.start(statement))
                .count();
        Set<String> needed = new HashSet<>();
        statement.walk(NameExpr.class, name -> needed.add(name.getNameAsString()));
        needed.retainAll(method.types.inScope(statement).keySet());
        boolean declares = !Types.variablesOf(statement).isEmpty();
        for (Gap gap : gaps) {
            boolean isBeside = gap.block().getRange().equals(block.getRange());
            int offset = gap.offsetIn(code);
            if ((isBeside && (gap.index() == place || gap.index() == place + 1))
                    || (offset >= code.start(statement) && offset <= code.end(statement))
                    || !gap.scope(method.types).keySet().containsAll(needed)
                    || (!Gap.goesOn(statement) && !gap.isLast())
                    || (declares && !comesBeforeItsUses(statement, gap))) {
                continue;
            }
            // Of two statements that change places, the one that is no recursive call is usually the misplaced one.
            int cost = (isBeside ? 13 + Math.abs(gap.index() - place) / 2 : 16)
                    + (method.recursion.isIn(statement) ? 3 : 0);
            // Another order of assignments often passes by making up for a mistake elsewhere.
            cost += code.text(statement).matches("(?s).*(print|return|add|append).*") ? 0 : 6;
            cost += statement.isIfStmt() && !method.recursion.stopsAt(statement) ? 4 : 0;
            method.propose(MistakeKind.ORDER, cost, without(statement), gap.filledWith(code.text(statement), code));
        }
    }

    private boolean comesBeforeItsUses(Statement declaration, Gap gap) {
        String name = Types.variablesOf(declaration).get(0).getNameAsString();
        return declaration
                .getParentNode()
                .orElseThrow()
                .findAll(NameExpr.class, use -> use.getNameAsString().equals(name))
                .stream()
                .allMatch(use -> gap.block().isAncestorOf(use) && code.start(use) >= gap.offsetIn(code));
    }

    private void useResult(Statement statement, MethodCallExpr call) {
        Snippet result = method.snippetOf(call);
        String type = result.type();
        if (type.equals("void") || type.equals(Types.UNKNOWN)) {
            return;
        }
        MistakeKind kind = MistakeKind.DROPPED_RESULT;
        if (Types.fits(type, method.resultType())) {
            propose(kind, 6, statement, "return " + result.text() + ";");
        }
        if (type.equals("boolean") && method.resultType().equals(type)) {
            propose(kind, 8, statement, "if (" + result.text() + ") return true;");
            propose(kind, 9, statement, "if (!" + result.text() + ") return false;");
        }
        List<String> targets = new ArrayList<>();
        method.types.inScope(statement).forEach((name, its) -> {
            if (Types.fits(type, its)) {
                targets.add(name);
            }
        });
        call.getArguments().stream()
                .filter(each ->
                        each.isFieldAccessExpr() && method.types.of(each).equals(type))
                .forEach(each -> targets.add(0, code.text(each)));
        List<String> operators = List.of(" = ");
        if (Types.isNumber(type) || type.equals("String")) {
            operators = type.equals("String") ? List.of(" = ", " += ") : List.of(" = ", " += ", " *= ");
        }
        for (String target : targets) {
            operators.forEach(operator -> propose(kind, 8, statement, target + operator + result.text() + ";"));
            if (type.startsWith("List<")) {
                propose(kind, 9, statement, target + ".addAll(" + result.text() + ");");
            }
        }
        useInTheNextReturn(statement, result);
        if (method.resultType().equals("void")) {
            propose(kind, 14, statement, "System.out.print(" + result.text() + ");");
        }
    }

    private void useInTheNextReturn(Statement call, Snippet result) {
        Expression value = method.body()
                .findFirst(ReturnStmt.class, exit -> code.start(exit) >= code.end(call))
                .flatMap(ReturnStmt::getExpression)
                .orElse(null);
        boolean isBeside = value != null
                && value.getParentNode()
                        .flatMap(Node::getParentNode)
                        .flatMap(Node::getRange)
                        .equals(call.getParentNode().flatMap(Node::getRange));
        if (value == null
                || !isBeside
                || (Types.isObject(result.type()) && !result.type().equals("String"))) {
            return;
        }
        Snippet own = method.snippetOf(value);
        List<Snippet> joined = List.of(own.joined("+", result), result.joined("+", own));
        if (!result.type().equals("String")) {
            joined = Stream.of(result.type().equals("boolean") ? "&& ||" : "+ *")
                    .flatMap(both -> Stream.of(both.split(" ", -1)))
                    .map(operator -> own.joined(operator, result))
                    .toList();
        }
        if (value.isLiteralExpr()) {
            method.propose(
                    MistakeKind.DROPPED_RESULT,
                    7,
                    code.replacing(call, "return " + result.text() + ";"),
                    without((Statement) value.getParentNode().orElseThrow()));
        }
        joined.forEach(other ->
                method.propose(MistakeKind.DROPPED_RESULT, 9, without(call), code.replacing(value, other.text())));
    }

    /** A return of one call's result, where the next choices should still be tried. */
    private void goOnAfter(ReturnStmt exit, Expression value) {
        if (!method.recursion.isIn(value)) {
            return;
        }
        Snippet result = method.snippetOf(value);
        MistakeKind kind = MistakeKind.EARLY_RETURN;
        if (result.type().equals("boolean")) {
            propose(kind, 12, exit, "if (" + result.text() + ") return true;");
            propose(kind, 13, exit, "if (!" + result.within(Snippet.UNARY) + ") return false;");
        }
        if (value.isMethodCallExpr()) {
            propose(kind, 13, exit, result.text() + ";");
        }
        method.types.inScope(exit).forEach((name, type) -> {
            if (Types.fits(result.type(), type)) {
                propose(kind, 16, exit, name + (Types.isNumber(type) ? " += " : " = ") + result.text() + ";");
            }
        });
    }

    private void changeIf(IfStmt branch) {
        Statement then = branch.getThenStmt();
        Statement other = branch.getElseStmt().orElse(null);
        if (other != null) {
            // The else is surplus: what it holds should always run.
            method.propose(MistakeKind.TEST, 13, Change.between(code, then, other, code.spaceBefore(branch)));
            for (Snippet test : other.isIfStmt() || !Gap.goesOn(other)
                    ? List.<Snippet>of()
                    : method.ingredientsAt(branch).tests()) {
                propose(
                        MistakeKind.MISSING_TEST,
                        18 + test.cost() + test.size() / 3,
                        other,
                        "if (" + test.text() + ") " + code.text(other));
            }
        } else if (!then.isEmptyStmt()) {
            propose(MistakeKind.TEST, 20, branch, code.text(then));
            propose(MistakeKind.LOOP, 16, branch, code.text(branch).replaceFirst("if", "while"));
        }
    }

    /** The statements after it belong under it, or under an else. */
    private void takeInTheNext(Statement statement, BlockStmt block) {
        List<Statement> later = block.getStatements().stream()
                .filter(each -> code.start(each) >= code.end(statement))
                .toList();
        Statement body = lastBodyOf(statement);
        if (later.isEmpty() || body.equals(statement) || !Gap.goesOn(body)) {
            return;
        }
        for (Statement last : later.subList(0, Math.min(later.size(), MAX_TAKEN_IN))) {
            String space = code.file.text().substring(code.end(body), code.start(later.get(0)));
            String taken = code.file.text().substring(code.start(later.get(0)), code.end(last));
            boolean isOne = last.equals(later.get(0)) && Types.variablesOf(last).isEmpty();
            String grouped = isOne ? taken : "{ " + taken + " }";
            if (body.isEmptyStmt()) {
                method.propose(
                        MistakeKind.EMPTY_BODY,
                        isOne ? 4 : 8,
                        new Change(code, code.start(body), code.end(last), space + grouped));
            } else if (!body.isBlockStmt()) {
                method.propose(
                        MistakeKind.BRACES,
                        isOne ? 10 : 11,
                        new Change(
                                code, code.start(body), code.end(last), "{ " + code.text(body) + space + taken + " }"));
            }
            if (statement instanceof IfStmt branch && !branch.hasElseBranch() && !body.isEmptyStmt()) {
                method.propose(
                        MistakeKind.FALLS_THROUGH,
                        isOne ? 13 : 16,
                        new Change(
                                code,
                                code.end(body) - 1,
                                code.end(last),
                                code.file.text().charAt(code.end(body) - 1) + space + "else " + grouped));
            }
        }
    }

    /** What an if or a loop ends with. Any other statement is its own. */
    private static Statement lastBodyOf(Statement statement) {
        if (statement instanceof IfStmt branch) {
            return lastBodyOf(branch.getElseStmt().orElse(branch.getThenStmt()));
        }
        return statement instanceof NodeWithBody<?> loop && !statement.isDoStmt() ? loop.getBody() : statement;
    }
}
