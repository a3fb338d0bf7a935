package hanoi.recorder.instrument;

import hanoi.recorder.child.Probe;
import hanoi.source.call.TypedCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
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
 * Adds calls to the {@link Probe}: the site before each call, the value after each store to a watched field, and enter
 * and return around each recursive method. The added code has no branches, so the compiler's stack maps stay valid.
 */
final class Instrumenter {
    private static final String PROBE = Type.getInternalName(Probe.class);
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final Map<Integer, String> BOXES = Map.of(
            Type.BOOLEAN, "Boolean",
            Type.CHAR, "Character",
            Type.BYTE, "Byte",
            Type.SHORT, "Short",
            Type.INT, "Integer",
            Type.FLOAT, "Float",
            Type.LONG, "Long",
            Type.DOUBLE, "Double");

    final List<CallSite> sites = new ArrayList<>();
    private final ProgramClasses classes;
    private final List<CompiledMethod> recursive;
    private final List<ProgramClasses.Member> watched;

    Instrumenter(ProgramClasses classes, List<CompiledMethod> recursive, List<ProgramClasses.Member> watched) {
        this.classes = classes;
        this.recursive = recursive;
        this.watched = watched;
    }

    void instrument() {
        classes.methods().forEach(this::instrument);
    }

    private void instrument(CompiledMethod method) {
        boolean isFrame = recursive.contains(method);
        InsnList code = method.node().instructions;
        DataProbes data = new DataProbes(classes, method);
        for (AbstractInsnNode instruction : method.instructions()) {
            if (instruction instanceof MethodInsnNode call) {
                // println calls toString before it prints, so set the site back to println's line afterwards.
                if (isFrame || !method.node().name.equals("toString")) {
                    code.insertBefore(call, siteCode(method, call, isFrame));
                }
                if (method.node().name.equals(TypedCall.METHOD) && printsTheResult(call)) {
                    code.insertBefore(
                            call,
                            new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, "result", "(" + OBJECT + ")" + OBJECT));
                }
                useStandIns(call, code);
            } else if (instruction instanceof FieldInsnNode field) {
                watch(field, method);
            } else if (isFrame && ControlFlow.isReturn(instruction)) {
                code.insertBefore(instruction, returnCode(method, addSite(method, instruction)));
            }
            data.add(instruction, () -> siteCode(method, instruction, isFrame));
        }
        if (isFrame) {
            InsnList onThrow = new InsnList();
            onThrow.add(new InsnNode(Opcodes.DUP));
            onThrow.add(probe("thrown", "Ljava/lang/Throwable;"));
            wrapInTryCatch(method.node(), enterCode(method), onThrow);
        }
    }

    private static boolean printsTheResult(MethodInsnNode call) {
        return call.name.equals("println") && call.desc.equals("(" + OBJECT + ")V");
    }

    private InsnList siteCode(CompiledMethod method, AbstractInsnNode instruction, boolean isFrame) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(addSite(method, instruction)));
        code.add(new FieldInsnNode(Opcodes.PUTSTATIC, PROBE, isFrame ? "innerSite" : "outerSite", "I"));
        return code;
    }

    /** The child has no screen and no terminal, and does not wait for an animation. */
    static void useStandIns(MethodInsnNode call, InsnList code) {
        skipSleep(call);
        DialogCalls.redirect(call, code);
        ConsoleCalls.redirect(call);
    }

    private static void skipSleep(MethodInsnNode call) {
        boolean isOfUnit = call.owner.equals("java/util/concurrent/TimeUnit");
        if ((isOfUnit || call.owner.equals("java/lang/Thread")) && (call.name + call.desc).equals("sleep(J)V")) {
            call.desc = isOfUnit ? "(L" + call.owner + ";J)V" : call.desc;
            call.owner = PROBE;
            call.setOpcode(Opcodes.INVOKESTATIC);
        }
    }

    private int addSite(CompiledMethod method, AbstractInsnNode instruction) {
        AbstractInsnNode next = CompiledMethod.instructionFrom(instruction.getNext());
        boolean dropsResult = next != null && (next.getOpcode() == Opcodes.POP || next.getOpcode() == Opcodes.POP2);
        // Skip dropping the result and jumping over an else: a student would not say that the call resumes there.
        while (next != null && (next.getOpcode() == Opcodes.POP || next.getOpcode() == Opcodes.POP2)) {
            next = CompiledMethod.instructionFrom(next.getNext());
        }
        if (next instanceof JumpInsnNode jump && jump.getOpcode() == Opcodes.GOTO) {
            next = CompiledMethod.instructionFrom(jump.label);
        }
        sites.add(new CallSite(
                method.shownName(),
                method.sourceLineOf(instruction),
                CompiledMethod.lineOf(next == null ? instruction : next),
                dropsResult));
        return sites.size() - 1;
    }

    private void watch(FieldInsnNode store, CompiledMethod method) {
        ProgramClasses.Member named = new ProgramClasses.Member(store.owner, store.name, store.desc);
        int field = watched.indexOf(new ProgramClasses.Member(classes.declaringClass(named), store.name, store.desc));
        boolean isStatic = store.getOpcode() == Opcodes.PUTSTATIC;
        if (field < 0 || (!isStatic && store.getOpcode() != Opcodes.PUTFIELD)) {
            return;
        }
        // The JVM forbids passing an object to a method before it is constructed.
        boolean hasOwner = !isStatic && !method.isInitializer();
        Type type = Type.getType(store.desc);
        int spare = method.node().maxLocals;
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
        method.node().instructions.insertBefore(store, before);
        method.node().instructions.insert(store, after);
    }

    private static InsnList returnCode(CompiledMethod method, int site) {
        Type result = Type.getReturnType(method.node().desc);
        InsnList code = new InsnList();
        if (method.returnsValue()) {
            code.add(new InsnNode(result.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
            code.add(boxing(result));
        }
        code.add(new LdcInsnNode(site));
        code.add(probe("returned", method.returnsValue() ? OBJECT + "I" : "I"));
        return code;
    }

    /** As if the source said {@code enter; try { ... } catch (Throwable t) { onThrow; throw t; }}. */
    static void wrapInTryCatch(MethodNode node, InsnList enter, InsnList onThrow) {
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        node.instructions.insert(start);
        node.instructions.insert(enter);
        node.instructions.add(handler);
        node.instructions.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        node.instructions.add(onThrow);
        node.instructions.add(new InsnNode(Opcodes.ATHROW));
        node.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private InsnList enterCode(CompiledMethod method) {
        InsnList code = argumentsAsArray(method);
        code.add(method.isStatic() ? new InsnNode(Opcodes.ACONST_NULL) : new VarInsnNode(Opcodes.ALOAD, 0));
        code.add(new LdcInsnNode(recursive.indexOf(method)));
        code.add(probe("enter", "[" + OBJECT + OBJECT + "I"));
        return code;
    }

    static InsnList argumentsAsArray(CompiledMethod method) {
        Type[] types = Type.getArgumentTypes(method.node().desc);
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(types.length - method.captured()));
        code.add(new TypeInsnNode(Opcodes.ANEWARRAY, "java/lang/Object"));
        for (int i = method.captured(); i < types.length; i++) {
            code.add(new InsnNode(Opcodes.DUP));
            code.add(new LdcInsnNode(i - method.captured()));
            code.add(new VarInsnNode(
                    types[i].getOpcode(Opcodes.ILOAD), method.parameterSlots().get(i)));
            code.add(boxing(types[i]));
            code.add(new InsnNode(Opcodes.AASTORE));
        }
        return code;
    }

    private static AbstractInsnNode boxing(Type type) {
        String box = "java/lang/" + BOXES.get(type.getSort());
        return BOXES.containsKey(type.getSort())
                ? new MethodInsnNode(
                        Opcodes.INVOKESTATIC, box, "valueOf", "(" + type.getDescriptor() + ")L" + box + ";")
                : new InsnNode(Opcodes.NOP);
    }

    static AbstractInsnNode probe(String method, String parameters) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, PROBE, method, "(" + parameters + ")V");
    }
}
