package hanoi.hints;

import hanoi.source.SourceLine;
import hanoi.source.call.CaseHelpers;
import hanoi.trace.Detail;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what one line of a run did, with its values, in the call that goes wrong. */
final class LineValues {
    private static final int MAX_ROWS_SEARCHED = 2000;
    private static final int MAX_LENGTH = 240;

    private LineValues() {}

    /** Of the time that the line ran in the wrong call, or else last before that, or else first after it. */
    static Optional<String> of(SourceLine line, Trace trace, WrongCall wrong) {
        Detail detail = trace.detail().orElse(null);
        if (detail == null) {
            return Optional.empty();
        }
        int rows = detail.rows().intValue();
        // A call that breaks off runs more lines after the last step.
        int now = wrong.step().equals(trace.steps())
                ? rows
                : detail.rowsUpTo(Position.of(wrong.step())).intValue();
        IntStream earlier = IntStream.iterate(now, row -> row > Math.max(0, now - MAX_ROWS_SEARCHED), row -> row - 1);
        return IntStream.concat(earlier, IntStream.rangeClosed(now + 1, Math.min(rows, now + MAX_ROWS_SEARCHED)))
                .mapToObj(row -> detail.row(BigInteger.valueOf(row)))
                .filter(moment -> moment.kind() != Moment.Kind.START
                        && moment.running().line() == line.number()
                        && moment.running().file().name().equals(line.file().name()))
                .min(Comparator.comparing(moment -> !moment.running().call().equals(wrong.number())))
                .flatMap(LineValues::inWords);
    }

    private static Optional<String> inWords(Moment moment) {
        LiveMethod method = moment.running();
        List<String> done = new ArrayList<>(Stream.concat(method.notes().stream(), moment.notes().stream())
                .filter(note -> note.line() == method.line())
                // On a method's first line, its arguments count as assignments.
                .filter(note -> note.kind() != Note.Kind.ASSIGNMENT
                        || !note.value().equals(method.arguments().get(note.subject())))
                .map(LineValues::inWords)
                .distinct()
                .toList());
        if (!moment.printed().isBlank()) {
            boolean returnsAfter = !done.isEmpty() && done.get(done.size() - 1).startsWith("it returns");
            done.add(
                    done.size() - (returnsAfter ? 1 : 0),
                    "it prints " + ValueText.quoted(moment.printed().stripTrailing()));
        }
        if (done.isEmpty() || moment.kind() == Moment.Kind.BROKEN_LINE) {
            // The line broke off, or only called the JDK.
            Set<String> names = CaseHelpers.namesIn(new SourceLine(method.file(), method.line()).text());
            method.variables().forEach((name, value) -> {
                if (names.contains(name)) {
                    done.add(name + " is " + ValueText.label(value, moment));
                }
            });
        }
        if (done.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                ValueText.shortened("In " + method.written() + ", " + String.join(", and ", done) + ".", MAX_LENGTH));
    }

    private static String inWords(Note note) {
        String working = note.working().isEmpty()
                        || List.of(note.subject(), note.value()).contains(note.working())
                ? ""
                : note.working();
        String value = (working.isEmpty() ? "" : working + " = ") + note.value();
        return switch (note.kind()) {
            case TEST -> note.subject() + " is " + (working.isEmpty() ? "" : working + ", which is ") + note.value();
            case ASSIGNMENT -> note.subject() + " becomes " + value;
            case CALL -> "it calls " + note.value();
            case RETURN -> ("it returns " + value).strip();
        };
    }
}
