package hanoi.recorder.instrument;

import hanoi.source.Fragment;
import hanoi.source.SourceLine;
import hanoi.source.call.TypedCall;
import hanoi.trace.SourceFile;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A method that a run can start at.
 *
 * @param descriptor empty for a main or a typed call
 * @param readsArguments whether it is a main that looks at its arguments
 */
public record EntryPoint(
        String className, String method, String descriptor, SourceLine header, boolean readsArguments) {
    /** What call 0 is named where the run does not start at a main. */
    public static final String START = "start";

    /** The name of call 0 in a run that starts here. */
    public String shownName() {
        return method.equals("main") ? "main" : START;
    }

    /** The program's mains. One that leads to recursion comes first, then one in the first file. An applet or a panel has none, and starts at its paint method. */
    static List<EntryPoint> in(ProgramClasses classes, CallGraph graph, SourceFile firstFile) {
        Comparator<CompiledMethod> likeliestFirst = Comparator.comparing(
                        (CompiledMethod method) -> !isTypedCall(method))
                .thenComparing(method -> !isStatements(method))
                .thenComparing(method -> Collections.disjoint(graph.reachedFrom(method), graph.recursive()))
                .thenComparing(method -> !method.file().equals(firstFile))
                .thenComparing(method -> -graph.reachedFrom(method).size());
        List<EntryPoint> mains = classes.methods().stream()
                .filter(method -> isTypedCall(method) || isStatements(method) || isMain(method))
                .sorted(likeliestFirst)
                .map(method -> of(method, ""))
                .toList();
        if (!mains.isEmpty()) {
            return mains;
        }
        return classes.methods().stream()
                .filter(EntryPoint::isPaint)
                .min(likeliestFirst)
                .map(method -> of(method, ""))
                .stream()
                .toList();
    }

    static EntryPoint of(CompiledMethod method, String descriptor) {
        SourceLine header = new SourceLine(method.file(), method.firstLine());
        boolean readsArguments = isMain(method)
                && method.instructions().stream()
                        .anyMatch(instruction -> instruction instanceof VarInsnNode load
                                && load.getOpcode() == Opcodes.ALOAD
                                && method.parameterSlots().contains(load.var));
        return new EntryPoint(
                method.owner().name.replace('/', '.'), method.node().name, descriptor, header, readsArguments);
    }

    private static boolean isTypedCall(CompiledMethod method) {
        return method.node().name.equals(TypedCall.METHOD);
    }

    private static boolean isStatements(CompiledMethod method) {
        return method.node().name.equals(Fragment.START);
    }

    private static boolean isMain(CompiledMethod method) {
        return method.node().name.equals("main")
                && Set.of("([Ljava/lang/String;)V", "()V").contains(method.node().desc);
    }

    private static boolean isPaint(CompiledMethod method) {
        return Set.of("paint", "paintComponent").contains(method.node().name)
                && method.node().desc.equals("(Ljava/awt/Graphics;)V")
                && method.owner().outerClass == null
                && (method.owner().access & Opcodes.ACC_ABSTRACT) == 0;
    }
}
