package hanoi.recorder.instrument;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Which of the program's methods can call which. */
final class CallGraph {
    private final ProgramClasses classes;
    private final Map<CompiledMethod, Set<CompiledMethod>> callees = new HashMap<>();
    private final Map<CompiledMethod, Set<CompiledMethod>> reached = new HashMap<>();

    CallGraph(ProgramClasses classes) {
        this.classes = classes;
        for (CompiledMethod method : classes.methods()) {
            callees.put(
                    method,
                    method.instructions().stream()
                            .flatMap(instruction -> classes.calledBy(instruction).stream())
                            .collect(Collectors.toSet()));
        }
    }

    /**
     * The methods whose calls are frames: those on a call cycle, and those that a recursive call may run instead, as a
     * leaf's {@code size()} does for a node's. Any other lambda or constructor on a cycle is part of the frame that runs it.
     */
    List<CompiledMethod> recursive() {
        Set<CompiledMethod> frames = new HashSet<>();
        for (CompiledMethod method : classes.methods()) {
            if (reachedFrom(method).contains(method)) {
                frames.add(method);
                method.instructions().stream()
                        .filter(instruction -> leadsBack(instruction, method))
                        .flatMap(instruction -> classes.calledBy(instruction).stream())
                        .flatMap(this::behindBridge)
                        .forEach(frames::add);
            }
        }
        frames.removeIf(method -> method.isSynthetic()
                || method.isInitializer()
                || method.instructions().isEmpty());
        return classes.methods().stream()
                .filter(method ->
                        frames.contains(method) || method.recursiveLambda().isPresent())
                .toList();
    }

    /** The compiler puts a bridge in front of a method that implements a generic one. */
    private Stream<CompiledMethod> behindBridge(CompiledMethod method) {
        return (method.node().access & Opcodes.ACC_BRIDGE) == 0
                ? Stream.of(method)
                : callees.getOrDefault(method, Set.of()).stream();
    }

    /** Whether an instruction of a method can lead to that method again. */
    boolean leadsBack(AbstractInsnNode instruction, CompiledMethod method) {
        if (instruction instanceof MethodInsnNode call
                && method.recursiveLambda()
                        .filter(lambda -> lambda.calledAs().equals(call.name))
                        .isPresent()) {
            return true;
        }
        return classes.calledBy(instruction).stream()
                .anyMatch(callee -> reachedFrom(callee).contains(method));
    }

    Set<CompiledMethod> reachedFrom(CompiledMethod start) {
        return reached.computeIfAbsent(start, from -> {
            Set<CompiledMethod> found = new HashSet<>();
            Deque<CompiledMethod> waiting = new ArrayDeque<>(List.of(from));
            while (!waiting.isEmpty()) {
                callees.getOrDefault(waiting.pop(), Set.of()).stream()
                        .filter(found::add)
                        .forEach(waiting::push);
            }
            return found;
        });
    }
}
