package hanoi.recorder.instrument;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.AbstractInsnNode;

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

    /** The methods on a call cycle. A lambda or constructor on a cycle counts as part of the frame that runs it. */
    List<CompiledMethod> recursive() {
        return classes.methods().stream()
                .filter(method ->
                        reachedFrom(method).contains(method) && !method.isSynthetic() && !method.isInitializer())
                .toList();
    }

    /** Whether an instruction of a method can lead to that method again. */
    boolean leadsBack(AbstractInsnNode instruction, CompiledMethod method) {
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
