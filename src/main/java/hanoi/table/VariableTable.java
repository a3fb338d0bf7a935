package hanoi.table;

import static java.util.Objects.requireNonNull;

import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Program;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.trace.Variable;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    /** With one more column: the value now, which is empty for a variable out of scope. */
    public static Table at(Trace trace, Now now) {
        Moment moment = now.moment().orElse(null);
        Map<String, Value> locals = moment == null ? Map.of() : moment.running().variables();
        Map<String, Value> fields = moment == null ? Map.of() : moment.fields();
        List<List<String>> rows = new ArrayList<>();
        for (Variable variable : trace.program().variables()) {
            boolean isRunning = moment != null && moment.running().name().equals(variable.method());
            Map<String, Value> visibleLocals = isRunning ? locals : Map.of();
            Value value = (variable.isField() ? fields : visibleLocals).get(variable.name());
            String text = "";
            if (value != null) {
                text = ValueText.full(value, requireNonNull(moment), ValueText.CELL_LENGTH);
            } else if (moment == null
                    || (variable.isField() && !now.position().isLine() && isFollowed(variable, trace))) {
                text = trace.valueOf(variable, now.step()).orElse("");
            }
            rows.add(List.of(nameAmong(variable, trace.program()), variable.type(), variable.purpose(), text));
        }
        return Table.of(TITLE, plus(COLUMNS, Column.text("Value")), rows);
    }

    /** Such as {@code lo in merge}, where another method has a {@code lo} too. */
    private static String nameAmong(Variable variable, Program program) {
        boolean isShared = program.variables().stream()
                .anyMatch(other ->
                        other.name().equals(variable.name()) && !other.method().equals(variable.method()));
        return variable.name() + (isShared && !variable.isField() ? " in " + variable.method() : "");
    }

    /** A field of an object that is out of sight is shown if the recursion changes it, or if the run has only the one object. */
    private static boolean isFollowed(Variable field, Trace trace) {
        return trace.program().changingFields().contains(field)
                || trace.detail().filter(Detail::hasData).isEmpty();
    }

    private static List<String> cells(Variable variable) {
        return List.of(variable.name(), variable.type(), variable.purpose());
    }

    private static <T> List<T> plus(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
