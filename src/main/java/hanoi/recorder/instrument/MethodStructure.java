package hanoi.recorder.instrument;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * What a recursive method's code says about how it stops. A line is 0 if there is no such line.
 *
 * @param firstCallLine the first call that leads back to the method
 * @param testLine the first test
 * @param guardedLine the last line of what that test guards
 * @param testsFirst whether that test comes before the first call
 * @param canStop whether some path returns without any such call
 * @param loopLine where a loop around such a call starts
 */
public record MethodStructure(
        int firstCallLine, int testLine, int guardedLine, boolean testsFirst, boolean canStop, int loopLine) {
    static MethodStructure of(CompiledMethod method, CallGraph graph) {
        List<AbstractInsnNode> code = method.instructions();
        int[] calls = IntStream.range(0, code.size())
                .filter(i -> graph.leadsBack(code.get(i), method))
                .toArray();
        int test = IntStream.range(0, code.size())
                .filter(i -> successors(code, i).size() > 1)
                .findFirst()
                .orElse(-1);
        int guardedEnd = test < 0 ? 0 : Collections.max(successors(code, test));
        int loop = 0;
        for (int end = 0; end < code.size(); end++) {
            for (int start : successors(code, end)) {
                List<AbstractInsnNode> body = start < end ? code.subList(start, end + 1) : List.of();
                if (body.stream().anyMatch(instruction -> graph.leadsBack(instruction, method))) {
                    loop = Math.max(
                            loop,
                            body.stream().mapToInt(CompiledMethod::lineOf).min().orElse(0));
                }
            }
        }
        return new MethodStructure(
                CompiledMethod.lineOf(code.get(calls[0])),
                test < 0 ? 0 : CompiledMethod.lineOf(code.get(test)),
                test < 0 ? 0 : CompiledMethod.lineOf(code.get(guardedEnd - 1)),
                test >= 0 && test < calls[0],
                returnsWithout(code, IntStream.of(calls).boxed().collect(Collectors.toSet())),
                loop);
    }

    private static boolean returnsWithout(List<AbstractInsnNode> code, Set<Integer> calls) {
        Set<Integer> seen = new HashSet<>(calls);
        Deque<Integer> waiting = new ArrayDeque<>(List.of(0));
        while (!waiting.isEmpty()) {
            int at = waiting.pop();
            if (seen.add(at)) {
                if (isReturn(code.get(at))) {
                    return true;
                }
                waiting.addAll(successors(code, at));
            }
        }
        return false;
    }

    static boolean isReturn(AbstractInsnNode instruction) {
        return instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN;
    }

    private static List<Integer> successors(List<AbstractInsnNode> code, int at) {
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
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            labels.addAll(lookup.labels);
            labels.add(lookup.dflt);
        }
        return Stream.concat(
                        labels.stream().map(label -> code.indexOf(CompiledMethod.instructionFrom(label))),
                        Stream.of(at + 1).filter(next -> goesOn))
                .toList();
    }
}
