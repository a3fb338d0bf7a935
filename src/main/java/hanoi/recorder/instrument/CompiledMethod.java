package hanoi.recorder.instrument;

import hanoi.source.Fragment;
import hanoi.source.SourceLine;
import hanoi.source.call.CaseHarness;
import hanoi.source.call.TypedCall;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodNode;

/** A method of the program. */
record CompiledMethod(ClassNode owner, MethodNode node, SourceFile file, Optional<RecursiveLambda> recursiveLambda) {
    /** How many of its first parameters the source does not list. */
    int captured() {
        return recursiveLambda.map(RecursiveLambda::captured).orElse(0);
    }

    boolean isStatic() {
        return (node.access & Opcodes.ACC_STATIC) != 0;
    }

    /** Whether the compiler generated it, as it does for a lambda. */
    boolean isSynthetic() {
        return (node.access & Opcodes.ACC_SYNTHETIC) != 0;
    }

    /** Whether we have added it, to make the arguments of an exercise's cases. */
    boolean isOfCases() {
        return node.name.startsWith(CaseHarness.CASES) || node.name.startsWith(CaseHarness.RECEIVER);
    }

    boolean isInitializer() {
        return node.name.startsWith("<");
    }

    boolean returnsValue() {
        return Type.getReturnType(node.desc).getSort() != Type.VOID;
    }

    /** The name in the source. A constructor has the name of its class. */
    String name() {
        if (node.name.startsWith("lambda$")) {
            return recursiveLambda.map(RecursiveLambda::name).orElse("lambda");
        }
        return isInitializer() ? TypeNames.simple(owner.name) : node.name;
    }

    /** As {@link #name}, but a typed call, a fragment's statements and the code that sets its fields are all named "start". */
    String shownName() {
        boolean isStart = node.name.equals(TypedCall.METHOD)
                || node.name.equals(Fragment.START)
                || (isInitializer() && owner.name.equals(Fragment.CLASS));
        return isStart ? EntryPoint.START : name();
    }

    /** The real instructions, without labels and line numbers. */
    List<AbstractInsnNode> instructions() {
        return Arrays.stream(node.instructions.toArray())
                .filter(instruction -> instruction.getOpcode() >= 0)
                .toList();
    }

    /** The line at which its code starts, or 0. */
    int firstLine() {
        for (AbstractInsnNode instruction : node.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    SourceLine sourceLineOf(AbstractInsnNode instruction) {
        return new SourceLine(file, lineOf(instruction));
    }

    List<LocalVariableNode> variables() {
        return Objects.requireNonNullElse(node.localVariables, List.of());
    }

    /** The slot of each parameter. */
    List<Integer> parameterSlots() {
        List<Integer> slots = new ArrayList<>();
        int slot = isStatic() ? 0 : 1;
        for (Type type : Type.getArgumentTypes(node.desc)) {
            slots.add(slot);
            slot += type.getSize();
        }
        return slots;
    }

    List<String> parameterNames() {
        return parameterSlots().stream()
                .map(slot -> variables().stream()
                        .filter(variable -> variable.index == slot)
                        .map(variable -> variable.name)
                        .findFirst()
                        .orElse("_"))
                .toList();
    }

    static int lineOf(AbstractInsnNode instruction) {
        for (AbstractInsnNode at = instruction; at != null; at = at.getPrevious()) {
            if (at instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** The instruction at or after a node, which may be a label. */
    static @Nullable AbstractInsnNode instructionFrom(@Nullable AbstractInsnNode node) {
        AbstractInsnNode at = node;
        while (at != null && at.getOpcode() < 0) {
            at = at.getNext();
        }
        return at;
    }
}
