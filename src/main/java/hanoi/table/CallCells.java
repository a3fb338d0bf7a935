package hanoi.table;

import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Method;
import hanoi.trace.Moment;
import hanoi.trace.Program;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.trace.Variable;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The columns that both kinds of dry run share: the call, its arguments, and the fields' values. */
final class CallCells {
    /** Who a table is for. */
    enum Reader {
        PERSON,
        /** A version code of scheme 1 or 2 must give the same cells as ever. */
        OLD_WORKSHEET,
        /** CSV or TSV. */
        SCRIPT
    }

    private static final BigInteger CALLS_SAMPLED = BigInteger.valueOf(100);
    private static final Set<String> OWN_HEADINGS =
            Set.of("step", "event", "call", "caller", "depth", "method", "returns", "output");
    private static final Set<String> NUMERIC_TYPES = Set.of("byte", "short", "int", "long", "float", "double");

    private final Trace trace;
    private final Program program;
    private final List<String> parameters;
    private final boolean returnsValues;
    private final boolean showsObjects;
    private final Reader reader;

    CallCells(Trace trace, Reader reader) {
        this.reader = reader;
        showsObjects = IntStream.rangeClosed(1, trace.calls().min(CALLS_SAMPLED).intValue())
                .anyMatch(call ->
                        trace.objectOf(trace.call(BigInteger.valueOf(call))).isPresent());
        this.trace = trace;
        program = trace.program();
        parameters = program.methods().stream()
                .flatMap(method -> method.parameters().stream())
                .distinct()
                .toList();
        returnsValues = program.methods().stream().anyMatch(Method::returnsValue);
    }

    void addCallColumns(List<Column> columns) {
        columns.add(Column.upTo("call", trace.calls()));
        columns.add(Column.upTo("caller", trace.calls()));
        columns.add(Column.upTo("depth", trace.greatestDepth()));
        if (program.methods().size() > 1) {
            columns.add(Column.text("method"));
        }
        if (showsObjects) {
            columns.add(Column.text("this"));
        }
        parameters.forEach(
                name -> columns.add(new Column(headingOf(name, "parameter", columns), isNumericParameter(name), 0)));
    }

    void addCall(List<String> row, Call call, List<String> arguments) {
        row.add(call.number().toString());
        row.add(call.isMain() ? "" : call.caller().toString());
        row.add(String.valueOf(call.depth()));
        if (program.methods().size() > 1) {
            row.add(call.method().name());
        }
        if (showsObjects) {
            row.add(trace.objectOf(call)
                    .orElse(
                            call.isMain()
                                            || trace.detail()
                                                    .flatMap(Detail::whyItEnds)
                                                    .isEmpty()
                                    ? ""
                                    : Trace.UNKNOWN));
        }
        for (String name : parameters) {
            int index = call.method().parameters().indexOf(name);
            row.add(index < 0 ? "" : shown(arguments.get(index)));
        }
    }

    /** {@code moment} follows the name of a field, to say when it has the value in its column. */
    void addStateColumns(List<Column> columns, String moment) {
        Step end = trace.stepAt(trace.steps());
        for (Variable field : program.changingFields()) {
            int widest = trace.valueOf(field, end).orElse("").length();
            columns.add(new Column(
                    headingOf(field.name() + (reader == Reader.PERSON ? moment : ""), "field", columns),
                    NUMERIC_TYPES.contains(field.type()),
                    widest));
        }
        if (returnsValues) {
            columns.add(Column.text("returns"));
        }
        columns.add(Column.text("output"));
    }

    /** The fields at a step, what this call returns there, and the output. A {@code line} since the step may have newer fields. */
    void addState(List<String> row, Call call, Step step, Optional<Moment> line, String output) {
        Map<String, Value> newer = line.map(Moment::fields).orElse(Map.of());
        for (Variable field : program.changingFields()) {
            Optional<String> value = trace.valueOf(field, step);
            if (value.isPresent() && newer.get(field.name()) instanceof Value.Plain now) {
                value = Optional.of(ValueText.asArgument(now, line.orElseThrow()));
            }
            row.add(value.map(this::shown).orElse(""));
        }
        if (returnsValues) {
            boolean returning = step.event() == Event.RETURN && step.number().equals(call.lastStep());
            row.add(returning && call.result() != null ? shown(call.result()) : "");
        }
        row.add(output);
    }

    /** An empty cell would mean that there is no value. */
    private String shown(String value) {
        return value.isEmpty() && reader != Reader.OLD_WORKSHEET ? Call.visible(value) : value;
    }

    /** A variable's name, with what it is if another column has that name too. */
    private String headingOf(String name, String what, List<Column> columns) {
        Set<String> taken = new HashSet<>(OWN_HEADINGS);
        columns.forEach(column -> taken.add(column.name()));
        String heading = name;
        for (int copy = 1; taken.contains(heading) && reader != Reader.OLD_WORKSHEET; copy++) {
            heading = name + " (" + what + (copy == 1 ? "" : " " + copy) + ")";
        }
        return heading;
    }

    private boolean isNumericParameter(String name) {
        Set<String> methods = program.methods().stream().map(Method::name).collect(Collectors.toSet());
        return program.variables().stream()
                .filter(variable -> variable.name().equals(name) && methods.contains(variable.method()))
                .allMatch(variable -> NUMERIC_TYPES.contains(variable.type()));
    }
}
