package hanoi.source.compile;

import hanoi.source.SourceProblem;
import hanoi.source.mend.SourceFix;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;

/**
 * The result of compiling a program's sources.
 *
 * @param sources as they are shown: mended, and with nothing added
 * @param call the one that the classes start with, if they do not start with a main
 * @param problemWithCall why the call that was wanted could not be made
 * @param listedCalls the calls in the program's {@code //CALL} lines
 * @param startsByItself whether the program has a main, or statements outside its methods
 */
public record Compilation(
        List<SourceFile> sources,
        CompileResult result,
        List<SourceFix> repairs,
        Optional<String> call,
        Optional<String> problemWithCall,
        List<String> listedCalls,
        boolean startsByItself) {
    public List<SourceProblem> errors() {
        return result.errors();
    }
}
