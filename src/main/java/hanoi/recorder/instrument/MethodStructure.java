package hanoi.recorder.instrument;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.AbstractInsnNode;

/**
 * What a recursive method's code says about how it stops. A line is 0 if there is no such line.
 *
 * @param firstCallLine the first call that leads back to the method
 * @param testLine the first test
 * @param guardedLine the last line of what that test guards
 * @param testsFirst whether that test comes before the first call
 * @param canStop whether some path returns without any such call
 * @param loopLine where a loop around such a call starts
 * @param baseTestLines the tests that can stop it before any call
 * @param hasDeadEnds whether it can also make no call because it finds none to make
 */
public record MethodStructure(
        int firstCallLine,
        int testLine,
        int guardedLine,
        boolean testsFirst,
        boolean canStop,
        int loopLine,
        List<Integer> baseTestLines,
        boolean hasDeadEnds) {

    static MethodStructure of(ControlFlow flow) {
        List<AbstractInsnNode> code = flow.code;
        int firstCall = flow.calls.nextSetBit(0);
        int test = IntStream.range(0, code.size())
                .filter(i -> flow.successors(i).size() > 1)
                .findFirst()
                .orElse(-1);
        int guardedEnd = test < 0 ? 0 : Collections.max(flow.successors(test));
        int loop = 0;
        Set<Integer> baseTests = new TreeSet<>();
        boolean hasDeadEnds = false;
        for (int at = 0; at < code.size(); at++) {
            if (flow.isBaseTest(at)) {
                baseTests.add(CompiledMethod.lineOf(code.get(at)));
            }
            for (int next : flow.successors(at)) {
                hasDeadEnds |= flow.isDeadEnd(at, next);
                if (next < at && !flow.calls.get(next, at + 1).isEmpty()) {
                    IntStream lines = code.subList(next, at + 1).stream().mapToInt(CompiledMethod::lineOf);
                    loop = Math.max(loop, lines.min().orElse(0));
                }
            }
        }
        return new MethodStructure(
                firstCall < 0 ? 0 : CompiledMethod.lineOf(code.get(firstCall)),
                test < 0 ? 0 : CompiledMethod.lineOf(code.get(test)),
                test < 0 ? 0 : CompiledMethod.lineOf(code.get(guardedEnd - 1)),
                test >= 0 && test < firstCall,
                flow.canStop(),
                loop,
                List.copyOf(baseTests),
                hasDeadEnds);
    }
}
