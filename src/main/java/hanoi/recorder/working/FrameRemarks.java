package hanoi.recorder.working;

import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.lines.Operand;
import hanoi.source.syntax.ArithmeticTraps;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Term;
import hanoi.trace.Remark;
import hanoi.trace.Value;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the {@link Remark}s on one frame, in what it has done up to a moment. */
final class FrameRemarks {
    private static final int MAX_OF_A_KIND = 4;

    private final RecordedLines lines;
    private final int now;
    /** The locals whose values come from recursive calls. */
    private final Set<String> results = new HashSet<>();

    private final Set<Remark> remarks = new LinkedHashSet<>();

    FrameRemarks(RecordedLines lines, int now) {
        this.lines = lines;
        this.now = now;
    }

    List<Remark> in(List<Evaluation> evaluations) {
        for (Evaluation evaluation : evaluations) {
            Statement statement = evaluation.statement;
            if (statement != null) {
                addChoices(statement, evaluation);
                addTraps(statement, evaluation);
                noteResults(statement, evaluation);
            }
        }
        return List.copyOf(remarks);
    }

    private void addChoices(Statement statement, Evaluation evaluation) {
        for (Term test : statement.tests()) {
            Optional<Boolean> outcome = evaluation.outcomeOf(test);
            if (outcome.isPresent()
                    && test.has(part -> part.kind == Term.Kind.COMPARISON && usesResult(part, evaluation))) {
                add(Remark.Kind.CHOICE, textOf(evaluation).ofTest(test) + " is " + outcome.get());
            }
        }
    }

    private void addTraps(Statement statement, Evaluation evaluation) {
        Operand last = evaluation.operands.get(evaluation.operands.size() - 1);
        SiteAction action = lines.site(last.site()).action();
        boolean becomesDouble = !last.startsFrame()
                && (action.stores() || action == SiteAction.RETURN)
                && lines.store().values.decode(last.code()) instanceof Value.Plain value
                && (value.kind() == Value.Kind.DOUBLE || value.kind() == Value.Kind.FLOAT);
        // A recursive call is written as its result, so its arguments are looked at by themselves.
        statement
                .term()
                .all()
                .filter(evaluation.frames::containsKey)
                .flatMap(call -> call.parts.stream())
                .forEach(argument -> addTraps(textOf(evaluation).of(argument, true), false));
        addTraps(textOf(evaluation).of(statement.term(), true), becomesDouble);
    }

    private void addTraps(String expression, boolean becomesDouble) {
        ArithmeticTraps.in(expression, becomesDouble).forEach(text -> add(Remark.Kind.ARITHMETIC, text));
    }

    private void noteResults(Statement statement, Evaluation evaluation) {
        if (usesResult(statement.term(), evaluation)) {
            evaluation.operands.stream()
                    .filter(operand -> !operand.startsFrame())
                    .map(operand -> lines.site(operand.site()))
                    .filter(site -> site.action() == SiteAction.STORE)
                    .forEach(site -> results.add(site.name()));
        }
    }

    private boolean usesResult(Term term, Evaluation evaluation) {
        return textOf(evaluation).usesCalls(term) || term.has(part -> part.isVariable() && results.contains(part.name));
    }

    private void add(Remark.Kind kind, String text) {
        long known = remarks.stream().filter(remark -> remark.kind() == kind).count();
        remarks.add(new Remark(kind, known < MAX_OF_A_KIND ? text : "…"));
    }

    private ExpressionText textOf(Evaluation evaluation) {
        return new ExpressionText(lines, evaluation, now, ExpressionText.Calls.RETURNED);
    }
}
