package hanoi.recorder.instrument;

import hanoi.recorder.child.Meter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Makes a method count its lines and its calls, and nothing else. It changes the {@link Meter}'s fields itself, for speed. */
final class GrowthCounters {
    private static final String METER = Type.getInternalName(Meter.class);

    private GrowthCounters() {}

    static void countLines(CompiledMethod method) {
        for (AbstractInsnNode node : method.node().instructions.toArray()) {
            AbstractInsnNode first = node instanceof LineNumberNode ? CompiledMethod.instructionFrom(node) : null;
            // A frame names an object that is being made by the label of its NEW, so nothing may come between those.
            if (first != null && first.getOpcode() == Opcodes.NEW) {
                method.node().instructions.insert(first, increment("lines"));
            } else if (first != null) {
                method.node().instructions.insertBefore(first, increment("lines"));
            } else if (node instanceof JumpInsnNode jump && repeatsItsOwnLine(jump)) {
                method.node().instructions.insertBefore(jump, increment("lines"));
            }
        }
    }

    /** A loop that is written on one line runs that line again in each round. */
    private static boolean repeatsItsOwnLine(JumpInsnNode jump) {
        AbstractInsnNode before = jump;
        while (before != null && !(before instanceof LineNumberNode) && !before.equals(jump.label)) {
            before = before.getPrevious();
        }
        return jump.label.equals(before);
    }

    static void countCalls(CompiledMethod method) {
        method.instructions().stream()
                .filter(ControlFlow::isReturn)
                .forEach(exit -> method.node().instructions.insertBefore(exit, changeDepth(Opcodes.ISUB)));
        InsnList enter = increment("calls");
        enter.add(changeDepth(Opcodes.IADD));
        enter.add(new MethodInsnNode(Opcodes.INVOKESTATIC, METER, "noteDepth", "()V"));
        Instrumenter.wrapInTryCatch(method.node(), enter, changeDepth(Opcodes.ISUB));
    }

    private static InsnList increment(String counter) {
        InsnList code = new InsnList();
        code.add(new FieldInsnNode(Opcodes.GETSTATIC, METER, counter, "J"));
        code.add(new InsnNode(Opcodes.LCONST_1));
        code.add(new InsnNode(Opcodes.LADD));
        code.add(new FieldInsnNode(Opcodes.PUTSTATIC, METER, counter, "J"));
        return code;
    }

    private static InsnList changeDepth(int byOne) {
        InsnList code = new InsnList();
        code.add(new FieldInsnNode(Opcodes.GETSTATIC, METER, "depth", "I"));
        code.add(new InsnNode(Opcodes.ICONST_1));
        code.add(new InsnNode(byOne));
        code.add(new FieldInsnNode(Opcodes.PUTSTATIC, METER, "depth", "I"));
        return code;
    }
}
