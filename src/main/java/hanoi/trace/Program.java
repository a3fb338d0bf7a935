package hanoi.trace;

import java.util.List;

/**
 * What is known of a run without looking at any step.
 *
 * @param methods the recursive methods; none for a loop or a plain list of moves
 * @param changingFields the fields that the recursion changes, each a column of the dry run
 * @param remark a note that explains where this run differs from its source, or empty
 */
public record Program(List<Method> methods, List<Variable> variables, List<Variable> changingFields, String remark) {
    public Program {
        methods = List.copyOf(methods);
        variables = List.copyOf(variables);
        changingFields = List.copyOf(changingFields);
    }
}
