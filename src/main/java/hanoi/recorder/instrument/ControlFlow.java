package hanoi.recorder.instrument;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The paths through a recursive method, and the branches after which it makes no recursive call. Instructions are identified by index. */
final class ControlFlow {
    final List<AbstractInsnNode> code;
    /** The instructions that can lead back to the method. */
    final BitSet calls = new BitSet();

    private final List<List<Integer>> successors = new ArrayList<>();
    private final BitSet canStillCall = new BitSet();
    private final BitSet afterACall;
    private final BitSet beforeAnyCall;

    ControlFlow(CompiledMethod method, CallGraph graph) {
        code = method.instructions();
        for (int at = 0; at < code.size(); at++) {
            calls.set(at, graph.leadsBack(code.get(at), method));
            successors.add(findSuccessors(at));
        }
        canStillCall.or(calls);
        for (int found = 0; found != canStillCall.cardinality(); ) {
            found = canStillCall.cardinality();
            for (int at = code.size() - 1; at >= 0; at--) {
                canStillCall.set(
                        at, canStillCall.get(at) || successors(at).stream().anyMatch(canStillCall::get));
            }
        }
        afterACall = reached(calls.stream().boxed().toList(), new BitSet());
        beforeAnyCall = reached(List.of(0), calls);
    }

    /** A jump's target comes first, and the next instruction last. */
    List<Integer> successors(int at) {
        return successors.get(at);
    }

    /** Whether some path returns without calling the method again. */
    boolean canStop() {
        return beforeAnyCall.stream().anyMatch(at -> isReturn(code.get(at)));
    }

    /** Whether this branch is a base test: one way from it makes no call, and no call comes before it. */
    boolean isBaseTest(int at) {
        return !afterACall.get(at) && successors(at).stream().anyMatch(next -> givesUp(at, next));
    }

    /** Whether this way out of a branch makes no call, when earlier ones could have: the end of a loop of tries, say. */
    boolean isDeadEnd(int at, int next) {
        return givesUp(at, next) && (afterACall.get(at) || (afterACall.get(next) && followsABaseTest(at, next)));
    }

    /** In {@code if (n == 0) return true; return fits && solve(n - 1);}, only the first test is the base case. */
    private boolean followsABaseTest(int at, int next) {
        return IntStream.range(0, at)
                .anyMatch(earlier -> isBaseTest(earlier)
                        && !successors(earlier).contains(next)
                        && successors(earlier).stream()
                                .filter(exit -> givesUp(earlier, exit))
                                .allMatch(exit -> exit < at));
    }

    private boolean givesUp(int at, int next) {
        return beforeAnyCall.get(at) && canStillCall.get(at) && !canStillCall.get(next);
    }

    private BitSet reached(List<Integer> starts, BitSet blocked) {
        BitSet seen = new BitSet();
        Deque<Integer> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            int at = waiting.pop();
            if (!seen.get(at) && !blocked.get(at)) {
                seen.set(at);
                waiting.addAll(successors(at));
            }
        }
        return seen;
    }

    static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private List<Integer> findSuccessors(int at) {
        AbstractInsnNode instruction = code.get(at);
        List<LabelNode> labels = new ArrayList<>();
        boolean goesOn = !isReturn(instruction)
                && instruction.getOpcode() != Opcodes.ATHROW
                && instruction.getOpcode() != Opcodes.GOTO;
        if (instruction instanceof JumpInsnNode jump) {
            labels.add(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            labels.addAll(table.labels);
            labels.add(table.dflt);
            goesOn = false;
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            labels.addAll(lookup.labels);
            labels.add(lookup.dflt);
            goesOn = false;
        }
        List<Integer> next = new ArrayList<>();
        labels.forEach(label -> next.add(code.indexOf(CompiledMethod.instructionFrom(label))));
        if (goesOn) {
            next.add(at + 1);
        }
        return next;
    }
}
