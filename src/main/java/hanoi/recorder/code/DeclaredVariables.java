package hanoi.recorder.code;

import hanoi.recorder.source.VariableComments;
import hanoi.trace.Variable;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/** A program's variables, from its class files, each with the comment beside it. */
final class DeclaredVariables {
    private final ProgramClasses classes;

    DeclaredVariables(ProgramClasses classes) {
        this.classes = classes;
    }

    /** The fields, then the variables of the recursive methods, then the rest. */
    List<Variable> all(List<CompiledMethod> recursive) {
        Stream<Variable> fields = classes.all().stream()
                .flatMap(owner -> owner.fields.stream()
                        .filter(DeclaredVariables::isWritten)
                        .map(field -> of(owner, field)));
        Stream<Variable> locals = Stream.concat(recursive.stream(), classes.routines().stream())
                .distinct()
                .flatMap(this::of);
        return Stream.concat(fields, locals).distinct().toList();
    }

    static boolean isWritten(FieldNode field) {
        return (field.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) == 0;
    }

    Variable of(ClassNode owner, FieldNode field) {
        String purpose =
                new VariableComments(classes.textOf(owner.name)).ofField(TypeNames.simple(owner.name), field.name);
        return new Variable(field.name, TypeNames.written(field.desc, field.signature), purpose, "");
    }

    private Stream<Variable> of(CompiledMethod routine) {
        // One without a header was not written by the student.
        OptionalInt header = classes.headerOf(routine);
        if (header.isEmpty() || routine.isSynthetic()) {
            return Stream.empty();
        }
        VariableComments purposes = new VariableComments(classes.textOf(routine.owner().name));
        Set<String> seen = new HashSet<>();
        return routine.variables().stream()
                .sorted(Comparator.comparingInt(
                        variable -> routine.node().instructions.indexOf(variable.start)))
                .filter(variable -> !variable.name.equals("this")
                        && !variable.name.contains("$")
                        && seen.add(variable.name + variable.desc))
                .map(variable -> new Variable(
                        variable.name,
                        TypeNames.written(variable.desc, variable.signature),
                        routine.parameterSlots().contains(variable.index)
                                ? purposes.ofParameter(variable.name, header.getAsInt())
                                : purposes.ofLocal(
                                        variable.name, header.getAsInt(), CompiledMethod.lineOf(variable.start)),
                        routine.name()));
    }
}
