package hanoi.recorder.instrument;

import hanoi.recorder.child.protocol.SiteAction;
import hanoi.source.call.TypedCall;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The probes of one method: at each line, and at each read, store, call, test and return. A probe copies a value, and never works one out again. */
final class MethodProbes {
    /** The element types of IALOAD to SALOAD, and of IASTORE to SASTORE. */
    private static final List<Type> ELEMENT_TYPES = List.of(
            Type.INT_TYPE,
            Type.LONG_TYPE,
            Type.FLOAT_TYPE,
            Type.DOUBLE_TYPE,
            ProbeCode.OBJECT,
            Type.BYTE_TYPE,
            Type.CHAR_TYPE,
            Type.SHORT_TYPE);

    private record Around(LabelNode anchor, ProbeCode before, AbstractInsnNode instruction, ProbeCode after) {}

    private final CompiledMethod method;
    private final int methodIndex;
    private final TracedMethod traced;
    private final ProgramClasses classes;
    private final StaticFields statics;
    private final List<LineSite> sites;
    // The two slots after the method's own are the Instrumenter's.
    private final int depthSlot;
    private final int spareSlot;
    private final ProbeCode opening;
    private final List<Around> planned = new ArrayList<>();

    // The instruction that is being planned.
    private int index;
    private int opcode;
    private int line;
    private int offset;
    /** The JVM forbids passing {@code this} to a method before the constructor has called {@code super}. */
    private boolean isConstructed;

    private int unconstructedObjects;

    /** What the probes of all a program's methods share. Each adds its own sites to {@code sites}. */
    record Shared(ProgramClasses classes, StaticFields statics, List<LineSite> sites) {}

    MethodProbes(CompiledMethod method, int methodIndex, TracedMethod traced, Shared shared) {
        this.method = method;
        this.methodIndex = methodIndex;
        this.traced = traced;
        classes = shared.classes();
        statics = shared.statics();
        sites = shared.sites();
        depthSlot = method.node().maxLocals + 2;
        spareSlot = depthSlot + 1;
        opening = new ProbeCode(depthSlot);
        isConstructed = !method.node().name.equals("<init>");
    }

    /** Adds the sites, and marks where the probes will go. {@code flow} is null unless the method is recursive. */
    void plan(@Nullable ControlFlow flow) {
        opening.begin(methodIndex, method.node().maxLocals);
        // The method that makes a typed call is not the student's, so it has a frame but no lines.
        if (method.node().name.equals(TypedCall.METHOD)) {
            planWritesOnly();
            return;
        }
        planParameters(flow == null && !method.node().name.equals("<clinit>"));
        Set<LabelNode> loopStarts = loopStarts();
        boolean isMarked = false;
        int probedLine = 0;
        for (AbstractInsnNode node : method.node().instructions.toArray()) {
            if (node instanceof LineNumberNode mark) {
                line = mark.line;
                offset = classes.offsetOf(mark);
                isMarked = true;
            } else if (node instanceof LabelNode label) {
                // The compiler gives no line to the start of each round of a for-each loop.
                isMarked |= loopStarts.contains(label);
            } else if (node instanceof FrameNode) {
                // A jump from any line may lead here.
                probedLine = 0;
            } else if (node.getOpcode() >= 0) {
                opcode = node.getOpcode();
                Around around = new Around(new LabelNode(), new ProbeCode(depthSlot), node, new ProbeCode(depthSlot));
                if (isMarked && line != probedLine) {
                    around.before.reach(site(SiteAction.LINE, "", line));
                    probedLine = line;
                }
                planInstruction(around, flow);
                method.node().instructions.insertBefore(node, around.anchor);
                planned.add(around);
                isMarked = false;
                index++;
            }
        }
    }

    private Set<LabelNode> loopStarts() {
        InsnList code = method.node().instructions;
        Set<LabelNode> starts = new HashSet<>();
        for (AbstractInsnNode node : code) {
            if (node instanceof JumpInsnNode jump && code.indexOf(jump.label) < code.indexOf(jump)) {
                starts.add(jump.label);
            }
        }
        return starts;
    }

    /** A typed call may link nodes that it has made. */
    private void planWritesOnly() {
        for (AbstractInsnNode node : method.node().instructions.toArray()) {
            if (node instanceof FieldInsnNode field && field.getOpcode() == Opcodes.PUTFIELD) {
                Around around = new Around(new LabelNode(), new ProbeCode(depthSlot), node, new ProbeCode(depthSlot));
                planWrite(around, Type.getType(field.desc));
                method.node().instructions.insertBefore(node, around.anchor);
                planned.add(around);
            }
        }
    }

    private void planWrite(Around around, Type type) {
        around.before.store(type, spareSlot).add(Opcodes.DUP).load(type, spareSlot);
        around.after.call("fieldWritten", "(Ljava/lang/Object;)V");
    }

    void insert() {
        InsnList code = method.node().instructions;
        Map<Object, LabelNode> movedLabels = new HashMap<>();
        for (Around around : planned) {
            if (around.instruction.getOpcode() == Opcodes.NEW) {
                // Stack maps name an unconstructed object by the label of its NEW, so that label must stay with it.
                LabelNode atNew = new LabelNode();
                for (AbstractInsnNode at = around.anchor; at != null && at.getOpcode() < 0; at = at.getPrevious()) {
                    movedLabels.put(at, atNew);
                }
                code.insertBefore(around.instruction, atNew);
            }
            code.insert(around.anchor, around.before.code);
            code.insert(around.instruction, around.after.code);
        }
        code.insert(opening.code);
        for (AbstractInsnNode node : code) {
            if (node instanceof FrameNode frame) {
                frame.stack = withMoved(frame.stack, movedLabels);
                frame.local = withDepth(withMoved(frame.local, movedLabels));
            }
        }
    }

    private static List<Object> withMoved(List<Object> types, Map<Object, LabelNode> labels) {
        List<Object> moved = new ArrayList<>(types);
        moved.replaceAll(type -> labels.containsKey(type) ? labels.get(type) : type);
        return moved;
    }

    private List<Object> withDepth(List<Object> locals) {
        int slots = 0;
        for (Object type : locals) {
            slots += Opcodes.LONG.equals(type) || Opcodes.DOUBLE.equals(type) ? 2 : 1;
        }
        locals.addAll(Collections.nCopies(depthSlot - slots, Opcodes.TOP));
        locals.add(Opcodes.INTEGER);
        return locals;
    }

    /** A recursive method's start is reported by the {@link Instrumenter}'s probe. */
    private void planParameters(boolean reportsStart) {
        if (!method.isStatic() && isConstructed) {
            opening.load(ProbeCode.OBJECT, 0).value(ProbeCode.OBJECT, site(SiteAction.PARAMETER, "this", 0));
        }
        Type[] types = Type.getArgumentTypes(method.node().desc);
        for (int i = 0; i < types.length; i++) {
            int slot = method.parameterSlots().get(i);
            opening.load(types[i], slot).value(types[i], site(SiteAction.PARAMETER, "", slot));
        }
        if (reportsStart) {
            opening.reach(site(SiteAction.START, "", 0));
        }
    }

    private void planInstruction(Around around, @Nullable ControlFlow flow) {
        AbstractInsnNode node = around.instruction;
        unconstructedObjects += opcode == Opcodes.NEW ? 1 : 0;
        if (node instanceof VarInsnNode local) {
            planLocal(around.after, local.var);
        } else if (node instanceof IincInsnNode increment) {
            planLocal(around.after, increment.var);
        } else if (node instanceof FieldInsnNode field) {
            planField(around, field);
        } else if (node instanceof MethodInsnNode call) {
            planCall(around, call);
        } else if (node instanceof JumpInsnNode && opcode != Opcodes.GOTO) {
            around.before.reach(site(SiteAction.BRANCH, "", flow == null ? 0 : deadEnds(flow)));
            around.after.call("fellThrough", "()V");
        } else if (opcode == Opcodes.RETURN) {
            around.before.reach(site(SiteAction.RETURN, "", 0));
        } else if (ControlFlow.isReturn(node)) {
            Type type = Type.getReturnType(method.node().desc);
            around.before.copy(type).value(type, site(SiteAction.RETURN, "", 0));
        } else {
            planArray(around);
        }
    }

    private int deadEnds(ControlFlow flow) {
        return (flow.isDeadEnd(index, flow.successors(index).get(0)) ? LineSite.DEAD_END_IF_TAKEN : 0)
                | (flow.isDeadEnd(index, index + 1) ? LineSite.DEAD_END_IF_NOT_TAKEN : 0);
    }

    /** A variable comes into scope just after its first store. The compiler's own variables have no scope, and no probe. */
    private void planLocal(ProbeCode after, int slot) {
        boolean stores = opcode >= Opcodes.ISTORE;
        TracedMethod.Local local = localAt(slot, index);
        local = local == null && stores ? localAt(slot, index + 1) : local;
        if (local == null || local.name().equals("this")) {
            return;
        }
        Type type = Type.getType(local.descriptor());
        if (stores) {
            after.load(type, slot).value(type, site(SiteAction.STORE, local.name(), slot));
        } else {
            planRead(after, type, site(SiteAction.READ, local.name(), 0));
        }
    }

    private TracedMethod.@Nullable Local localAt(int slot, int instruction) {
        return traced.locals().stream()
                .filter(local -> local.slot() == slot && local.isInScopeAt(instruction))
                .findFirst()
                .orElse(null);
    }

    private void planField(Around around, FieldInsnNode field) {
        Type type = Type.getType(field.desc);
        if (opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD) {
            planRead(around.after, type, site(SiteAction.READ, field.name.replaceFirst("^val\\$", ""), 0));
        } else if (opcode == Opcodes.PUTSTATIC && statics.indexOf(field) >= 0) {
            around.before.copy(type);
            around.after.value(type, site(SiteAction.STORE_STATIC, field.name, statics.indexOf(field)));
        } else if (opcode == Opcodes.PUTFIELD && isConstructed && !field.name.contains("$")) {
            planWrite(around, type);
            around.after.load(type, spareSlot).value(type, site(SiteAction.STORE_FIELD, field.name, 0));
        }
    }

    @SuppressWarnings("EnumOrdinal") // both ends of the pipe are the same build
    private void planCall(Around around, MethodInsnNode call) {
        boolean constructs = call.name.equals("<init>");
        int site = site(
                SiteAction.CALL,
                constructs ? TypeNames.simple(call.owner) : call.name,
                SideEffects.of(call, classes).ordinal());
        around.before.reach(site);
        planRead(around.after, Type.getReturnType(call.desc), site);
        if (constructs && unconstructedObjects > 0) {
            unconstructedObjects--;
        } else if (constructs) {
            isConstructed = true;
            around.after.load(ProbeCode.OBJECT, 0).value(ProbeCode.OBJECT, site(SiteAction.PARAMETER, "this", 0));
        }
    }

    private void planArray(Around around) {
        if (opcode == Opcodes.ARRAYLENGTH) {
            planRead(around.after, Type.INT_TYPE, site(SiteAction.READ, "length", 0));
        } else if (opcode == Opcodes.BALOAD) {
            around.before.add(Opcodes.DUP2).add(Opcodes.POP).call("readingFrom", "(Ljava/lang/Object;)V");
            around.after.add(Opcodes.DUP).callAt(site(SiteAction.READ, LineSite.ELEMENT, 0), "booleanOrByte", "I");
        } else if (opcode >= Opcodes.IALOAD && opcode <= Opcodes.SALOAD) {
            planRead(
                    around.after,
                    ELEMENT_TYPES.get(opcode - Opcodes.IALOAD),
                    site(SiteAction.READ, LineSite.ELEMENT, 0));
        } else if (SideEffects.storesElement(opcode)) {
            Type type = ELEMENT_TYPES.get(opcode - Opcodes.IASTORE);
            around.before.store(type, spareSlot).add(Opcodes.DUP2).load(type, spareSlot);
            around.after.callAt(
                    site(SiteAction.STORE_ELEMENT, LineSite.ELEMENT, 0), "elementWritten", "Ljava/lang/Object;I");
        }
    }

    private static void planRead(ProbeCode after, Type type, int site) {
        if (type.getSort() != Type.VOID
                && type.getSort() != Type.ARRAY
                && !type.getDescriptor().endsWith("/StringBuilder;")) {
            after.copy(type).value(type, site);
        }
    }

    private int site(SiteAction action, String name, int operand) {
        sites.add(new LineSite(action, methodIndex, index, opcode, line, offset, name, operand));
        return sites.size() - 1;
    }
}
