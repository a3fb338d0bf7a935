package hanoi.puzzle;

import static java.util.stream.Collectors.joining;

import hanoi.trace.Call;
import hanoi.trace.Note;
import hanoi.trace.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each line of the lesson's solver does in one call. A test compares this with a recording of the lesson. */
final class SolverLines {
    static final Value.Reference TOWER = new Value.Reference(1);
    static final Value.Reference ARGS = new Value.Reference(2);

    private SolverLines() {}

    static Value.Plain number(Object number) {
        return new Value.Plain(Value.Kind.INT, number.toString());
    }

    static Map<String, Value> argumentsOf(Call call) {
        Map<String, Value> arguments = new LinkedHashMap<>();
        for (String text : call.arguments()) {
            // The lesson's pegs are chars, but the user may give them longer names.
            Value.Kind ofPeg = text.length() == 1 ? Value.Kind.CHAR : Value.Kind.OTHER;
            Value.Kind kind = arguments.isEmpty() ? Value.Kind.INT : ofPeg;
            arguments.put(call.method().parameters().get(arguments.size()), new Value.Plain(kind, text));
        }
        return arguments;
    }

    static String written(Call call) {
        return call.isMain() ? call.written() : written(call.arguments());
    }

    private static String written(List<String> arguments) {
        Stream<String> pegs = arguments.stream().skip(1).map(peg -> peg.length() == 1 ? "'" + peg + "'" : peg);
        return pegs.collect(joining(", ", "hanoi(" + arguments.get(0) + ", ", ")"));
    }

    static Note test(Call call) {
        String d = call.arguments().get(0);
        return new Note(Note.Kind.TEST, LessonSource.TEST, "d == 0", d + " == 0", String.valueOf(d.equals("0")));
    }

    /** All that a call does, from its header to its end. {@code move} is the number of its own move. */
    static List<Note> notesOf(Call call, BigInteger move) {
        List<Note> notes = new ArrayList<>();
        List<String> given = call.arguments();
        for (int i = 0; i < given.size(); i++) {
            notes.add(new Note(
                    Note.Kind.ASSIGNMENT,
                    LessonSource.HEADER,
                    call.method().parameters().get(i),
                    "",
                    given.get(i)));
        }
        notes.add(test(call));
        if (!call.isBaseCase()) {
            String less = String.valueOf(Integer.parseInt(given.get(0)) - 1);
            String first = written(List.of(less, given.get(1), given.get(3), given.get(2)));
            String second = written(List.of(less, given.get(3), given.get(2), given.get(1)));
            notes.add(new Note(Note.Kind.CALL, LessonSource.FIRST_CALL, "hanoi(d - 1, from, via, to)", "", first));
            notes.add(new Note(Note.Kind.ASSIGNMENT, LessonSource.COUNT, "moves", "", move.toString()));
            notes.add(new Note(Note.Kind.CALL, LessonSource.SECOND_CALL, "hanoi(d - 1, via, to, from)", "", second));
        }
        notes.add(new Note(
                Note.Kind.RETURN, call.isBaseCase() ? LessonSource.BASE_RETURN : LessonSource.END, "", "", ""));
        return notes;
    }
}
