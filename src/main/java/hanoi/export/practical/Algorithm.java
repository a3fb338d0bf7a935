package hanoi.export.practical;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ConstructorDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.nodeTypes.NodeWithBody;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.BreakStmt;
import com.github.javaparser.ast.stmt.ContinueStmt;
import com.github.javaparser.ast.stmt.DoStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.ForEachStmt;
import com.github.javaparser.ast.stmt.ForStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.LabeledStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.stmt.SwitchStmt;
import com.github.javaparser.ast.stmt.ThrowStmt;
import com.github.javaparser.ast.stmt.TryStmt;
import com.github.javaparser.ast.stmt.WhileStmt;
import hanoi.export.paper.Block;
import hanoi.source.Fragment;
import hanoi.source.syntax.CodeWords;
import hanoi.source.syntax.JavaSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One method in numbered steps, as a practical file has it. A step says what the code plainly does, and ends with its comment.
 *
 * @param heading such as {@code hanoi(d, from, to, via)}
 * @param purpose the comment above the method, or empty
 */
public record Algorithm(String heading, String purpose, List<Block.Step> steps) {

    /** A step and those inside it, before they are numbered. */
    private record Outline(String text, List<Outline> inner) {}

    /** The start of the program comes first, and then the other methods as they are written. */
    public static List<Algorithm> of(JavaSource source) {
        List<Algorithm> all = new ArrayList<>();
        for (Node method : source.tree.findAll(Node.class, node -> node instanceof CallableDeclaration)) {
            CallableDeclaration<?> declared = (CallableDeclaration<?>) method;
            List<Block.Step> steps = new ArrayList<>();
            method.getChildNodes().stream()
                    .filter(BlockStmt.class::isInstance)
                    .forEach(body -> number(outlineOf((BlockStmt) body), "", steps));
            boolean isStart = Set.of("main", Fragment.START).contains(declared.getNameAsString());
            String parameters = declared.getParameters().stream()
                    .map(Parameter::getNameAsString)
                    .collect(Collectors.joining(", "));
            String name = (method instanceof ConstructorDeclaration ? "new " : "") + declared.getName();
            String heading = isStart ? "The main program" : name + "(" + parameters + ")";
            if (!steps.isEmpty()) {
                all.add(isStart ? 0 : all.size(), new Algorithm(heading, Comments.about(method), steps));
            }
        }
        return all;
    }

    private static void number(List<Outline> outlines, String prefix, List<Block.Step> into) {
        for (int i = 0; i < outlines.size(); i++) {
            Outline outline = outlines.get(i);
            String text = outline.text();
            into.add(new Block.Step(
                    prefix + (i + 1),
                    text.substring(0, 1).toUpperCase(Locale.ROOT)
                            + text.substring(1)
                            + (outline.inner().isEmpty() ? "." : ":")));
            number(outline.inner(), prefix + (i + 1) + ".", into);
        }
    }

    private static List<Outline> outlineOf(Statement statement) {
        if (statement instanceof BlockStmt block) {
            return outlineOf(block.getStatements());
        }
        List<Outline> outlines = new ArrayList<>(withoutComment(statement));
        String comment = Comments.about(statement).replaceFirst("[.:]$", "");
        if (!comment.isEmpty() && !outlines.isEmpty()) {
            Outline first = outlines.get(0);
            outlines.set(0, new Outline(first.text() + " (" + comment + ")", first.inner()));
        }
        return outlines;
    }

    private static List<Outline> outlineOf(List<Statement> statements) {
        return statements.stream()
                .flatMap(statement -> outlineOf(statement).stream())
                .toList();
    }

    private static List<Outline> withoutComment(Statement statement) {
        if (statement instanceof IfStmt choice) {
            return ofIf(choice, "if ");
        }
        if (statement instanceof TryStmt attempt) {
            List<Outline> all = new ArrayList<>(attempt.getResources().stream()
                    .map(resource -> step(CodeWords.action(resource)))
                    .toList());
            all.add(new Outline("try this", outlineOf(attempt.getTryBlock())));
            attempt.getCatchClauses()
                    .forEach(clause -> all.add(
                            around("if that throws " + clause.getParameter().getType(), outlineOf(clause.getBody()))));
            attempt.getFinallyBlock().ifPresent(block -> all.add(around("in any case", outlineOf(block))));
            return all;
        }
        if (statement instanceof LabeledStmt labelled) {
            return List.of(new Outline("the part named " + labelled.getLabel(), outlineOf(labelled.getStatement())));
        }
        if (statement instanceof SwitchStmt choice) {
            return List.of(new Outline(
                    "choose by " + CodeWords.code(choice.getSelector()),
                    choice.getEntries().stream().map(Algorithm::ofCase).toList()));
        }
        if (statement instanceof NodeWithBody<?> loop) {
            return List.of(new Outline(loopOf(statement), outlineOf(loop.getBody())));
        }
        return statement.isEmptyStmt() ? List.of() : List.of(step(simple(statement)));
    }

    private static List<Outline> ofIf(IfStmt choice, String lead) {
        List<Outline> all = new ArrayList<>(
                List.of(around(lead + CodeWords.test(choice.getCondition()), outlineOf(choice.getThenStmt()))));
        choice.getElseStmt()
                .ifPresent(other -> all.addAll(
                        other instanceof IfStmt next
                                ? ofIf(next, "otherwise, if ")
                                : List.of(around("otherwise", outlineOf(other)))));
        return all;
    }

    private static Outline ofCase(SwitchEntry entry) {
        String labels = entry.getLabels().stream().map(CodeWords::code).collect(Collectors.joining(" or "));
        List<Outline> inner = outlineOf(entry.getStatements());
        boolean goesOn = inner.isEmpty() && entry.getType() == SwitchEntry.Type.STATEMENT_GROUP;
        return around(
                labels.isEmpty() ? "for anything else" : "for " + labels,
                goesOn ? List.of(step("go on with the next case")) : inner);
    }

    private static String loopOf(Statement statement) {
        if (statement instanceof ForEachStmt loop) {
            return "for each " + loop.getVariableDeclarator().getName() + " in " + CodeWords.code(loop.getIterable());
        }
        if (statement instanceof WhileStmt loop) {
            return loop.getCondition().equals(new BooleanLiteralExpr(true))
                    ? "repeat"
                    : "while " + CodeWords.test(loop.getCondition()) + ", repeat";
        }
        if (statement instanceof DoStmt loop) {
            return "do this once, and again while " + CodeWords.test(loop.getCondition());
        }
        ForStmt loop = (ForStmt) statement;
        Optional<String> count = CodeWords.countOf(loop);
        if (count.isPresent()) {
            return "for "
                    + loop.findFirst(VariableDeclarator.class).orElseThrow().getName() + " " + count.get() + ", repeat";
        }
        return actions(loop.getInitialization(), "", ". Then, ")
                + loop.getCompare()
                        .map(test -> "while " + CodeWords.test(test) + ", ")
                        .orElse("")
                + "repeat" + actions(loop.getUpdate(), " (and after each round, ", ")");
    }

    private static String actions(List<Expression> all, String before, String after) {
        return all.isEmpty()
                ? ""
                : all.stream().map(CodeWords::action).collect(Collectors.joining(", and ", before, after));
    }

    private static String simple(Statement statement) {
        if (statement instanceof ExpressionStmt action) {
            return CodeWords.action(action.getExpression());
        }
        if (statement instanceof ReturnStmt exit) {
            return "return"
                    + exit.getExpression()
                            .map(value -> " " + CodeWords.value(value))
                            .orElse("");
        }
        if (statement instanceof ThrowStmt exit) {
            return "throw " + CodeWords.value(exit.getExpression());
        }
        if (statement instanceof BreakStmt exit) {
            return "leave the "
                    + exit.getLabel().map(label -> "part named " + label).orElse("loop or the choice that this is in");
        }
        if (statement instanceof ContinueStmt next) {
            return "go on with the next round"
                    + next.getLabel().map(label -> " of " + label).orElse("");
        }
        return "run " + CodeWords.code(statement).replaceFirst(";$", "");
    }

    private static Outline step(String text) {
        return new Outline(text, List.of());
    }

    /** One simple step joins its condition, as in "if d is 0, return". */
    private static Outline around(String condition, List<Outline> inner) {
        if (inner.size() > 1 || inner.stream().anyMatch(each -> !each.inner().isEmpty())) {
            return new Outline(condition, inner);
        }
        return step(condition + ", "
                + (inner.isEmpty() ? "do nothing" : inner.get(0).text()));
    }
}
