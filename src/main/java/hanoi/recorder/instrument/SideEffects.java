package hanoi.recorder.instrument;

import hanoi.recorder.child.protocol.SiteAction.Effect;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** What a program's code can change. When in doubt, it can. */
final class SideEffects {
    private static final Pattern PLAIN_TYPE = Pattern.compile(
            "java/(lang/(String|Integer|Long|Short|Byte|Character|Boolean|Float|Double)|math/Big(Integer|Decimal))");
    private static final Set<String> HARMLESS_CLASSES =
            Set.of("java/lang/Math", "java/lang/Object", "java/io/PrintStream", "java/util/Scanner");
    private static final Set<String> QUESTIONS = Set.of(
            "size",
            "isEmpty",
            "length",
            "charAt",
            "contains",
            "containsKey",
            "indexOf",
            "peek",
            "hasNext",
            "next",
            "iterator",
            "toString",
            "deepToString",
            "equals",
            "copyOf",
            "copyOfRange",
            "clone");
    /** A map that keeps its entries in the order of their use is changed by {@code get}, but no list is. */
    private static final Set<String> LISTS =
            Set.of("java/util/List", "java/util/ArrayList", "java/util/LinkedList", "java/util/Stack");

    private SideEffects() {}

    /** What a call may change, apart from what the program's own instructions do. */
    static Effect of(MethodInsnNode call, ProgramClasses classes) {
        String owner = classes.declaringClass(new ProgramClasses.Member(call.owner, call.name, call.desc));
        if (classes.has(owner)) {
            // A method reference can make the program's own interface run the JDK's code.
            return call.getOpcode() == Opcodes.INVOKEINTERFACE ? Effect.CONTAINERS : Effect.NOTHING;
        }
        if (call.name.equals("getChars") || call.name.equals("getBytes")) {
            return Effect.CONTAINERS;
        }
        if (PLAIN_TYPE.matcher(owner).matches()
                || HARMLESS_CLASSES.contains(owner)
                || QUESTIONS.contains(call.name)
                || (call.name.equals("get") && LISTS.contains(owner))) {
            return Effect.NOTHING;
        }
        return owner.equals("java/lang/StringBuilder") ? Effect.TEXTS : Effect.CONTAINERS;
    }

    /** Whether a method has no side effects that outlast it. Changing a StringBuilder counts only if a variable or a field holds it. */
    static boolean onlyComputes(CompiledMethod method, ProgramClasses classes) {
        boolean namesABuilder =
                method.variables().stream().anyMatch(variable -> variable.desc.contains("StringBuilder"));
        for (AbstractInsnNode instruction : method.instructions()) {
            int opcode = instruction.getOpcode();
            namesABuilder |= instruction instanceof FieldInsnNode field && field.desc.contains("StringBuilder");
            Effect effect = instruction instanceof MethodInsnNode call ? of(call, classes) : Effect.NOTHING;
            if (opcode == Opcodes.PUTFIELD
                    || opcode == Opcodes.PUTSTATIC
                    || storesElement(opcode)
                    || effect == Effect.CONTAINERS
                    || (effect == Effect.TEXTS && namesABuilder)
                    || (instruction instanceof MethodInsnNode call && call.name.startsWith("next"))) {
                return false;
            }
        }
        return true;
    }

    static Set<Integer> steadyParameters(CompiledMethod method, ProgramClasses classes) {
        Set<Integer> assigned = new HashSet<>();
        method.instructions().forEach(instruction -> assigned.add(slotSetBy(instruction)));
        Type[] types = Type.getArgumentTypes(method.node().desc);
        Set<Integer> steady = new HashSet<>();
        for (int i = 0; i < types.length; i++) {
            String name = types[i].getInternalName();
            boolean isPlain =
                    types[i].getSort() < Type.ARRAY || PLAIN_TYPE.matcher(name).matches() || classes.isEnum(name);
            if (isPlain && !assigned.contains(method.parameterSlots().get(i))) {
                steady.add(i);
            }
        }
        return steady;
    }

    /** Whether it can set a field without an instruction that says so, as reflection does. */
    static boolean setsFieldsUnseen(ProgramClasses classes) {
        return classes.methods().stream()
                .flatMap(method -> method.instructions().stream())
                .flatMap(ProgramClasses::usedBy)
                .anyMatch(member ->
                        member.owner().matches("java/lang/(reflect/Field|invoke/\\w+Handle)|java/.*FieldUpdater"));
    }

    /** The slot of the local variable that an instruction sets, or -1. */
    static int slotSetBy(AbstractInsnNode instruction) {
        if (instruction instanceof IincInsnNode increment) {
            return increment.var;
        }
        return instruction instanceof VarInsnNode local && local.getOpcode() >= Opcodes.ISTORE ? local.var : -1;
    }

    static boolean storesElement(int opcode) {
        return opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE;
    }
}
