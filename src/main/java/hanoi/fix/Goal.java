package hanoi.fix;

import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.subject.CaseRun;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** What a mended program has to do. */
public interface Goal {
    /** One run that is judged. */
    record Check(CaseRequest request, Function<CaseRun, Result> judge) {}

    enum Result {
        RIGHT,
        /** It differs in a way that may be allowed, such as the order of its lines. */
        NEARLY_RIGHT,
        WRONG
    }

    /** A fix must pass all of these. The first is one that the program fails now. */
    List<Check> required();

    /** These tell a true fix from a lucky one. Some may lie outside the task. */
    List<Check> preferred();

    /** Compiles the mended sources as they are, and judges them as any program would be judged. */
    boolean isMetBy(List<SourceFile> mended) throws IOException;
}
