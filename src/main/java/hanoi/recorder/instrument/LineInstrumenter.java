package hanoi.recorder.instrument;

import static java.util.Objects.requireNonNull;

import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LineNumberNode;

/**
 * Prepares a program for recording its lines. It reads the code as the compiler wrote it, and adds its probes only in
 * {@link #instrument}, after the {@link Instrumenter} has done the same.
 */
final class LineInstrumenter {
    private final ProgramClasses classes;
    private final StaticFields statics;
    private final List<TracedMethod> methods = new ArrayList<>();
    private final List<LineSite> sites = new ArrayList<>();
    private final List<MethodProbes> probes = new ArrayList<>();

    /** {@code flows} has the recursive methods. */
    LineInstrumenter(ProgramClasses classes, Map<CompiledMethod, ControlFlow> flows) {
        this.classes = classes;
        statics = new StaticFields(classes);
        for (CompiledMethod method : classes.methods()) {
            if (isWritten(method) || flows.containsKey(method)) {
                TracedMethod traced = describe(method);
                MethodProbes planned = new MethodProbes(
                        method, methods.size(), traced, new MethodProbes.Shared(classes, statics, sites));
                planned.plan(flows.get(method));
                methods.add(traced);
                probes.add(planned);
            }
        }
    }

    LineTable instrument() {
        probes.forEach(MethodProbes::insert);
        return new LineTable(methods, sites, statics.all, classes.linkedTypes());
    }

    /** The compiler puts all of a method that it makes up, such as a record's accessor, at the start of its class. */
    private boolean isWritten(CompiledMethod method) {
        boolean isLambda = method.node().name.startsWith("lambda$");
        if ((method.isSynthetic() && !isLambda) || (method.owner().access & Opcodes.ACC_SYNTHETIC) != 0) {
            return false;
        }
        Set<Integer> tokens = new HashSet<>();
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (instruction instanceof LineNumberNode mark) {
                tokens.add(classes.offsetOf(mark));
            }
        }
        if (tokens.size() != 1) {
            return !tokens.isEmpty();
        }
        String text = classes.compiledText(method.owner()).text();
        int token = tokens.iterator().next();
        return isLambda
                || method.node().name.equals("<clinit>")
                || Stream.of("return", "throw", "}", "while", "for").anyMatch(word -> text.startsWith(word, token));
    }

    private TracedMethod describe(CompiledMethod method) {
        List<String> parameters = method.parameterNames().stream()
                .skip(method.captured())
                .filter(each -> !each.equals("_") && !each.contains("$"))
                .toList();
        int firstLine = method.firstLine();
        SourceFile text = classes.compiledText(method.owner());
        Lazy<JavaSource> parsed = new Lazy<>(() -> classes.parse(text));
        Lazy<Integer> header = new Lazy<>(() -> parsed.get().headerLine(method.name(), firstLine, parameters.size()));

        return new TracedMethod(
                method.shownName(),
                method.recursiveLambda().map(RecursiveLambda::calledAs).orElse(method.shownName()),
                method.file(),
                parsed,
                header,
                parameters,
                localsOf(method),
                method.isInitializer(),
                method.returnsValue());
    }

    /** In the order of their slots, which is that of their declarations. */
    private static List<TracedMethod.Local> localsOf(CompiledMethod method) {
        Map<AbstractInsnNode, Integer> indexes = new HashMap<>();
        int instructions = 0;
        for (AbstractInsnNode node : method.node().instructions) {
            indexes.put(node, instructions);
            instructions += node.getOpcode() >= 0 ? 1 : 0;
        }
        return method.variables().stream()
                .filter(local -> !local.name.contains("$") && !local.name.isBlank())
                .map(local -> new TracedMethod.Local(
                        local.name,
                        local.desc,
                        local.index,
                        requireNonNull(indexes.get(local.start)),
                        requireNonNull(indexes.get(local.end))))
                .sorted(Comparator.comparingInt(TracedMethod.Local::slot).thenComparingInt(TracedMethod.Local::first))
                .toList();
    }
}
