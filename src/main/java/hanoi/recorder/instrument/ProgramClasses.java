package hanoi.recorder.instrument;

import static java.util.Objects.requireNonNull;

import hanoi.source.CompileResult;
import hanoi.source.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** A program's classes, and what their instructions refer to. */
final class ProgramClasses {
    /** A method or a field, as an instruction names it. */
    record Member(String owner, String name, String descriptor) {
        boolean is(String otherName, String otherDescriptor) {
            return name.equals(otherName) && descriptor.equals(otherDescriptor);
        }
    }

    private final Map<String, ClassNode> byName = new LinkedHashMap<>();
    private final Map<String, SourceFile> files = new HashMap<>();
    private final Map<SourceFile, JavaSource> parsed = new ConcurrentHashMap<>();
    private final List<CompiledMethod> methods = new ArrayList<>();

    ProgramClasses(List<CompileResult.ClassFile> compiled) {
        for (CompileResult.ClassFile file : compiled) {
            ClassNode node = new ClassNode();
            new ClassReader(file.bytes()).accept(node, ClassReader.EXPAND_FRAMES);
            byName.put(node.name, node);
            files.put(node.name, file.source());
            node.methods.forEach(method -> methods.add(new CompiledMethod(node, method, file.source())));
        }
    }

    Collection<ClassNode> all() {
        return byName.values();
    }

    List<CompiledMethod> methods() {
        return methods;
    }

    Map<String, SourceFile> files() {
        return files;
    }

    JavaSource sourceOf(ClassNode owner) {
        return parsed.computeIfAbsent(requireNonNull(files.get(owner.name)), JavaSource::new);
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
