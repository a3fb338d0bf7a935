package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.type.Type;
import hanoi.source.TextOffsets;
import hanoi.source.call.SampleCall;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the source that a student starts from, out of a model solution. */
public final class StarterCode {
    public static final String PLACE_TO_WRITE = "// Write it here.";

    private StarterCode() {}

    /** The model without the marked method's body, and without its hidden cases. */
    public static String of(SourceFile model) {
        List<MethodDeclaration> methods = new JavaSource(model).methods();
        MethodDeclaration method = ModelComment.allIn(model, methods).stream()
                .filter(comment -> comment.is(CaseComment.Kind.CALL))
                .map(ModelComment::method)
                .findFirst()
                .or(() -> methods.stream().filter(SampleCall::callsItself).findFirst())
                .or(() -> methods.stream().findFirst())
                .orElseThrow();
        TextOffsets offsets = new TextOffsets(model.text());
        BlockStmt body = method.getBody().orElseThrow();
        String indent = " ".repeat(method.getBegin().orElseThrow().column - 1);
        String empty =
                "{\n" + indent + "    " + returnThatCompiles(method.getType()) + PLACE_TO_WRITE + "\n" + indent + "}";
        String starter = model.text().substring(0, offsets.of(body.getBegin().orElseThrow()))
                + empty
                + model.text().substring(offsets.of(body.getEnd().orElseThrow()) + 1);
        return Stream.of(starter.split("\n", -1))
                .filter(line ->
                        CaseComment.parse(line).filter(CaseComment::hidden).isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static String returnThatCompiles(Type type) {
        return switch (type.asString()) {
            case "void" -> "";
            case "boolean" -> "return false; ";
            case "String" -> "return \"\"; ";
            default -> type.isPrimitiveType() ? "return 0; " : "return null; ";
        };
    }
}
