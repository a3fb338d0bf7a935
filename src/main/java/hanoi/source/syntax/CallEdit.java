package hanoi.source.syntax;

import static java.util.stream.Collectors.joining;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A change to one call in a source, so that advice can be tried before it is given.
 *
 * @param index which of the method's calls on the line, from 0
 * @param arguments the new texts, by their positions. {@code #2} stands for what is at position 2 now
 */
public record CallEdit(Place place, SourceLine line, String method, int index, Map<Integer, String> arguments) {
    public enum Place {
        /** The call on the line is changed. */
        INSTEAD,
        /** A changed copy of the method's own recursive call is added before the line's statement. */
        BEFORE,
        /** The same, at the end of the block around the line. */
        AFTER
    }

    /** The sources with the edits made, and each new call as Java. */
    public record Edited(List<SourceFile> sources, List<String> calls) {}

    /** Empty if a call cannot be found. The sources lose their layout, so they are only for running. */
    public static Optional<Edited> apply(List<CallEdit> edits, List<SourceFile> sources) {
        SourceFile file = edits.get(0).line().file();
        CompilationUnit tree = new JavaSource(file).tree;
        List<String> calls = new ArrayList<>();
        for (CallEdit edit : edits) {
            Optional<MethodCallExpr> call = edit.line().file().equals(file) ? edit.applyTo(tree) : Optional.empty();
            if (call.isEmpty()) {
                return Optional.empty();
            }
            calls.add(call.get().getName()
                    + call.get().getArguments().stream().map(Node::toString).collect(joining(", ", "(", ")")));
        }
        SourceFile edited = new SourceFile(file.name(), tree.toString());
        return Optional.of(new Edited(
                sources.stream()
                        .map(source -> source.equals(file) ? edited : source)
                        .toList(),
                calls));
    }

    private Optional<MethodCallExpr> applyTo(CompilationUnit tree) {
        if (place == Place.INSTEAD) {
            return callsIn(tree)
                    .filter(call -> isOnTheLine(call.getName()))
                    .skip(index)
                    .findFirst()
                    .map(this::withArguments);
        }
        List<com.github.javaparser.ast.stmt.Statement> around = tree.findAll(
                com.github.javaparser.ast.stmt.Statement.class,
                statement -> isOnTheLine(statement) && statement.getParentNode().orElseThrow() instanceof BlockStmt);
        if (around.isEmpty()) {
            return Optional.empty();
        }
        Node statement = around.get(around.size() - 1);
        BlockStmt block = (BlockStmt) statement.getParentNode().orElseThrow();
        Optional<MethodCallExpr> copy = callsIn(block).findFirst().map(call -> withArguments(call.clone()));
        int at = IntStream.range(0, block.getStatements().size())
                .filter(i -> block.getStatement(i).getRange().equals(statement.getRange()))
                .findFirst()
                .orElseThrow();
        int end = block.getStatements().size()
                - (block.getStatements().getLast().orElseThrow().isReturnStmt() ? 1 : 0);
        copy.ifPresent(call -> block.addStatement(place == Place.BEFORE ? at : end, call));
        return copy;
    }

    private Stream<MethodCallExpr> callsIn(Node node) {
        return node.findAll(MethodCallExpr.class).stream()
                .filter(call -> call.getNameAsString().equals(method)
                        && call.getArguments().size() > Collections.max(arguments.keySet()));
    }

    private boolean isOnTheLine(Node node) {
        return node.getRange()
                .filter(range -> range.begin.line <= line.number() && line.number() <= range.end.line)
                .isPresent();
    }

    private MethodCallExpr withArguments(MethodCallExpr call) {
        List<String> old = call.getArguments().stream().map(Node::toString).toList();
        arguments.forEach((position, text) -> {
            String written = text.startsWith("#") ? old.get(Integer.parseInt(text.substring(1))) : text;
            JavaSource.parser()
                    .<Expression>parseExpression(written)
                    .getResult()
                    .ifPresent(argument -> call.setArgument(position, argument));
        });
        return call;
    }
}
