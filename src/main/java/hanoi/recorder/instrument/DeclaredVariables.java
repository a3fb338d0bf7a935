package hanoi.recorder.instrument;

import hanoi.source.syntax.VariableComments;
import hanoi.trace.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LocalVariableNode;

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
                new VariableComments(classes.sourceOf(owner)).ofField(TypeNames.simple(owner.name), field.name);
        return new Variable(field.name, TypeNames.format(field.desc, field.signature), purpose, "");
    }

    private Stream<Variable> of(CompiledMethod method) {
        Optional<VariableComments.InMethod> comments = new VariableComments(classes.sourceOf(method.owner()))
                .inMethod(
                        method.name(),
                        method.firstLine(),
                        method.parameterSlots().size());
        if (comments.isEmpty() || method.isSynthetic()) {
            return Stream.empty();
        }
        List<LocalVariableNode> locals = new ArrayList<>(method.variables());
        locals.sort(Comparator.comparingInt(local -> method.node().instructions.indexOf(local.start)));
        Set<String> seen = new HashSet<>();
        Stream.Builder<Variable> variables = Stream.builder();
        for (LocalVariableNode local : locals) {
            if (!local.name.equals("this") && !local.name.contains("$") && seen.add(local.name + local.desc)) {
                String purpose = method.parameterSlots().contains(local.index)
                        ? comments.get().ofParameter(local.name)
                        : comments.get().ofLocal(local.name, CompiledMethod.lineOf(local.start));
                variables.add(new Variable(
                        local.name, TypeNames.format(local.desc, local.signature), purpose, method.shownName()));
            }
        }
        return variables.build();
    }
}
