package hanoi.recorder.working;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.lines.Operand;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Term;
import hanoi.trace.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what one row did: its tests, its assignments, the call that it makes, and what it returns. */
public record LineNotes(RecordedLines lines, int moment) {
    public List<Note> all() {
        List<Note> notes = new ArrayList<>();
        for (Evaluation evaluation : evaluations()) {
            addTests(evaluation, notes);
            for (Operand operand : evaluation.operands) {
                if (operand.moment() == moment) {
                    noteOf(operand, evaluation).ifPresent(notes::add);
                }
            }
        }
        return notes;
    }

    /** Only the tests, which is all that the table of lines needs. */
    public List<Note> tests() {
        List<Note> notes = new ArrayList<>();
        List<Operand> operands = lines.store().operandsOf(moment);
        for (Operand operand : operands) {
            if (lines.site(operand.site()).action() == SiteAction.BRANCH) {
                evaluationsOf(operands).forEach(evaluation -> addTests(evaluation, notes));
                break;
            }
        }
        return notes;
    }

    /** The row's own operands, after those of a statement that began in an earlier row. */
    List<Evaluation> evaluations() {
        return evaluationsOf(lines.store().operandsOf(moment));
    }

    private List<Evaluation> evaluationsOf(List<Operand> own) {
        List<Operand> operands = new ArrayList<>(own);
        LineStore store = lines.store();
        for (int row = store.previous.get(moment);
                row != LineStore.NONE && !operands.isEmpty();
                row = store.previous.get(row)) {
            List<Operand> earlier = store.operandsOf(row);
            int first = earlier.size();
            for (Operand next = operands.get(0);
                    first > 0 && Evaluation.continues(earlier.get(first - 1), next, lines);
                    first--) {
                next = earlier.get(first - 1);
            }
            operands.addAll(0, earlier.subList(first, earlier.size()));
            if (first > 0) {
                break;
            }
        }
        return Evaluation.split(operands, lines);
    }

    /** A test belongs to the row in which its last jump is made. */
    private void addTests(Evaluation evaluation, List<Note> notes) {
        for (Term test : evaluation.statement == null ? List.<Term>of() : evaluation.statement.tests()) {
            Optional<Boolean> outcome = evaluation.outcomeOf(test);
            if (outcome.isPresent() && evaluation.momentOf(test) == moment) {
                String working = text(evaluation).ofTest(test);
                notes.add(note(
                        Note.Kind.TEST,
                        test.withoutBrackets().toString(),
                        working,
                        outcome.get().toString()));
            }
        }
    }

    private Optional<Note> noteOf(Operand operand, Evaluation evaluation) {
        LineSite site = lines.site(operand.site());
        Term term = lines.statements().termOf(operand.site());
        if (operand.startsFrame()) {
            boolean hasStarted = operand.code() < lines.store().method.size()
                    && lines.store().firstMoment.get(operand.code())
                            < lines.store().moments();
            if (!hasStarted || !lines.methodOf(operand.code()).calledAs().equals(site.name())) {
                return Optional.empty();
            }
            return Optional.of(
                    note(Note.Kind.CALL, term == null ? "" : term.toString(), "", lines.written(operand.code())));
        }
        return switch (site.action()) {
            case RETURN -> Optional.of(ofReturn(operand, evaluation));
            case STORE, STORE_STATIC, STORE_FIELD, STORE_ELEMENT -> ofStore(operand, term, evaluation);
            default -> Optional.empty();
        };
    }

    private Note ofReturn(Operand operand, Evaluation evaluation) {
        Statement statement = evaluation.statement;
        String value = lines.methodOf(lines.store().frame.get(moment)).returnsValue() ? lines.textOf(operand) : "";
        if (statement == null || statement.role() != Statement.Role.RETURN || value.isEmpty()) {
            return note(Note.Kind.RETURN, "", "", value);
        }
        return note(Note.Kind.RETURN, statement.term().toString(), working(statement.term(), evaluation, value), value);
    }

    private Optional<Note> ofStore(Operand operand, @Nullable Term store, Evaluation evaluation) {
        LineSite site = lines.site(operand.site());
        String value = lines.textOf(operand);
        if (store != null) {
            String target = text(evaluation).ofTarget(store.parts.get(0));
            String working = store.kind == Term.Kind.ASSIGNMENT ? working(store, evaluation, value) : "";
            return Optional.of(note(Note.Kind.ASSIGNMENT, target, working, value));
        }
        Statement statement = evaluation.statement;
        boolean declares = statement != null
                && statement.role() == Statement.Role.DECLARATION
                && operand.equals(evaluation.operands.get(evaluation.operands.size() - 1));
        // An element that no assignment names is one of those in "{1, 2, 3}".
        if (site.action() == SiteAction.STORE_ELEMENT || (site.action() == SiteAction.STORE_FIELD && !declares)) {
            return Optional.empty();
        }
        String working = declares ? working(requireNonNull(statement).term(), evaluation, value) : "";
        return Optional.of(note(Note.Kind.ASSIGNMENT, site.name(), working, value));
    }

    private String working(Term term, Evaluation evaluation, String value) {
        String text = text(evaluation).of(term);
        boolean isNew = term.kind == Term.Kind.CREATION || term.kind == Term.Kind.WHOLE;
        return text.equals(value) || isNew || (term.stores() && text.equals(term.toString())) ? "" : text;
    }

    private ExpressionText text(Evaluation evaluation) {
        return new ExpressionText(lines, evaluation, moment, ExpressionText.Calls.RETURNED);
    }

    private Note note(Note.Kind kind, String subject, String working, String value) {
        return new Note(kind, lines.store().lineOf(moment), subject, working, value);
    }
}
