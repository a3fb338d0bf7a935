package hanoi.subject;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.TextOrigin;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.source.compile.Compilers;
import hanoi.trace.SourceFile;
import java.util.List;

/** Most of a program's check is spent loading the compiler and the reader. A second core can begin that early. */
public final class WarmUp {
    private WarmUp() {}

    public static void start() {
        Thread thread = new Thread(WarmUp::useEachOnce, "warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    private static void useEachOnce() {
        if (Compilers.areAvailable()) {
            SourceFile source = new SourceFile("A.java", "class A { void f(int n) { f(n); } }");
            InstrumentedProgram.of(Compilers.best().compile(List.of(source)), source);
            MoveText moves = MoveText.of("disk 1 A to B\ndisk 2 A to C\ndisk 1 B to C", TextOrigin.FILE);
            MoveListReader.read(moves, PuzzleConstraints.NONE);
        }
    }
}
