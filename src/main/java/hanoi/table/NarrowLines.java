package hanoi.table;

import hanoi.text.Numbers;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The dry run by line, for a pane that has no room for a column for each variable. One cell says all that a line does. */
public final class NarrowLines {
    public static final List<Column> COLUMNS = List.of(
            new Column("step", true, 0),
            new Column("call", true, 0),
            Column.text("method"),
            new Column("line", true, 0),
            Column.text("what it does"));

    private static final int MAX_VALUE_LENGTH = 30;
    private static final int MAX_LENGTH = 44;

    private NarrowLines() {}

    public static List<String> rowOf(Moment moment) {
        LiveMethod running = moment.running();
        StringJoiner effects = new StringJoiner("; ");
        moment.changes()
                .forEach((name, value) -> effects.add(name + " = " + ValueText.full(value, moment, MAX_VALUE_LENGTH)));
        for (Note test : moment.tests()) {
            // Cutting a test short would lose its outcome.
            effects.add(effects.length() + test.brief().length() < MAX_LENGTH ? test.brief() : "test: " + test.value());
        }
        moment.printed().lines().forEach(line -> effects.add("prints " + line));
        callsAndReturns(moment).forEach(effects::add);
        return List.of(
                moment.position().toString(),
                Numbers.plain(running.call()),
                running.name(),
                String.valueOf(running.line()),
                effects.toString());
    }

    /** Such as {@code calls merge(a, 0, 1, 2)} or {@code returns 6}. */
    public static List<String> callsAndReturns(Moment moment) {
        List<String> effects = new ArrayList<>();
        for (Note note : moment.notes()) {
            if (note.kind() == Note.Kind.CALL || note.kind() == Note.Kind.RETURN) {
                String verb = note.kind() == Note.Kind.CALL ? "calls " : "returns ";
                effects.add((verb + ValueText.shortened(note.value(), MAX_LENGTH - verb.length())).strip());
            }
        }
        return effects;
    }
}
