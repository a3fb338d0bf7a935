package hanoi.recorder.instrument;

import hanoi.recorder.child.protocol.CaseRequest;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives a class a method that sets its static fields as they were when it was loaded. A search for a fix makes thousands of
 * runs, and loading its large classes again for each would take a minute.
 */
final class StaticReset {
    private StaticReset() {}

    static void addTo(ClassNode type) {
        if ((type.access & (Opcodes.ACC_ENUM | Opcodes.ACC_INTERFACE | Opcodes.ACC_SYNTHETIC)) != 0) {
            return;
        }
        MethodNode reset =
                new MethodNode(Opcodes.ACC_STATIC | Opcodes.ACC_PUBLIC, CaseRequest.RESET, "()V", null, null);
        for (FieldNode field : type.fields) {
            if ((field.access & Opcodes.ACC_STATIC) != 0 && field.value == null) {
                field.access &= ~Opcodes.ACC_FINAL;
                reset.visitInsn(zeroOf(Type.getType(field.desc)));
                reset.visitFieldInsn(Opcodes.PUTSTATIC, type.name, field.name, field.desc);
            }
        }
        type.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .findFirst()
                .ifPresentOrElse(initializer -> initializer.accept(reset), () -> reset.visitInsn(Opcodes.RETURN));
        type.methods.add(reset);
    }

    private static int zeroOf(Type type) {
        return switch (type.getSort()) {
            case Type.LONG -> Opcodes.LCONST_0;
            case Type.FLOAT -> Opcodes.FCONST_0;
            case Type.DOUBLE -> Opcodes.DCONST_0;
            case Type.ARRAY, Type.OBJECT -> Opcodes.ACONST_NULL;
            default -> Opcodes.ICONST_0;
        };
    }
}
