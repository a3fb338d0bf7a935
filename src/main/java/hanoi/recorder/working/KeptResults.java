package hanoi.recorder.working;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.lines.Operand;
import hanoi.source.syntax.Arithmetic;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Term;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The locals whose values come from recursive calls. After {@code int sum = n; sum += f(n - 1);}, the working writes
 * {@code 2 + f(1)} for {@code sum} on the way down, and {@code 2 + 1} on the way up.
 */
final class KeptResults {
    private static final int MAX_LENGTH = 200;

    /**
     * What a local stands for.
     *
     * @param exact as {@code returned}, with an L after each long
     * @param frames the calls that it names, from left to right
     */
    record Expansion(String named, String returned, String exact, List<Integer> frames, boolean isOneCall) {}

    private final RecordedLines lines;
    private final int now;
    private final Map<String, Expansion> byVariable = new HashMap<>();

    KeptResults(RecordedLines lines, int now) {
        this.lines = lines;
        this.now = now;
    }

    /** Takes in the next statement that the frame has run. */
    void add(Evaluation evaluation) {
        Operand last = evaluation.operands.get(evaluation.operands.size() - 1);
        Expansion expansion = isStore(last) ? expansionOf(evaluation, last) : null;
        evaluation.operands.stream()
                .filter(this::isStore)
                .forEach(store -> byVariable.remove(lines.site(store.site()).name()));
        if (expansion != null) {
            byVariable.put(lines.site(last.site()).name(), expansion);
        }
    }

    /** A writer for a term of the next statement. {@code half * half} keeps its values, because its call is made only once. */
    ExpressionText writerFor(Term term, Evaluation evaluation, ExpressionText.Calls calls) {
        Map<String, Expansion> usable = new HashMap<>(byVariable);
        usable.keySet().removeIf(name -> term.parts.stream().anyMatch(part -> part.sets(name)));
        ExpressionText trial =
                new ExpressionText(lines, evaluation, now, ExpressionText.Calls.NAMED).withExpansions(usable);
        trial.of(term);
        List<Integer> frames = trial.framesNamed();
        boolean isAsItRan = frames.equals(frames.stream().distinct().sorted().toList());
        return new ExpressionText(lines, evaluation, now, calls).withExpansions(isAsItRan ? usable : Map.of());
    }

    private @Nullable Expansion expansionOf(Evaluation evaluation, Operand store) {
        Statement statement = evaluation.statement;
        boolean assigns = statement != null
                && (statement.role() == Statement.Role.DECLARATION || statement.term().kind == Term.Kind.ASSIGNMENT);
        // An object may be changed before it is used.
        if (!assigns
                || (evaluation.frames.isEmpty() && byVariable.isEmpty())
                || !(lines.store().values.decode(store.code()) instanceof Value.Plain value)) {
            return null;
        }
        Term term = requireNonNull(statement).term().assigned();
        ExpressionText down = writerFor(term, evaluation, ExpressionText.Calls.NAMED);
        String named = down.of(term);
        if (down.framesNamed().isEmpty() || named.length() > MAX_LENGTH) {
            return null;
        }
        ExpressionText up = writerFor(term, evaluation, ExpressionText.Calls.RETURNED);
        String returned = up.of(term, false);
        String exact = up.of(term, true);
        // The assignment may have converted the value, as in "double mean = sum(n)". The text would then evaluate to
        // something else.
        boolean isLong = value.kind() == Value.Kind.LONG;
        boolean isOneCall = exact.equals(ValueText.literal(value) + (isLong ? "L" : ""))
                && down.framesNamed().size() == 1;
        boolean isSame = isOneCall
                || Arithmetic.valueOf(exact)
                        .filter(result -> result.toString().equals(value.text()) && isLong == result instanceof Long)
                        .isPresent();
        return isSame ? new Expansion(named, returned, exact, down.framesNamed(), isOneCall) : null;
    }

    private boolean isStore(Operand operand) {
        return !operand.startsFrame() && lines.site(operand.site()).action() == SiteAction.STORE;
    }
}
