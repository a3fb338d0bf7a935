package hanoi.recorder.instrument;

import hanoi.source.VariableComments;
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
                        .filter(DeclaredVariables::isInSource)
                        .map(field -> of(owner, field)));
        Stream<Variable> locals = Stream.concat(recursive.stream(), classes.methods().stream())
                .distinct()
                .flatMap(this::of);
        return Stream.concat(fields, locals).distinct().toList();
    }

    static boolean isInSource(FieldNode field) {
        return (field.access & (Opcodes.ACC_SYNTHETIC | Opcodes.ACC_ENUM)) == 0;
    }

    Variable of(ClassNode owner, FieldNode field) {
        String purpose =
                new VariableComments(classes.textOf(owner.name)).ofField(TypeNames.simple(owner.name), field.name);
        return new Variable(field.name, TypeNames.format(field.desc, field.signature), purpose, "");
    }

    private Stream<Variable> of(CompiledMethod method) {
        // One without a header was not written by the student.
        OptionalInt header = classes.headerOf(method);
        if (header.isEmpty() || method.isSynthetic()) {
            return Stream.empty();
        }
        VariableComments purposes = new VariableComments(classes.textOf(method.owner().name));
        Set<String> seen = new HashSet<>();
        return method.variables().stream()
                .sorted(Comparator.comparingInt(
                        variable -> method.node().instructions.indexOf(variable.start)))
                .filter(variable -> !variable.name.equals("this")
                        && !variable.name.contains("$")
                        && seen.add(variable.name + variable.desc))
                .map(variable -> new Variable(
                        variable.name,
                        TypeNames.format(variable.desc, variable.signature),
                        method.parameterSlots().contains(variable.index)
                                ? purposes.ofParameter(variable.name, header.getAsInt())
                                : purposes.ofLocal(
                                        variable.name, header.getAsInt(), CompiledMethod.lineOf(variable.start)),
                        method.name()));
    }
}
