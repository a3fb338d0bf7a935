package hanoi.recorder.code;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.AbstractInsnNode;

/** Who may call whom, in the program's own code. */
final class CallGraph {
    private final Classes classes;
    private final Map<Routine, Set<Routine>> callees = new HashMap<>();
    private final Map<Routine, Set<Routine>> reached = new HashMap<>();

    CallGraph(Classes classes) {
        this.classes = classes;
        for (Routine routine : classes.routines()) {
            callees.put(
                    routine,
                    routine.instructions().stream()
                            .flatMap(instruction -> classes.calledBy(instruction).stream())
                            .collect(Collectors.toSet()));
        }
    }

    /** The methods on a call cycle. A lambda or a constructor on one is a part of the frame that runs it. */
    List<Routine> recursive() {
        return classes.routines().stream()
                .filter(routine ->
                        reachedFrom(routine).contains(routine) && !routine.isSynthetic() && !routine.isInitializer())
                .toList();
    }

    /** Whether an instruction of a method can lead to that method again. */
    boolean leadsBack(AbstractInsnNode instruction, Routine routine) {
        return classes.calledBy(instruction).stream()
                .anyMatch(callee -> reachedFrom(callee).contains(routine));
    }

    Set<Routine> reachedFrom(Routine start) {
        return reached.computeIfAbsent(start, from -> {
            Set<Routine> found = new HashSet<>();
            Deque<Routine> waiting = new ArrayDeque<>(List.of(from));
            while (!waiting.isEmpty()) {
                callees.getOrDefault(waiting.pop(), Set.of()).stream()
                        .filter(found::add)
                        .forEach(waiting::push);
            }
            return found;
        });
    }
}
