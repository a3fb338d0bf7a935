package hanoi.recorder.instrument;

import hanoi.recorder.child.Probe;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Adds calls to the {@link Probe} where a method makes or changes an array, a collection or a link to an object. */
final class DataProbes {
    /** A table of constants can be so long that its method has no room for probes. */
    private static final int MAX_INSTRUCTIONS = 4000;

    private static final String OBJECT = "Ljava/lang/Object;";
    private static final Pattern CHANGES = Pattern.compile("(add|offer|poll|remove|insert)\\w*|push|pop|set|clear");
    private static final Pattern COLLECTION =
            Pattern.compile("java/util/(\\w+/)?\\w*(Collection|List|Stack|Vector|Deque|Queue|Set)");

    private final ProgramClasses classes;
    private final CompiledMethod method;
    private final InsnList code;
    private final int spare;
    private final boolean hasRoom;

    DataProbes(ProgramClasses classes, CompiledMethod method) {
        this.classes = classes;
        this.method = method;
        code = method.node().instructions;
        spare = method.node().maxLocals;
        hasRoom = code.size() <= MAX_INSTRUCTIONS;
    }

    /** {@code site} gives the code that says where the program is. A call has that already. */
    void add(AbstractInsnNode instruction, Supplier<InsnList> site) {
        if (!hasRoom) {
            return;
        }
        switch (instruction.getOpcode()) {
            case Opcodes.NEWARRAY, Opcodes.ANEWARRAY, Opcodes.MULTIANEWARRAY -> {
                if (!holdsArguments(instruction)) {
                    created(instruction);
                }
            }
            case Opcodes.IASTORE, Opcodes.CASTORE, Opcodes.SASTORE -> storing(instruction, Type.INT_TYPE, site.get());
            case Opcodes.AASTORE -> storing(instruction, Type.getType(OBJECT), site.get());
            case Opcodes.PUTFIELD -> linking((FieldInsnNode) instruction, site);
            default -> {
                if (instruction instanceof MethodInsnNode call) {
                    called(call);
                }
            }
        }
    }

    /** No tower is kept in an array of booleans, bytes, longs or decimals. */
    static boolean isStoreWithoutProbe(AbstractInsnNode instruction) {
        return Set.of(Opcodes.BASTORE, Opcodes.LASTORE, Opcodes.FASTORE, Opcodes.DASTORE)
                .contains(instruction.getOpcode());
    }

    /** An Object[] that is filled at once, as it is for printf. */
    private static boolean holdsArguments(AbstractInsnNode array) {
        AbstractInsnNode next = CompiledMethod.instructionFrom(array.getNext());
        return array instanceof TypeInsnNode type
                && type.desc.equals("java/lang/Object")
                && next != null
                && next.getOpcode() == Opcodes.DUP;
    }

    private void created(AbstractInsnNode instruction) {
        code.insert(instruction, listOf(new InsnNode(Opcodes.DUP), Instrumenter.probe("created", OBJECT)));
    }

    private void storing(AbstractInsnNode store, Type value, InsnList site) {
        code.insertBefore(store, site);
        code.insertBefore(
                store,
                listOf(
                        new VarInsnNode(value.getOpcode(Opcodes.ISTORE), spare),
                        new InsnNode(Opcodes.DUP2),
                        new VarInsnNode(value.getOpcode(Opcodes.ILOAD), spare),
                        Instrumenter.probe("storing", OBJECT + "I" + value.getDescriptor()),
                        new VarInsnNode(value.getOpcode(Opcodes.ILOAD), spare)));
    }

    /**
     * Adds a probe where a field is set to one of the program's objects. A link from node to node is skipped, since the
     * holder's field says where a node is.
     */
    private void linking(FieldInsnNode store, Supplier<InsnList> site) {
        String type = Type.getType(store.desc).getInternalName();
        if (!method.isInitializer() && store.desc.startsWith("L") && classes.has(type) && !type.equals(store.owner)) {
            code.insertBefore(store, site.get());
            code.insertBefore(
                    store,
                    listOf(
                            new InsnNode(Opcodes.DUP2),
                            new LdcInsnNode(store.name.hashCode() & 0xffff),
                            Instrumenter.probe("linking", OBJECT + OBJECT + "I")));
        }
    }

    private void called(MethodInsnNode call) {
        Type[] parameters = Type.getArgumentTypes(call.desc);
        boolean fills = call.owner.equals("java/util/Arrays") && call.name.equals("fill");
        boolean addsAll = call.owner.equals("java/util/Collections") && call.name.equals("addAll");
        boolean isOfCollection = call.getOpcode() != Opcodes.INVOKESTATIC
                && COLLECTION
                        .matcher(classes.declaringClass(new ProgramClasses.Member(call.owner, call.name, call.desc)))
                        .matches();
        if (isOfCollection && call.name.equals("<init>") && !call.owner.equals(method.owner().superName)) {
            created(call);
        } else if ((fills || addsAll) && parameters.length == 2 && parameters[1].getSize() == 1) {
            aroundChange(call, new Type[] {parameters[1]}, addsAll);
        } else if (isOfCollection && CHANGES.matcher(call.name).matches() && parameters.length <= 2) {
            aroundChange(call, parameters, true);
        }
    }

    /** Keeps a copy of what is changed under the call's arguments, for the probe after it. */
    private void aroundChange(MethodInsnNode call, Type[] arguments, boolean alsoBefore) {
        InsnList before = new InsnList();
        for (int i = arguments.length - 1; i >= 0; i--) {
            before.add(new VarInsnNode(arguments[i].getOpcode(Opcodes.ISTORE), spare + i));
        }
        before.add(new InsnNode(Opcodes.DUP));
        if (alsoBefore) {
            before.add(listOf(new InsnNode(Opcodes.DUP), Instrumenter.probe("changed", OBJECT)));
        }
        for (int i = 0; i < arguments.length; i++) {
            before.add(new VarInsnNode(arguments[i].getOpcode(Opcodes.ILOAD), spare + i));
        }
        code.insertBefore(call, before);
        code.insert(
                call,
                listOf(
                        new InsnNode(call.desc.endsWith("V") ? Opcodes.NOP : Opcodes.SWAP),
                        Instrumenter.probe("changed", OBJECT)));
    }

    private static InsnList listOf(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        Stream.of(instructions).forEach(list::add);
        return list;
    }
}
