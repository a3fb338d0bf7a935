package hanoi.recorder.working;

import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.lines.Operand;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Term;
import hanoi.trace.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One time that a statement was worked out, as far as it got: the values that its terms had. */
final class Evaluation {
    /** The statement, or null for code that has no {@link Statement}, such as the head of a for-each loop. */
    final @Nullable Statement statement;

    final List<Operand> operands = new ArrayList<>();
    /** Only plain values. An array or an object keeps its name. */
    final Map<Term, Value.Plain> values = new HashMap<>();
    /** The frame that each call of the program's own methods started. */
    final Map<Term, Integer> frames = new HashMap<>();

    private final Map<Term, Boolean> outcomes = new HashMap<>();

    private final RecordedLines lines;

    Evaluation(@Nullable Statement statement, RecordedLines lines) {
        this.statement = statement;
        this.lines = lines;
    }

    /** Splits one frame's operands wherever another statement begins, or the same one begins again. */
    static List<Evaluation> split(List<Operand> operands, RecordedLines lines) {
        List<Evaluation> all = new ArrayList<>();
        Operand last = null;
        for (Operand operand : operands) {
            if (last == null || !continues(last, operand, lines)) {
                all.add(new Evaluation(lines.statements().statementOf(operand.site()), lines));
            }
            all.get(all.size() - 1).add(operand);
            last = operand;
        }
        return all;
    }

    static boolean continues(Operand last, Operand next, RecordedLines lines) {
        Statement statement = lines.statements().statementOf(last.site());
        boolean goesOn =
                next.site() > last.site() || (next.site() == last.site() && last.startsFrame() && !next.startsFrame());
        return goesOn
                && statement != null
                && statement.equals(lines.statements().statementOf(next.site()));
    }

    void add(Operand operand) {
        operands.add(operand);
        Term term = lines.statements().termOf(operand.site());
        if (term == null) {
            return;
        }

        LineSite site = lines.site(operand.site());
        if (operand.startsFrame()) {
            // The JDK may call the program too, and loading a class runs its code.
            if (operand.code() < lines.store().method.size()
                    && lines.methodOf(operand.code()).calledAs().equals(term.name)) {
                frames.put(term, operand.code());
            }
        } else if (site.action() == SiteAction.BRANCH) {
            outcomes.put(term, SiteMatcher.outcomeOf(term, site.opcode(), operand.code() == 1));
        } else if (site.action() == SiteAction.READ || site.action() == SiteAction.CALL) {
            values.put(term, (Value.Plain) lines.store().values.decode(operand.code()));
        }
    }

    /** The row in which a decided test made its last jump. */
    int momentOf(Term test) {
        for (int i = operands.size() - 1; i >= 0; i--) {
            Operand operand = operands.get(i);
            Term jumped = lines.statements().termOf(operand.site());
            if (jumped != null && lines.site(operand.site()).action() == SiteAction.BRANCH && test.contains(jumped)) {
                return operand.moment();
            }
        }
        return LineStore.NONE;
    }

    /** Whether a test was true. Empty if it has not been decided, or its jumps could not be matched. */
    Optional<Boolean> outcomeOf(Term test) {
        if (test.kind == Term.Kind.BRACKETS || test.kind == Term.Kind.NOT) {
            return outcomeOf(test.parts.get(0)).map(inner -> inner != (test.kind == Term.Kind.NOT));
        }
        if (test.kind == Term.Kind.AND || test.kind == Term.Kind.OR || test.kind == Term.Kind.CHOICE) {
            Optional<Boolean> first = outcomeOf(test.parts.get(0));
            if (first.isEmpty() || skipsRightSide(test)) {
                return first;
            }
            return outcomeOf(test.parts.get(test.kind == Term.Kind.CHOICE && !first.get() ? 2 : 1));
        }
        return Optional.ofNullable(outcomes.get(test));
    }

    /** Whether the left side of {@code &&} or {@code ||} has decided it. */
    boolean skipsRightSide(Term term) {
        boolean isLogical = term.kind == Term.Kind.AND || term.kind == Term.Kind.OR;
        boolean decides = term.kind == Term.Kind.OR;
        return isLogical && outcomeOf(term.parts.get(0)).orElse(!decides) == decides;
    }
}
