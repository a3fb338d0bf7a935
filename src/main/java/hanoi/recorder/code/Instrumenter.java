package hanoi.recorder.code;

import hanoi.recorder.probe.Probe;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Adds the calls to the {@link Probe}. Before each call it notes the site, after each store to a watched field it hands
 * over the value, and it brackets each recursive method. Nothing that it adds branches, so the compiler's stack maps
 * still hold.
 */
final class Instrumenter {
    private static final String PROBE = Type.getInternalName(Probe.class);
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final Map<Integer, String> BOXES = Map.of(
            Type.BOOLEAN,
            "Boolean",
            Type.CHAR,
            "Character",
            Type.BYTE,
            "Byte",
            Type.SHORT,
            "Short",
            Type.INT,
            "Integer",
            Type.FLOAT,
            "Float",
            Type.LONG,
            "Long",
            Type.DOUBLE,
            "Double");

    final List<CallSite> sites = new ArrayList<>();
    private final ProgramClasses classes;
    private final List<CompiledMethod> recursive;
    private final List<ProgramClasses.Member> watched;

    Instrumenter(ProgramClasses classes, List<CompiledMethod> recursive, List<ProgramClasses.Member> watched) {
        this.classes = classes;
        this.recursive = recursive;
        this.watched = watched;
    }

    /** Changes the classes, and returns them by their names. */
    Map<String, byte[]> instrument() {
        classes.routines().forEach(this::instrument);
        Map<String, byte[]> instrumented = new HashMap<>();
        for (ClassNode node : classes.all()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            instrumented.put(node.name.replace('/', '.'), writer.toByteArray());
        }
        return instrumented;
    }

    private void instrument(CompiledMethod routine) {
        boolean isFrame = recursive.contains(routine);
        InsnList code = routine.node().instructions;
        for (AbstractInsnNode instruction : routine.instructions()) {
            // println calls toString before it prints, and the line is still println's.
            if (instruction instanceof MethodInsnNode call
                    && (isFrame || !routine.node().name.equals("toString"))) {
                code.insertBefore(call, new LdcInsnNode(siteAt(routine, call)));
                code.insertBefore(
                        call, new FieldInsnNode(Opcodes.PUTSTATIC, PROBE, isFrame ? "innerSite" : "outerSite", "I"));
                skipPause(call);
            } else if (instruction instanceof FieldInsnNode field) {
                watch(field, routine);
            } else if (isFrame && MethodStructure.isReturn(instruction)) {
                code.insertBefore(instruction, returning(routine, siteAt(routine, instruction)));
            }
        }
        if (isFrame) {
            bracket(routine);
        }
    }

    private static void skipPause(MethodInsnNode call) {
        boolean isOfUnit = call.owner.equals("java/util/concurrent/TimeUnit");
        if ((isOfUnit || call.owner.equals("java/lang/Thread")) && (call.name + call.desc).equals("sleep(J)V")) {
            call.desc = isOfUnit ? "(L" + call.owner + ";J)V" : call.desc;
            call.owner = PROBE;
            call.setOpcode(Opcodes.INVOKESTATIC);
        }
    }

    private int siteAt(CompiledMethod routine, AbstractInsnNode instruction) {
        AbstractInsnNode next = CompiledMethod.instructionFrom(instruction.getNext());
        // Dropping the result and jumping over an else are no lines to resume at.
        while (next != null && (next.getOpcode() == Opcodes.POP || next.getOpcode() == Opcodes.POP2)) {
            next = CompiledMethod.instructionFrom(next.getNext());
        }
        if (next instanceof JumpInsnNode jump && jump.getOpcode() == Opcodes.GOTO) {
            next = CompiledMethod.instructionFrom(jump.label);
        }
        sites.add(new CallSite(routine.placeOf(instruction), CompiledMethod.lineOf(next == null ? instruction : next)));
        return sites.size() - 1;
    }

    private void watch(FieldInsnNode store, CompiledMethod routine) {
        ProgramClasses.Member named = new ProgramClasses.Member(store.owner, store.name, store.desc);
        int field = watched.indexOf(new ProgramClasses.Member(classes.declarerOf(named), store.name, store.desc));
        boolean isStatic = store.getOpcode() == Opcodes.PUTSTATIC;
        if (field < 0 || (!isStatic && store.getOpcode() != Opcodes.PUTFIELD)) {
            return;
        }
        // An object that is being constructed may not be handed to anyone yet.
        boolean hasOwner = !isStatic && !routine.isInitializer();
        Type type = Type.getType(store.desc);
        int spare = routine.node().maxLocals;
        InsnList before = new InsnList();
        before.add(new VarInsnNode(type.getOpcode(Opcodes.ISTORE), spare));
        before.add(new InsnNode(hasOwner ? Opcodes.DUP : Opcodes.NOP));
        before.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), spare));
        InsnList after = new InsnList();
        after.add(new InsnNode(hasOwner ? Opcodes.NOP : Opcodes.ACONST_NULL));
        after.add(new VarInsnNode(type.getOpcode(Opcodes.ILOAD), spare));
        after.add(boxing(type));
        after.add(new LdcInsnNode(field));
        after.add(new InsnNode(!isStatic && !hasOwner ? Opcodes.ICONST_1 : Opcodes.ICONST_0));
        after.add(probe("stored", OBJECT + OBJECT + "IZ"));
        routine.node().instructions.insertBefore(store, before);
        routine.node().instructions.insert(store, after);
    }

    private static InsnList returning(CompiledMethod routine, int site) {
        Type result = Type.getReturnType(routine.node().desc);
        InsnList code = new InsnList();
        if (routine.returnsValue()) {
            code.add(new InsnNode(result.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
            code.add(boxing(result));
        }
        code.add(new LdcInsnNode(site));
        code.add(probe("returned", routine.returnsValue() ? OBJECT + "I" : "I"));
        return code;
    }

    /** As if the source said {@code enter(arguments); try { ... } catch (Throwable t) { thrown(t); throw t; }}. */
    private void bracket(CompiledMethod routine) {
        MethodNode method = routine.node();
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        method.instructions.insert(start);
        method.instructions.insert(entering(routine));
        method.instructions.add(handler);
        method.instructions.add(
                new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        method.instructions.add(new InsnNode(Opcodes.DUP));
        method.instructions.add(probe("thrown", "Ljava/lang/Throwable;"));
        method.instructions.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private InsnList entering(CompiledMethod routine) {
        Type[] types = Type.getArgumentTypes(routine.node().desc);
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(types.length));
        code.add(new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"));
        for (int i = 0; i < types.length; i++) {
            code.add(new InsnNode(Opcodes.DUP));
            code.add(new LdcInsnNode(i));
            code.add(new VarInsnNode(
                    types[i].getOpcode(Opcodes.ILOAD), routine.parameterSlots().get(i)));
            code.add(boxing(types[i]));
            code.add(new InsnNode(Opcodes.AASTORE));
        }
        code.add(new LdcInsnNode(recursive.indexOf(routine)));
        code.add(probe("enter", "[" + OBJECT + "I"));
        return code;
    }

    private static AbstractInsnNode boxing(Type type) {
        String box = "java/lang/" + BOXES.get(type.getSort());
        return BOXES.containsKey(type.getSort())
                ? new MethodInsnNode(
                        Opcodes.INVOKESTATIC, box, "valueOf", "(" + type.getDescriptor() + ")L" + box + ";")
                : new InsnNode(Opcodes.NOP);
    }

    private static AbstractInsnNode probe(String method, String parameters) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, method, "(" + parameters + ")V");
    }
}
