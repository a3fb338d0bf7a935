package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a model solution asks for, as its comments say. The syntax is in docs/exercises.md.
 *
 * @param parts each marked method in the order they are written, and then the main if there are inputs for it
 * @param given what an answer may need from the model's files
 */
public record ExerciseSpec(List<ExercisePart> parts, GivenCode given) {
    /** The sources must compile. Throws a {@link UserError} for a comment that makes no sense. */
    public static ExerciseSpec of(List<SourceFile> sources, boolean startsByItself) {
        return new SpecReader(sources).read(startsByItself);
    }

    /** The calls and ranges of each method of a source, for a worksheet. The other comments are not read. */
    public static List<ExercisePart> casesIn(SourceFile source) {
        List<MethodDeclaration> methods = new JavaSource(source).methods();
        List<ModelComment> all = ModelComment.allIn(source, methods);
        List<MethodDeclaration> called = all.stream()
                .filter(each -> each.is(CaseComment.Kind.CALL))
                .map(ModelComment::method)
                .distinct()
                .toList();
        List<ExercisePart> parts = new ArrayList<>();
        for (MethodDeclaration method : called) {
            // If one method has calls, every range is for that one.
            PartReader reader = new PartReader(all.stream()
                    .filter(each -> called.size() == 1 || each.method().equals(method))
                    .toList());
            Signature signature = Signature.of(method);
            parts.add(new ExercisePart(
                    Optional.of(signature),
                    "",
                    "",
                    reader.calls(),
                    reader.ranges(signature.parameterNames()),
                    Rules.USUAL));
        }
        return parts;
    }
}
