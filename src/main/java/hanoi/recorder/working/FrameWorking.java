package hanoi.recorder.working;

import static java.util.Objects.requireNonNull;

import hanoi.recorder.instrument.LineSite;
import hanoi.recorder.instrument.MethodStructure;
import hanoi.recorder.lines.LineStore;
import hanoi.recorder.lines.Operand;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Term;
import hanoi.trace.Note;
import hanoi.trace.Remark;
import hanoi.trace.Value;
import hanoi.trace.Working;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The working of one frame, from what it has done up to a moment. It uses nothing that comes later. */
public record FrameWorking(RecordedLines lines, int frame, int now) {
    private static final int MAX_LISTED = 24;

    /** {@code printedIn} gives what a row printed. */
    public Working working(IntFunction<String> printedIn) {
        List<Integer> rows = rows();
        String written = lines.written(frame);
        List<String> tests = listed(
                rows,
                row -> new LineNotes(lines, row)
                        .tests().stream().map(Note::brief).toList());
        if (!lines.methodOf(frame).returnsValue()) {
            String actions = String.join("; ", listed(rows, row -> actionsIn(row, printedIn.apply(row))));
            return new Working(written, tests, actions, "", "", false);
        }
        List<Evaluation> evaluations = evaluationsIn(rows);
        String result = lines.returnOf(frame, now).map(lines::textOf).orElse("");
        Evaluation last = returnIn(evaluations);
        if (last == null) {
            return new Working(written, tests, "", "", result, false);
        }
        Term term = requireNonNull(last.statement).term();
        Evaluation earlier = result.isEmpty() ? null : computationOf(term, result, evaluations);
        if (earlier != null && !earlier.frames.isEmpty()) {
            last = earlier;
            term = requireNonNull(earlier.statement).term().assigned();
        }
        KeptResults kept = new KeptResults(lines, now);
        Operand first = last.operands.get(0);
        evaluations.stream().takeWhile(other -> !other.operands.contains(first)).forEach(kept::add);
        Map<String, Value> unread = result.isEmpty() ? unreadBy(term, rows.get(rows.size() - 1)) : Map.of();
        ExpressionText down =
                kept.writerFor(term, last, ExpressionText.Calls.NAMED).withUnread(unread);
        String expression = down.of(term);
        String up = result.isEmpty()
                ? ""
                : kept.writerFor(term, last, ExpressionText.Calls.RETURNED).of(term);
        // An array or an object is written as its name, which is not a value, so show the result instead.
        boolean isName = term.withoutBrackets().isVariable() && up.equals(term.withoutBrackets().name);
        return new Working(
                written,
                tests,
                expression,
                isName ? result : up,
                result,
                !down.framesNamed().isEmpty());
    }

    public List<Remark> remarks() {
        return new FrameRemarks(lines, now).in(evaluationsIn(rows()));
    }

    private List<Evaluation> evaluationsIn(List<Integer> rows) {
        List<Operand> operands = new ArrayList<>();
        rows.forEach(row -> operands.addAll(lines.store().operandsOf(row)));
        return Evaluation.split(operands, lines);
    }

    /** The statement that the frame is in the middle of, with a box for the recursive call that it waits for. */
    public Optional<String> owed(int row) {
        List<Evaluation> evaluations = row == LineStore.NONE ? List.of() : new LineNotes(lines, row).evaluations();
        Evaluation last = evaluations.isEmpty() ? null : evaluations.get(evaluations.size() - 1);
        if (last == null || last.statement == null || last.statement.role() == Statement.Role.TEST) {
            return Optional.empty();
        }
        Term term = last.statement.term();

        ExpressionText text =
                new ExpressionText(lines, last, now, ExpressionText.Calls.RETURNED).withUnread(unreadBy(term, row));
        boolean onlyKeepsResult =
                last.statement.role() != Statement.Role.RETURN && last.frames.containsKey(term.assigned());
        return text.usesCalls(term) && !onlyKeepsResult ? Optional.of(text.of(term)) : Optional.empty();
    }

    /** Whether the frame made no call because it found none to make. */
    public boolean metDeadEnd(MethodStructure structure) {
        // Permutations print when nothing is left, and then stop only because their loop has no rounds.
        List<Note> tests = rows().stream()
                .flatMap(row -> new LineNotes(lines, row).tests().stream())
                .limit(3)
                .toList();
        boolean heldWithoutReturning = structure.baseTestLines().isEmpty()
                && tests.stream().map(Note::value).toList().equals(List.of("true", "false"))
                && tests.get(0).line() < structure.loopLine();
        return !heldWithoutReturning
                && rows().stream()
                        .flatMap(row -> lines.store().operandsOf(row).stream())
                        .anyMatch(operand -> !operand.startsFrame()
                                && lines.site(operand.site()).isDeadEnd(operand.code() == 1));
    }

    private List<Integer> rows() {
        List<Integer> rows = new ArrayList<>();
        for (int row = lines.store().lastRowOf(frame, now);
                row != LineStore.NONE;
                row = lines.store().previous.get(row)) {
            rows.add(row);
        }
        Collections.reverse(rows);
        return rows;
    }

    private static List<String> listed(List<Integer> rows, IntFunction<List<String>> itemsOf) {
        List<String> items = new ArrayList<>();
        for (int row : rows) {
            items.addAll(itemsOf.apply(row));
            if (items.size() > MAX_LISTED) {
                items.subList(MAX_LISTED, items.size()).clear();
                items.add("…");
                break;
            }
        }
        return items;
    }

    private List<String> actionsIn(int row, String printed) {
        List<String> actions = new ArrayList<>();
        if (!printed.isEmpty()) {
            actions.add("print " + ValueText.quoted(printed.replaceFirst("\n$", "")));
        }
        for (Evaluation evaluation : new LineNotes(lines, row).evaluations()) {
            Statement statement = evaluation.statement;
            for (Map.Entry<Term, Integer> call : evaluation.frames.entrySet()) {
                boolean standsAlone = statement != null
                        && statement.role() == Statement.Role.ACTION
                        && statement.term().equals(call.getKey());
                boolean startsHere =
                        lines.store().rowBefore(lines.store().firstMoment.get(call.getValue())) == row;
                if (startsHere && (standsAlone || lines.store().isRecursive.get(call.getValue()))) {
                    actions.add(lines.written(call.getValue()));
                }
            }
        }
        return actions;
    }

    /** The last {@code return} that has begun, or the case that it takes its value from. A {@code finally} may run in between. */
    private @Nullable Evaluation returnIn(List<Evaluation> evaluations) {
        Statement exit = null;
        Statement lastCase = null;
        for (Evaluation evaluation : evaluations) {
            Statement statement = evaluation.statement;
            exit = statement != null && statement.role() == Statement.Role.RETURN ? statement : exit;
            lastCase = statement != null && statement.role() == Statement.Role.YIELD ? statement : lastCase;
        }
        if (exit != null
                && exit.term().kind == Term.Kind.WHOLE
                && exit.term().toString().startsWith("switch")) {
            exit = lastCase != null && lastCase.start() > exit.start() ? lastCase : null;
        }
        if (exit == null) {
            return null;
        }
        // Only the last try counts, if an exception was caught and the statement ran again.
        Evaluation joined = new Evaluation(exit, lines);
        for (Evaluation evaluation : evaluations) {
            if (exit.equals(evaluation.statement)) {
                boolean isAgain = !joined.operands.isEmpty()
                        && !Evaluation.continues(
                                joined.operands.get(joined.operands.size() - 1), evaluation.operands.get(0), lines);
                joined = isAgain ? new Evaluation(exit, lines) : joined;
                evaluation.operands.forEach(joined::add);
            }
        }
        return joined;
    }

    /** For {@code memo[n] = f(n - 1) + f(n - 2); return memo[n];}, the assignment, which is where the work is. */
    private @Nullable Evaluation computationOf(Term returned, String result, List<Evaluation> evaluations) {
        for (int i = evaluations.size() - 1; i >= 0; i--) {
            Evaluation evaluation = evaluations.get(i);
            Statement statement = evaluation.statement;
            Operand last = evaluation.operands.get(evaluation.operands.size() - 1);
            LineSite site = lines.site(last.site());
            if (statement == null || last.startsFrame() || !site.action().stores()) {
                continue;
            }
            boolean declares = statement.role() == Statement.Role.DECLARATION;
            String stored =
                    statement.term().stores() ? statement.term().parts.get(0).toString() : "";
            String target = declares ? site.name() : stored;
            if (target.equals(returned.withoutBrackets().toString())) {
                boolean isPlain = lines.store().values.decode(last.code()) instanceof Value.Plain;
                boolean isWhole = declares || statement.term().name.equals("=");
                return isPlain && isWhole && lines.textOf(last).equals(result) ? evaluation : null;
            }
        }
        return null;
    }

    /** Only the frame itself can change its locals, so their values are safe to put in unless the statement sets them. */
    private Map<String, Value> unreadBy(Term term, int row) {
        Map<String, Value> variables =
                lines.variablesOf(frame, row, lines.store().site.get(row));
        variables.keySet().removeIf(name -> term.sets(name));
        return variables;
    }
}
