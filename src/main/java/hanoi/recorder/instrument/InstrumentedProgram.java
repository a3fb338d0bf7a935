package hanoi.recorder.instrument;

import hanoi.source.SourceProblem;
import hanoi.source.compile.CompileResult;
import hanoi.trace.Method;
import hanoi.trace.SourceFile;
import hanoi.trace.Value;
import hanoi.trace.Variable;
import hanoi.util.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A compiled program, ready to be recorded. Events name its methods, sites and fields by their indexes in these lists.
 *
 * @param files the source of each class
 * @param entryPoints where a run can start, the likeliest first
 * @param readsToTheEnd whether it ever asks if there is more input
 * @param forbiddenUses what it uses that school programs do not need
 * @param lines empty if its lines were not asked for
 */
public record InstrumentedProgram(
        Map<String, byte[]> classes,
        Map<String, SourceFile> files,
        List<EntryPoint> entryPoints,
        List<RecursiveMethod> methods,
        List<CallSite> sites,
        List<WatchedField> fields,
        Lazy<List<Variable>> variables,
        boolean readsToTheEnd,
        List<SourceProblem> forbiddenUses,
        JdkUse jdkUse,
        Optional<LineTable> lines) {

    /** A primitive or String field, and what it holds until something is stored in it. */
    public record WatchedField(Lazy<Variable> variable, Value.Plain initialValue) {}

    /** For a program that does not compile. */
    public static final InstrumentedProgram NONE = new InstrumentedProgram(
            Map.of(),
            Map.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            new Lazy<>(List::of),
            false,
            List.of(),
            JdkUse.NONE,
            Optional.empty());

    private static final Set<String> READING_ALL = Set.of("readAllBytes", "lines", "tokens", "transferTo", "nextToken");

    /** For recording its calls and its output. */
    public static InstrumentedProgram of(CompileResult compiled, SourceFile firstFile) {
        return of(new ProgramClasses(compiled.classes()), firstFile, false);
    }

    /** Instruments a program to record its lines and values too, where possible. It must have been compiled with one token per line. */
    public static InstrumentedProgram withLines(CompileResult compiled, SourceFile firstFile) {
        try {
            return of(new ProgramClasses(compiled.classes()), firstFile, true);
        } catch (MethodTooLargeException | ClassTooLargeException withProbes) {
            InstrumentedProgram plain = of(compiled, firstFile);
            return new InstrumentedProgram(
                    plain.classes,
                    plain.files,
                    plain.entryPoints,
                    plain.methods,
                    plain.sites,
                    plain.fields,
                    plain.variables,
                    plain.readsToTheEnd,
                    plain.forbiddenUses,
                    plain.jdkUse,
                    Optional.of(LineTable.NONE));
        }
    }

    private static InstrumentedProgram of(ProgramClasses classes, SourceFile firstFile, boolean withLines) {
        CallGraph graph = new CallGraph(classes);
        List<CompiledMethod> recursive = graph.recursive();
        DeclaredVariables declarations = new DeclaredVariables(classes);
        List<ProgramClasses.Member> members = new ArrayList<>();
        List<WatchedField> fields = new ArrayList<>();
        for (ClassNode owner : classes.all()) {
            for (FieldNode field : owner.fields) {
                if (DeclaredVariables.isInSource(field)
                        && (field.desc.length() == 1 || field.desc.equals("Ljava/lang/String;"))) {
                    members.add(new ProgramClasses.Member(owner.name, field.name, field.desc));
                    fields.add(new WatchedField(
                            new Lazy<>(() -> declarations.of(owner, field)), StaticFields.initialValueOf(field)));
                }
            }
        }
        // Analyse the code first, because the instrumenter changes it.
        List<EntryPoint> entryPoints = EntryPoint.in(classes, graph, firstFile);
        Map<CompiledMethod, ControlFlow> flows = new HashMap<>();
        List<RecursiveMethod> methods = new ArrayList<>();
        for (CompiledMethod method : recursive) {
            ControlFlow flow = new ControlFlow(method, graph);
            flows.put(method, flow);
            methods.add(describe(method, classes, graph, flow));
        }

        boolean readsToTheEnd = readsToTheEnd(classes);
        List<SourceProblem> forbiddenUses = Allowlist.forbiddenUses(classes);
        JdkUse jdkUse = JdkUse.of(classes, graph, !forbiddenUses.isEmpty());
        boolean canHaveLines = withLines && classes.hasTokens() && !SideEffects.setsFieldsUnseen(classes);
        LineInstrumenter lineInstrumenter = canHaveLines ? new LineInstrumenter(classes, flows) : null;
        Instrumenter instrumenter = new Instrumenter(classes, recursive, members);
        instrumenter.instrument();
        LineTable lines = lineInstrumenter == null ? LineTable.NONE : lineInstrumenter.instrument();
        return new InstrumentedProgram(
                classes.toBytes(),
                classes.files(),
                entryPoints,
                methods,
                instrumenter.sites,
                fields,
                new Lazy<>(() -> declarations.all(recursive)),
                readsToTheEnd,
                forbiddenUses,
                jdkUse,
                withLines ? Optional.of(lines) : Optional.empty());
    }

    private static RecursiveMethod describe(
            CompiledMethod method, ProgramClasses classes, CallGraph graph, ControlFlow flow) {

        List<String> names =
                method.parameterNames().stream().skip(method.captured()).toList();
        List<String> types = Arrays.stream(Type.getArgumentTypes(method.node().desc))
                .skip(method.captured())
                .map(type -> TypeNames.format(type.getDescriptor(), null))
                .toList();
        Lazy<Integer> header = new Lazy<>(
                () -> classes.sourceOf(method.owner()).headerLine(method.name(), method.firstLine(), names.size()));
        Method described = new Method(method.name(), method.file(), names, method.returnsValue());
        List<CompiledMethod> reached = Stream.concat(Stream.of(method), graph.reachedFrom(method).stream())
                .toList();
        boolean onlyComputes = reached.stream().allMatch(each -> SideEffects.onlyComputes(each, classes));
        boolean changesArraysUnseen = reached.stream()
                .flatMap(each -> each.instructions().stream())
                .anyMatch(DataProbes::isStoreWithoutProbe);
        return new RecursiveMethod(
                described,
                EntryPoint.of(method, method.node().desc),
                types,
                header,
                MethodStructure.of(flow),
                SideEffects.steadyParameters(method, classes).stream()
                        .map(index -> index - method.captured())
                        .filter(index -> index >= 0)
                        .collect(Collectors.toSet()),
                onlyComputes,
                changesArraysUnseen);
    }

    static boolean readsToTheEnd(ProgramClasses classes) {
        return classes.methods().stream()
                .flatMap(method -> method.instructions().stream())
                .anyMatch(InstrumentedProgram::checksForMoreInput);
    }

    private static boolean checksForMoreInput(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call && call.owner.endsWith("StdIn")) {
            return call.name.matches("isEmpty|hasNext.*|readAll.*");
        }
        if (!(instruction instanceof MethodInsnNode call)
                || !(call.owner.startsWith("java/io/") || call.owner.equals("java/util/Scanner"))) {
            return false;
        }
        boolean testsForNull = Stream.iterate(call.getNext(), Objects::nonNull, AbstractInsnNode::getNext)
                .filter(next -> next.getOpcode() >= 0)
                .limit(3)
                .anyMatch(next -> next.getOpcode() == Opcodes.IFNULL || next.getOpcode() == Opcodes.IFNONNULL);
        return call.name.startsWith("hasNext")
                || READING_ALL.contains(call.name)
                || (call.name.equals("readLine") && testsForNull);
    }
}
