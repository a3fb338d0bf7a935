package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.SourceLine;
import hanoi.source.TextOffsets;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseComment;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;

/**
 * One of our comments in a model solution, with its place.
 *
 * @param method the one that it stands above
 */
record ModelComment(CaseComment comment, SourceLine line, MethodDeclaration method) {
    /** Without the worksheet's questions. Empty for a source without methods. */
    static List<ModelComment> allIn(SourceFile source, List<MethodDeclaration> methods) {
        TextOffsets offsets = new TextOffsets(source.text());
        List<ModelComment> all = new ArrayList<>();
        for (CaseComment comment : CaseComment.allIn(source.text())) {
            int line = offsets.lineAt(comment.start());
            CallLines.methodBelow(line, methods)
                    .filter(any -> !comment.kind().isForPaper())
                    .ifPresent(method -> all.add(new ModelComment(comment, new SourceLine(source, line), method)));
        }
        return all;
    }

    boolean is(CaseComment.Kind kind) {
        return comment.kind() == kind;
    }

    String text() {
        return comment.text();
    }

    /** {@code problem} completes a sentence about the comment. */
    UserError error(String problem) {
        return errorAt(line, comment.written(), problem);
    }

    static UserError errorAt(SourceLine line, String written, String problem) {
        return new UserError('"' + written + "\" at line " + line.number() + " of "
                + line.file().name() + " " + problem + ".");
    }
}
