package hanoi.fix.edits;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.util.List;

/** The expressions and statements of a model solution, as ingredients for edits. Any thread may use it. */
public final class ModelCode {
    public static final ModelCode NONE = new ModelCode(List.of(), "");

    final Lazy<List<Template>> templates;

    /** It takes those of the method with this name, and of the methods which that calls. */
    public ModelCode(List<SourceFile> sources, String method) {
        templates = new Lazy<>(() -> templatesOf(sources, method));
    }

    private static List<Template> templatesOf(List<SourceFile> sources, String method) {
        List<Code> program = sources.stream().map(Code::new).toList();
        Types types = new Types(program);
        List<MethodDeclaration> used = new Recursion(types).startingAt(method);
        return program.stream()
                .flatMap(code -> code.methods().stream()
                        .filter(used::contains)
                        .flatMap(each -> Template.allIn(each, code, types).stream()))
                .toList();
    }
}
