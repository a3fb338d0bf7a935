package hanoi.recorder.instrument;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.Meter;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.call.CaseHarness;
import hanoi.source.call.CaseHelpers;
import hanoi.source.compile.CompileResult;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A compiled program that tells the {@link Meter} of its recursive calls and its loops, for the cases of an exercise. */
public final class MeteredProgram {
    /** What the program tells the meter. */
    public enum Counting {
        /** Its calls and its rounds of loops, which may stop it. */
        STEPS,
        /** Also the arguments of its recursive calls, which is slow. */
        STEPS_AND_ARGUMENTS,
        /** Its calls, its depth and its lines, as quickly as can be. */
        GROWTH
    }

    /** A static method of this name, which takes two ints, stands for {@link Meter#isOn}. */
    public static final String SWITCH = "isOn$";

    private static final String METER = Type.getInternalName(Meter.class);

    public final Map<String, byte[]> classes;

    /** The source of each class. */
    public final Map<String, SourceFile> files;

    /** What it uses that school programs do not need. */
    public final List<SourceProblem> forbiddenUses;

    /** Whether the JDK would remember something of its run. */
    public final boolean changesTheJdk;

    private final List<SourceLine> loops = new ArrayList<>();
    private final Optional<EntryPoint> main;
    private final Map<String, String> ownersOfCases = new HashMap<>();
    private final Set<String> leadToRecursion = new HashSet<>();
    private final boolean readsToTheEnd;
    private final boolean hasStaticState;

    /**
     * Adds the calls of the meter.
     *
     * @param isOwn says which sources are counted. The classes that a teacher hands out are not
     */
    public MeteredProgram(
            CompileResult compiled, SourceFile firstFile, Predicate<SourceFile> isOwn, Counting counting) {
        ProgramClasses program = new ProgramClasses(compiled.classes());
        CallGraph graph = new CallGraph(program);
        List<CompiledMethod> recursive = graph.recursive().stream()
                .filter(method -> isOwn.test(method.file()))
                .toList();
        main = EntryPoint.in(program, graph, firstFile).stream().findFirst();
        forbiddenUses = Allowlist.forbiddenUses(program);
        changesTheJdk = JdkUse.of(program, graph, !forbiddenUses.isEmpty()).keepsState();
        readsToTheEnd = InstrumentedProgram.readsToTheEnd(program);
        hasStaticState = program.hasStaticState();
        // The graph cannot follow a call of a lambda.
        boolean hasLambda =
                recursive.stream().anyMatch(method -> method.recursiveLambda().isPresent());
        for (CompiledMethod method : program.methods()) {
            if (hasLambda || !Collections.disjoint(graph.reachedFrom(method), recursive)) {
                leadToRecursion.add(method.node().name);
            }
            if (method.isOfCases()) {
                ownersOfCases.put(method.node().name, method.owner().name.replace('/', '.'));
            }
            connectSwitches(method);
            if (counting == Counting.GROWTH) {
                GrowthCounters.countLines(method);
            } else if (isOwn.test(method.file())) {
                countLoops(method);
            }
            for (AbstractInsnNode instruction : method.instructions()) {
                if (instruction instanceof MethodInsnNode call) {
                    Instrumenter.useStandIns(call, method.node().instructions);
                }
            }
        }
        recursive.forEach(
                counting == Counting.GROWTH
                        ? GrowthCounters::countCalls
                        : method -> countCalls(method, counting == Counting.STEPS_AND_ARGUMENTS));
        if (hasStaticState
                && program.methods().stream()
                        .anyMatch(method -> method.node().name.equals(SWITCH))) {
            program.methods().stream()
                    .map(CompiledMethod::owner)
                    .distinct()
                    .toList()
                    .forEach(StaticReset::addTo);
            program.drawingStandIns().forEach(StaticReset::addTo);
        }
        classes = program.toBytes();
        files = program.files();
    }

    /** Empty if it has no main. */
    public Optional<CaseTarget> mainAsTarget() {
        return main.map(start -> new CaseTarget(
                start.className(),
                start.method(),
                CaseTarget.Added.NOTHING,
                "",
                List.of(),
                readsToTheEnd,
                hasStaticState));
    }

    /** The cases of this part must have been added to the program. */
    public CaseTarget target(int part, String method, String checker, List<String> fields) {
        CaseTarget.Added added = new CaseTarget.Added(
                CaseHarness.CASES + part,
                CaseHarness.RECEIVER + part,
                CaseHarness.ARGUMENTS + part,
                CaseHelpers.CLASS + part);
        return new CaseTarget(
                requireNonNull(ownersOfCases.get(added.cases())),
                method,
                added,
                checker,
                fields,
                readsToTheEnd,
                hasStaticState);
    }

    /** Whether a method of this name calls itself, or calls one that does. */
    public boolean canRecurse(String method) {
        return leadToRecursion.contains(method);
    }

    public SourceLine lineOfLoop(int number) {
        return loops.get(number);
    }

    private static void connectSwitches(CompiledMethod method) {
        List<MethodInsnNode> calls = method.instructions().stream()
                .filter(MethodInsnNode.class::isInstance)
                .map(MethodInsnNode.class::cast)
                .toList();
        if (calls.stream().noneMatch(call -> call.name.equals(SWITCH))) {
            return;
        }
        InsnList code = method.node().instructions;
        for (MethodInsnNode call : calls) {
            if (call.name.equals(SWITCH)) {
                code.set(call, meter("isOn", "(II)Z"));
            } else if (call.name.equals("toString") && call.owner.equals("java/lang/StringBuilder")) {
                code.insert(call, meter("joined", "(Ljava/lang/String;)V"));
                code.insert(call, new InsnNode(Opcodes.DUP));
            }
        }
    }

    /** A loop is a jump backwards. */
    private void countLoops(CompiledMethod method) {
        Set<LabelNode> passed = new HashSet<>();
        for (AbstractInsnNode node : method.node().instructions.toArray()) {
            if (node instanceof LabelNode label) {
                passed.add(label);
            } else if (node instanceof JumpInsnNode jump
                    && passed.contains(jump.label)
                    && !startsPatternSwitch(jump.label)) {
                InsnList code = new InsnList();
                code.add(new LdcInsnNode(loops.size()));
                code.add(meter("round", "(I)V"));
                loops.add(method.sourceLineOf(requireNonNull(CompiledMethod.instructionFrom(jump.label))));
                method.node().instructions.insertBefore(jump, code);
            }
        }
    }

    /** A switch over patterns jumps back to its start when a guard fails. */
    private static boolean startsPatternSwitch(LabelNode label) {
        return Stream.<AbstractInsnNode>iterate(label, Objects::nonNull, AbstractInsnNode::getNext)
                .filter(node -> node.getOpcode() >= 0)
                .limit(3)
                .anyMatch(node -> node instanceof InvokeDynamicInsnNode dynamic && dynamic.name.endsWith("Switch"));
    }

    /** As if the source said {@code if (enter()) return standIn; try { ... } finally { leave(); }}. */
    private static void countCalls(CompiledMethod method, boolean notesArguments) {
        InsnList code = method.node().instructions;
        method.instructions().stream()
                .filter(ControlFlow::isReturn)
                .forEach(exit -> code.insertBefore(exit, meter("leave", "()V")));
        LabelNode leftOut = new LabelNode();
        InsnList enter = new InsnList();
        enter.add(meter("enter", "()Z"));
        enter.add(new JumpInsnNode(Opcodes.IFNE, leftOut));
        if (notesArguments) {
            enter.add(Instrumenter.argumentsAsArray(method));
            enter.add(new LdcInsnNode(method.node().name));
            enter.add(meter("note", "([Ljava/lang/Object;Ljava/lang/String;)V"));
        }
        InsnList onThrow = new InsnList();
        onThrow.add(meter("leave", "()V"));
        Instrumenter.wrapInTryCatch(method.node(), enter, onThrow);
        code.add(leftOut);
        code.add(new FrameNode(Opcodes.F_NEW, 0, new Object[0], 0, new Object[0]));
        Type result = Type.getReturnType(method.node().desc);
        if (result.getSort() >= Type.ARRAY) {
            code.add(new InsnNode(Opcodes.ACONST_NULL));
        } else if (method.returnsValue()) {
            code.add(new FieldInsnNode(Opcodes.GETSTATIC, METER, "standIn", "I"));
            code.add(new InsnNode(
                    switch (result.getSort()) {
                        case Type.LONG -> Opcodes.I2L;
                        case Type.FLOAT -> Opcodes.I2F;
                        case Type.DOUBLE -> Opcodes.I2D;
                        default -> Opcodes.NOP;
                    }));
        }
        code.add(new InsnNode(result.getOpcode(Opcodes.IRETURN)));
    }

    private static MethodInsnNode meter(String method, String descriptor) {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, METER, method, descriptor);
    }
}
