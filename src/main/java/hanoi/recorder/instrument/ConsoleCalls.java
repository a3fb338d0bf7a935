package hanoi.recorder.instrument;

import hanoi.recorder.child.Console;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Gives a program our {@link Console} in place of the JDK's, which cannot be made or extended. */
final class ConsoleCalls {
    private static final String THEIRS = "java/io/Console";

    private ConsoleCalls() {}

    static void redirect(MethodInsnNode call) {
        if (call.owner.equals("java/lang/System") && call.name.equals("console")) {
            call.owner = THEIRS;
        }
    }

    /** Whether a class mentions {@code java.io.Console}. Most do not, and need no renaming. */
    static boolean usesJdkConsole(ClassNode owner) {
        return owner.fields.stream().anyMatch(field -> field.desc.contains(THEIRS))
                || owner.methods.stream()
                        .anyMatch(method -> method.desc.contains(THEIRS)
                                || Stream.of(method.instructions.toArray())
                                        .flatMap(ProgramClasses::usedBy)
                                        .anyMatch(member -> (member.owner() + member.descriptor()).contains(THEIRS)));
    }

    static ClassVisitor redirectedTo(ClassVisitor writer) {
        return new ClassRemapper(writer, new SimpleRemapper(Opcodes.ASM9, THEIRS, Type.getInternalName(Console.class)));
    }
}
