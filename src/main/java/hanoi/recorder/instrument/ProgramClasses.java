package hanoi.recorder.instrument;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.instrument.screen.ScreenRedirects;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.TypedCall;
import hanoi.source.compile.CompileResult;
import hanoi.source.compile.OneTokenPerLineSource;
import hanoi.source.compile.StandIns;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A program's classes, and what their instructions refer to. */
final class ProgramClasses {
    /** A method or a field, as an instruction names it. */
    record Member(String owner, String name, String descriptor) {
        boolean is(String otherName, String otherDescriptor) {
            return name.equals(otherName) && descriptor.equals(otherDescriptor);
        }
    }

    private final Map<String, ClassNode> byName = new LinkedHashMap<>();
    private final Map<String, ClassNode> standIns = new HashMap<>();
    private final Map<String, SourceFile> files = new HashMap<>();
    private final Map<SourceFile, JavaSource> parsed = new ConcurrentHashMap<>();
    private final List<CompiledMethod> methods = new ArrayList<>();
    private final Map<String, OneTokenPerLineSource> spreads = new HashMap<>();
    private final IdentityHashMap<LineNumberNode, Integer> offsets = new IdentityHashMap<>();

    ProgramClasses(List<CompileResult.ClassFile> compiled) {
        for (CompileResult.ClassFile file : compiled) {
            ClassNode node = new ClassNode();
            ClassReader reader = new ClassReader(file.bytes());
            if (StandIns.isOne(file.source()) || reader.getClassName().contains(CaseHelpers.CLASS)) {
                // Without its lines, it never appears as the place of a fault.
                reader.accept(node, ClassReader.SKIP_DEBUG);
                if (StandIns.isOne(file.source())) {
                    // Nothing watches a turtle's fields, so they must not be shown.
                    node.fields.forEach(field ->
                            field.access |= (field.access & Opcodes.ACC_STATIC) == 0 ? Opcodes.ACC_SYNTHETIC : 0);
                }
                standIns.put(node.name, node);
                continue;
            }
            reader.accept(node, ClassReader.EXPAND_FRAMES);
            byName.put(node.name, node);
            files.put(node.name, file.source());
            ScreenRedirects.noteAppletSize(node, file.source().text());
            file.spread().ifPresent(spread -> restoreLines(node, spread));
            Map<MethodNode, RecursiveLambda> lambdas = RecursiveLambda.in(node);
            node.methods.forEach(method -> methods.add(
                    new CompiledMethod(node, method, file.source(), Optional.ofNullable(lambdas.get(method)))));
        }
        methods.stream()
                .filter(method -> method.node().name.equals(TypedCall.METHOD) || method.isOfCases())
                .forEach(ProgramClasses::takeOffItsLine);
    }

    /** Code that we have added is on no line of the source. */
    private static void takeOffItsLine(CompiledMethod method) {
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (instruction instanceof LineNumberNode mark) {
                mark.line = 0;
            }
        }
    }

    /** Gives the instructions their real lines again, and remembers their tokens. */
    private void restoreLines(ClassNode owner, OneTokenPerLineSource spread) {
        spreads.put(owner.name, spread);
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof LineNumberNode mark) {
                    offsets.put(mark, spread.offsetOf(mark.line));
                    mark.line = spread.originalLineOf(mark.line);
                }
            }
        }
    }

    /** Whether each instruction can be traced to its token. */
    boolean hasTokens() {
        return spreads.size() == byName.size();
    }

    /** Where the token behind a line number is in {@link #compiledText}. */
    int offsetOf(LineNumberNode mark) {
        return requireNonNull(offsets.get(mark));
    }

    /** The source of a class, with a typed call in it if one was added. */
    SourceFile compiledText(ClassNode owner) {
        return requireNonNull(spreads.get(owner.name)).original();
    }

    Collection<ClassNode> all() {
        return byName.values();
    }

    /** Whether any static field can change, or can hold something that changes. */
    boolean hasStaticState() {
        return Stream.concat(all().stream(), standIns.values().stream())
                .flatMap(owner -> owner.fields.stream())
                .anyMatch(field -> (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_STATIC
                        && field.value == null);
    }

    /** The class files as they are now, by their names. */
    Map<String, byte[]> toBytes() {
        Map<String, byte[]> bytes = new HashMap<>();
        for (ClassNode node :
                Stream.concat(all().stream(), standIns.values().stream()).toList()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(ScreenRedirects.redirect(
                    node, ConsoleCalls.usesJdkConsole(node) ? ConsoleCalls.redirectedTo(writer) : writer));
            bytes.put(node.name.replace('/', '.'), writer.toByteArray());
        }
        return bytes;
    }

    List<CompiledMethod> methods() {
        return methods;
    }

    Map<String, SourceFile> files() {
        return files;
    }

    JavaSource sourceOf(ClassNode owner) {
        return parse(requireNonNull(files.get(owner.name)));
    }

    JavaSource parse(SourceFile file) {
        return parsed.computeIfAbsent(file, JavaSource::new);
    }

    /** What an instruction calls or reads, or makes a lambda of. */
    static Stream<Member> usedBy(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return Stream.of(new Member(call.owner, call.name, call.desc));
        }
        if (instruction instanceof FieldInsnNode field) {
            return Stream.of(new Member(field.owner, field.name, field.desc));
        }
        return Arrays.stream(instruction instanceof InvokeDynamicInsnNode dynamic ? dynamic.bsmArgs : new Object[0])
                .flatMap(argument -> argument instanceof Handle handle
                        ? Stream.of(new Member(handle.getOwner(), handle.getName(), handle.getDesc()))
                        : Stream.empty());
    }

    /** The program's methods that an instruction may run: the one that it names, and whatever overrides that. */
    List<CompiledMethod> calledBy(AbstractInsnNode instruction) {
        boolean exact =
                instruction.getOpcode() == Opcodes.INVOKESTATIC || instruction.getOpcode() == Opcodes.INVOKESPECIAL;
        return usedBy(instruction)
                .filter(member -> byName.containsKey(member.owner()))
                .flatMap(member -> {
                    String declarer = declaringClass(member);
                    return methods.stream()
                            .filter(method -> member.is(method.node().name, method.node().desc))
                            .filter(method -> method.owner().name.equals(declarer)
                                    || (!exact
                                            && selfAndSupertypes(method.owner().name)
                                                    .anyMatch(member.owner()::equals)));
                })
                .toList();
    }

    /** The program's class that declares a member, or else the first class of the JDK that it may be inherited from. */
    String declaringClass(Member member) {
        List<String> types = selfAndSupertypes(member.owner()).toList();
        Stream<String> declaring = types.stream().filter(name -> declares(name, member));
        return Stream.concat(declaring, types.stream().filter(name -> !has(name)))
                .findFirst()
                .orElse(member.owner());
    }

    /** The classes with a field that can hold their own kind, or a collection of it; and those that share a supertype with one. */
    Set<String> linkedTypes() {
        Set<String> linking = new HashSet<>();
        for (ClassNode owner : all()) {
            for (FieldNode field : owner.fields) {
                String type = Objects.requireNonNullElse(field.signature, field.desc);
                if ((field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == 0) {
                    selfAndSupertypes(owner.name)
                            .filter(this::has)
                            .filter(name -> type.contains("L" + name + ";")
                                    || type.contains("L" + name + "<")
                                    || type.matches(".*>\\." + Pattern.quote(TypeNames.simple(name)) + "[;<].*"))
                            .forEach(linking::add);
                }
            }
        }
        return byName.keySet().stream()
                .filter(name -> selfAndSupertypes(name).anyMatch(linking::contains))
                .map(TypeNames::simple)
                .collect(Collectors.toSet());
    }

    boolean isEnum(String className) {
        ClassNode node = byName.get(className);
        return node != null && (node.access & Opcodes.ACC_ENUM) != 0;
    }

    /** The stand-in for StdDraw, whose pen and canvas are static. */
    List<ClassNode> drawingStandIns() {
        return standIns.values().stream()
                .filter(node -> node.name.endsWith("StdDraw"))
                .toList();
    }

    boolean isStandIn(String className) {
        return standIns.containsKey(className);
    }

    boolean has(String className) {
        return byName.containsKey(className);
    }

    private boolean declares(String className, Member member) {
        ClassNode node = byName.get(className);

        return node != null
                && (node.methods.stream().anyMatch(own -> member.is(own.name, own.desc))
                        || node.fields.stream().anyMatch(own -> member.is(own.name, own.desc)));
    }

    /** A class, its superclasses and its interfaces, as far as the first ones that are not the program's. */
    private Stream<String> selfAndSupertypes(String name) {
        ClassNode node = byName.get(name);
        if (node == null) {
            return Stream.of(name);
        }
        Stream<String> parents = Stream.concat(Stream.of(node.superName), node.interfaces.stream());
        return Stream.concat(Stream.of(name), parents.flatMap(this::selfAndSupertypes));
    }
}
