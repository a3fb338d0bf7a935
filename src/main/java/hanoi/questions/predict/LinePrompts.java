package hanoi.questions.predict;

import static java.math.BigInteger.ONE;

import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.table.Wording;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The question for one line: the outcomes of its tests, and what it sets, prints or returns. */
public final class LinePrompts {
    private static final int MAX_BLANKS = 4;
    private static final int MAX_ANSWER_LENGTH = 40;

    private LinePrompts() {}

    /** Asked just before a row runs. Empty if there is nothing to work out, as for a closing brace. */
    public static Optional<Prompt> before(Run run, BigInteger row) {
        Detail detail = run.trace().detail().orElseThrow();
        Moment moment = detail.row(row);
        if (row.equals(ONE) || moment.kind() != Moment.Kind.LINE) {
            return Optional.empty();
        }
        List<Question.Blank> blanks = new ArrayList<>();
        for (Note note : moment.notes()) {
            // What follows a test on its line would give the outcome away.
            if (note.kind() != Note.Kind.TEST
                    && blanks.stream().anyMatch(blank -> blank.label().endsWith(" is"))) {
                break;
            }
            blankFor(note, moment).ifPresent(blanks::add);
        }
        if (blanks.isEmpty() && !moment.printed().isBlank()) {
            blanks.add(Prompt.blank("prints", moment.printed().strip()));
        }
        if (blanks.isEmpty()) {
            return Optional.empty();
        }
        Moment earlier = detail.row(row.subtract(ONE));
        String text = Wording.nameOf(moment.running()) + " runs line "
                + moment.running().line() + " next. What happens?";
        Question question = Prompt.ask(text, blanks.subList(0, Math.min(MAX_BLANKS, blanks.size())));
        return Optional.of(
                new Prompt(run, earlier.step(), Prompt.Topic.LINE, question, earlier.position(), moment.position()));
    }

    private static Optional<Question.Blank> blankFor(Note note, Moment moment) {
        boolean canBeTyped = !note.value().isEmpty() && note.value().length() <= MAX_ANSWER_LENGTH;
        // A student can type a literal, but cannot guess how we print an object or a Scanner.
        boolean isLiteral = note.value().matches("[-\\d\"'\\[].*|true|false|null");
        String label = switch (note.kind()) {
            case TEST -> ValueText.shortened(note.subject(), MAX_ANSWER_LENGTH) + " is";
            case ASSIGNMENT -> note.subject() + " =";
            case RETURN -> "returns";
            case CALL -> "calls";
        };
        if (note.kind() == Note.Kind.CALL) {
            boolean hasPlainArguments = note.value().matches("\\w+\\([^\\[({]+\\)")
                    && moment.running().isRecursiveCall();
            return canBeTyped && hasPlainArguments ? Optional.of(Prompt.blank(label, note.value())) : Optional.empty();
        }
        return canBeTyped && isLiteral ? Optional.of(Prompt.blank(label, note.value())) : Optional.empty();
    }
}
