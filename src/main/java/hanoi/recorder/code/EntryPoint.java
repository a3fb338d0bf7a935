package hanoi.recorder.code;

import hanoi.recorder.source.SourceLine;
import hanoi.trace.SourceFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** A method that a run can start at. */
public record EntryPoint(String className, String method, SourceLine header) {
    /** The name of the method that is added to a source to make a call that the user typed. */
    static final String DRIVER = "typed$call";

    /** The program's mains. One that leads to recursion comes first, then one in the first file. */
    static List<EntryPoint> in(ProgramClasses classes, CallGraph graph, SourceFile firstFile) {
        return classes.routines().stream()
                .filter(routine -> routine.node().name.equals(DRIVER) || isMain(routine))
                .sorted(Comparator.comparing(
                                (CompiledMethod routine) -> !routine.node().name.equals(DRIVER))
                        .thenComparing(routine -> Collections.disjoint(graph.reachedFrom(routine), graph.recursive()))
                        .thenComparing(routine -> !routine.file().equals(firstFile))
                        .thenComparing(routine -> -graph.reachedFrom(routine).size()))
                .map(routine -> new EntryPoint(
                        routine.owner().name.replace('/', '.'),
                        routine.node().name,
                        new SourceLine(routine.file(), routine.firstLine())))
                .toList();
    }

    public boolean isMain() {
        return !method.equals(DRIVER);
    }

    private static boolean isMain(CompiledMethod routine) {
        return routine.node().name.equals("main")
                && Set.of("([Ljava/lang/String;)V", "()V").contains(routine.node().desc);
    }
}
