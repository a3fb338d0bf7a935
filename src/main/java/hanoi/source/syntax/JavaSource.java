package hanoi.source.syntax;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.EnumConstantDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.ArrayAccessExpr;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.nodeTypes.NodeWithSimpleName;
import com.github.javaparser.ast.stmt.IfStmt;
import hanoi.source.Fragment;
import hanoi.source.SourceTokens;
import hanoi.trace.SourceFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A source's syntax tree, for facts that class files lack. The parser takes 250 ms to load, so use it lazily. */
public final class JavaSource {
    /** The text that the tree's columns point into. Its lines are the source's own. */
    final SourceFile file;

    /** Empty if the parser cannot read the source. Every search then finds nothing. */
    public final CompilationUnit tree;

    public JavaSource(SourceFile source) {
        SourceFile written = new SourceFile(source.name(), source.text().replace(Fragment.CLASS + ".", "this."));
        ParseResult<CompilationUnit> parsed = parser().parse(written.text());
        Optional<Fragment> fragment =
                parsed.isSuccessful() ? Optional.empty() : Fragment.of(written, new SourceTokens(written));
        file = fragment.map(Fragment::withStatementsInAMethod).orElse(written);
        tree = (fragment.isPresent() ? parser().parse(file.text()) : parsed)
                .getResult()
                .orElseGet(CompilationUnit::new);
    }

    public static JavaParser parser() {
        ParserConfiguration configuration =
                new ParserConfiguration().setLanguageLevel(ParserConfiguration.LanguageLevel.BLEEDING_EDGE);
        // Checking the code is the compiler's job.
        configuration.getProcessors().clear();
        return new JavaParser(configuration);
    }

    /** The line of a method's name. {@code firstLine} is where its code starts, as its class file says. */
    public int headerLine(String method, int firstLine, int parameters) {
        Optional<Node> found = method(method, firstLine, parameters);
        return found.isPresent() ? lineOf(((NodeWithSimpleName<?>) found.get()).getName()) : firstLine;
    }

    /** Whether this line has an {@code if (...);}, which does nothing. */
    public boolean hasEmptyIf(int line) {
        return has(line, IfStmt.class, test -> test.getThenStmt().isEmptyStmt());
    }

    /** Whether this line has a call with an argument such as {@code n - 1}. */
    public boolean passesOneLess(int line) {
        return has(
                line,
                BinaryExpr.class,
                sum -> sum.getOperator() == BinaryExpr.Operator.MINUS
                        && sum.getRight() instanceof IntegerLiteralExpr one
                        && one.getValue().equals("1")
                        && sum.getParentNode().orElseThrow() instanceof NodeWithArguments);
    }

    /** Whether a method calls itself with this parameter less something, as in {@code n - 1}. */
    public boolean countsDown(String method, String parameter) {
        return tree.findFirst(
                        BinaryExpr.class,
                        sum -> sum.getOperator() == BinaryExpr.Operator.MINUS
                                && sum.getLeft().equals(new NameExpr(parameter))
                                && sum.getParentNode().orElseThrow() instanceof MethodCallExpr call
                                && call.getNameAsString().equals(method))
                .isPresent();
    }

    /** Whether this line adds to a text or a list, by {@code +=} or by a call such as {@code append}. */
    public boolean appends(int line) {
        return has(line, AssignExpr.class, assign -> assign.getOperator() == AssignExpr.Operator.PLUS)
                || has(
                        line,
                        MethodCallExpr.class,
                        call -> call.hasScope()
                                && call.getNameAsString().matches("append|add\\w*|push|offer\\w*|print\\w*|write"));
    }

    /** Whether this line reads an element of an array with this name. */
    public boolean indexes(int line, String array) {
        return has(line, ArrayAccessExpr.class, access -> access.getName().equals(new NameExpr(array)));
    }

    public boolean declaresType(String name) {
        return tree.findFirst(
                        Node.class,
                        node -> node instanceof TypeDeclaration<?> type
                                && type.getNameAsString().equals(name))
                .isPresent();
    }

    /** The methods that a user could call, in the order they are written. */
    public List<MethodDeclaration> methods() {
        return tree
                .findAll(
                        MethodDeclaration.class,
                        method -> method.getBody().isPresent()
                                && !method.getNameAsString().equals(Fragment.START)
                                && method.getParentNode().orElseThrow() instanceof TypeDeclaration)
                .stream()
                .sorted(Node.NODE_BY_BEGIN_POSITION)
                .toList();
    }

    /** The method, constructor or record with this name around a line. Overloads go by their parameter count. */
    Optional<Node> method(String name, int line, int parameters) {
        Optional<Node> found = Optional.empty();
        for (Node node : tree.findAll(Node.class, candidate -> candidate instanceof NodeWithParameters)) {
            if (node instanceof NodeWithSimpleName<?> named
                    && named.getNameAsString().equals(name)
                    && spans(node, line)
                    && (found.isEmpty()
                            || ((NodeWithParameters<?>) node).getParameters().size() == parameters)) {
                found = Optional.of(node);
            }
        }
        return found;
    }

    public static int lineOf(Node node) {
        return node.getBegin().orElseThrow().line;
    }

    private <N extends Node> boolean has(int line, Class<N> type, Predicate<N> test) {
        return tree.findFirst(type, node -> spans(node, line) && test.test(node))
                .isPresent();
    }

    private static boolean spans(Node node, int line) {
        return lineOf(node) <= line && line <= node.getEnd().orElseThrow().line;
    }

    /** The constants of each enum, by its name. */
    public Map<String, List<String>> enums() {
        Map<String, List<String>> constants = new HashMap<>();
        for (EnumDeclaration type : tree.findAll(EnumDeclaration.class)) {
            constants.put(
                    type.getNameAsString(),
                    type.getEntries().stream()
                            .map(EnumConstantDeclaration::getNameAsString)
                            .toList());
        }
        return constants;
    }
}
