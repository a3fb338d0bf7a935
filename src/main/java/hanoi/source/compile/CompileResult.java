package hanoi.source.compile;

import hanoi.source.SourceProblem;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;

/** What a compiler made of some sources: classes, or else errors. */
public record CompileResult(List<ClassFile> classes, List<SourceProblem> errors) {
    /**
     * One class, and the file that declares it.
     *
     * @param spread the text that its line numbers point into, if that is not the file itself
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    public record ClassFile(SourceFile source, byte[] bytes, Optional<OneTokenPerLineSource> spread) {
        ClassFile(SourceFile source, byte[] bytes) {
            this(source, bytes, Optional.empty());
        }
    }
}
