package hanoi.recorder.instrument;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A lambda that calls itself, through the variable that holds it.
 *
 * @param name that variable's, or else "lambda"
 * @param calledAs its interface's method, such as {@code apply}
 * @param captured how many of its body's parameters are variables from around it, which the source does not list
 */
record RecursiveLambda(String name, String calledAs, int captured) {
    /** Where a lambda is made, and the instruction that takes it. */
    private record Made(
            MethodNode body,
            InvokeDynamicInsnNode maker,
            @Nullable AbstractInsnNode taker) {
        Type type() {
            return Type.getReturnType(maker.desc);
        }

        int captured() {
            return Type.getArgumentTypes(maker.desc).length - ((body.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0);
        }

        /** Calling a lambda of the same type is not enough: it must get hold of this very one. */
        boolean isCalledBy(Made caller) {
            List<AbstractInsnNode> code = List.of(caller.body.instructions.toArray());
            if (code.stream().noneMatch(each -> each instanceof MethodInsnNode call && call.name.equals(maker.name))) {
                return false;
            }
            if (taker instanceof FieldInsnNode store) {
                return code.stream()
                        .anyMatch(each -> each instanceof FieldInsnNode read
                                && read.name.equals(store.name)
                                && read.desc.equals(store.desc));
            }
            List<Type> parameters = List.of(Type.getArgumentTypes(body.desc));
            boolean isInItsArray = taker != null
                    && taker.getOpcode() == Opcodes.AASTORE
                    && code.stream().anyMatch(each -> each.getOpcode() == Opcodes.AALOAD);
            return caller.equals(this)
                    && (isInItsArray
                            || parameters.subList(captured(), parameters.size()).contains(type()));
        }
    }

    /** The recursive lambdas of a class, keyed by the method that holds each one's body. */
    static Map<MethodNode, RecursiveLambda> in(ClassNode owner) {
        List<Made> all = new ArrayList<>();
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode maker) {
                    ProgramClasses.usedBy(maker)
                            .filter(member -> member.name().startsWith("lambda$"))
                            .flatMap(member -> owner.methods.stream().filter(body -> member.is(body.name, body.desc)))
                            .forEach(body ->
                                    all.add(new Made(body, maker, CompiledMethod.instructionFrom(maker.getNext()))));
                }
            }
        }
        Map<MethodNode, RecursiveLambda> found = new HashMap<>();
        for (Made lambda : all) {
            if (reachesItself(lambda, all)) {
                String name = lambda.taker instanceof FieldInsnNode store ? store.name : "lambda";
                found.put(lambda.body, new RecursiveLambda(name, lambda.maker.name, lambda.captured()));
            }
        }
        return found;
    }

    private static boolean reachesItself(Made start, List<Made> all) {
        Set<Made> reached = new HashSet<>();
        Deque<Made> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            Made caller = waiting.pop();
            all.stream()
                    .filter(each -> each.isCalledBy(caller) && reached.add(each))
                    .forEach(waiting::push);
        }
        return reached.contains(start);
    }
}
