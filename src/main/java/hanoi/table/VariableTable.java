package hanoi.table;

import hanoi.trace.Program;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import java.util.List;
import java.util.stream.Stream;

/** The variable description table that school practicals ask for. */
public final class VariableTable {
    private static final String TITLE = "Variable description";
    public static final List<Column> COLUMNS =
            List.of(Column.text("Variable"), Column.text("Data type"), Column.text("Purpose"));

    private VariableTable() {}

    public static Table of(Program program) {
        return Table.of(
                TITLE,
                COLUMNS,
                program.variables().stream().map(VariableTable::cells).toList());
    }

    /** With one more column: the value at this step, which is empty for a variable out of scope. */
    public static Table at(Trace trace, Step step) {
        List<List<String>> rows = trace.program().variables().stream()
                .map(variable ->
                        plus(cells(variable), trace.valueOf(variable, step).orElse("")))
                .toList();
        return Table.of(TITLE, plus(COLUMNS, Column.text("Value")), rows);
    }

    private static List<String> cells(Variable variable) {
        return List.of(variable.name(), variable.type(), variable.purpose());
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
