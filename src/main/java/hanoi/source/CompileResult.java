package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.List;

/** What a compiler made of some sources: classes, or else errors. */
public record CompileResult(List<ClassFile> classes, List<SourceProblem> errors) {
    /** One class, and the file that declares it. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record ClassFile(SourceFile source, byte[] bytes) {}
}
