package hanoi.recorder.instrument;

import hanoi.source.CompileResult;
import hanoi.source.SourceProblem;
import hanoi.trace.Method;
import hanoi.trace.SourceFile;
import hanoi.trace.Variable;
import hanoi.util.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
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
        List<SourceProblem> forbiddenUses) {

    /** A primitive or String field, and what it holds until something is stored in it. */
    public record WatchedField(Lazy<Variable> variable, String initialValue) {}

    /** For a program that does not compile. */
    public static final InstrumentedProgram NONE = new InstrumentedProgram(
            Map.of(), Map.of(), List.of(), List.of(), List.of(), List.of(), new Lazy<>(List::of), false, List.of());

    private static final Set<String> READING_ALL = Set.of("readAllBytes", "lines", "tokens", "transferTo", "nextToken");

    public static InstrumentedProgram of(CompileResult compiled, SourceFile firstFile) {
        ProgramClasses classes = new ProgramClasses(compiled.classes());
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
                    fields.add(
                            new WatchedField(new Lazy<>(() -> declarations.of(owner, field)), initialValueOf(field)));
                }
            }
        }
        // Analyse the code first, because the instrumenter changes it.
        List<EntryPoint> entryPoints = EntryPoint.in(classes, graph, firstFile);
        List<RecursiveMethod> methods = recursive.stream()
                .map(method -> describe(method, classes, graph))
                .toList();

        boolean readsToTheEnd = classes.methods().stream()
                .flatMap(method -> method.instructions().stream())
                .anyMatch(InstrumentedProgram::checksForMoreInput);
        List<SourceProblem> forbiddenUses = Allowlist.forbiddenUses(classes);
        Instrumenter instrumenter = new Instrumenter(classes, recursive, members);
        return new InstrumentedProgram(
                instrumenter.instrument(),
                classes.files(),
                entryPoints,
                methods,
                instrumenter.sites,
                fields,
                new Lazy<>(() -> declarations.all(recursive)),
                readsToTheEnd,
                forbiddenUses);
    }

    private static RecursiveMethod describe(CompiledMethod method, ProgramClasses classes, CallGraph graph) {

        List<String> names = method.parameterNames();
        List<String> types = Arrays.stream(Type.getArgumentTypes(method.node().desc))
                .map(type -> TypeNames.format(type.getDescriptor(), null))
                .toList();
        Lazy<Integer> header = new Lazy<>(
                () -> classes.sourceOf(method.owner()).headerLine(method.name(), method.firstLine(), names.size()));
        Method described = new Method(method.name(), method.file(), names, method.returnsValue());
        return new RecursiveMethod(described, types, header, MethodStructure.of(method, graph));
    }

    private static String initialValueOf(FieldNode field) {
        int number = field.value instanceof Integer constant ? constant : 0;
        return switch (field.desc) {
            case "Z" -> String.valueOf(number != 0);
            case "C" -> number == 0 ? "\\0" : Character.toString(number);
            case "F", "D" -> Objects.toString(field.value, "0.0");
            default ->
                Objects.toString(field.value, field.desc.length() == 1 ? "0" : "null")
                        .replaceAll("\\p{Cc}", " ");
        };
    }

    private static boolean checksForMoreInput(AbstractInsnNode instruction) {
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
