package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.util.stream.Collectors.joining;

import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Remark;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The working as it is written by hand.
 *
 * <pre>
 * weigh(2) = weigh(0) * 3 - 2
 *   weigh(0) = 5
 * weigh(2) = 5 * 3 - 2 = 13
 * </pre>
 */
public final class WorkingText {
    /** Deeper calls are not indented any further, or a runaway recursion would be mostly spaces. */
    private static final int MAX_INDENTED = 70;

    private WorkingText() {}

    public static void forEachLine(Trace trace, StepRange range, Consumer<String> action) {
        Detail detail = trace.detail().orElseThrow();
        Position end = Now.endOf(trace);
        boolean hasData = detail.hasData();
        trace.forEachStep(range.first(), range.last(), step -> {
            Call call = step.running().call();
            boolean returnsValue = call.result() != null;
            // A call that only returns its value needs one line.
            boolean isShort =
                    returnsValue && call.lastStep().equals(call.firstStep().add(ONE));
            if (step.event() == Event.ENTER && !isShort) {
                action.accept(down(call, detail, end));
            } else if (step.event() == Event.RETURN && returnsValue) {
                action.accept(up(call, detail, end));
            } else if (step.event() == Event.PRINT || step.event() == Event.MOVE) {
                action.accept(printed(step));
            }
            if (hasData) {
                forEachHelperAfter(step, detail, action);
            }
        });
    }

    /** A helper such as {@code merge} is listed if a recursive call runs it and it changes what it was given. */
    private static void forEachHelperAfter(Step step, Detail detail, Consumer<String> action) {
        BigInteger last = detail.rowsUpTo(new Position(step.number(), Integer.MAX_VALUE));
        for (BigInteger row = detail.rowsUpTo(Position.of(step.number())).add(ONE);
                row.compareTo(last) <= 0;
                row = row.add(ONE)) {
            Moment start = detail.row(row);
            LiveMethod helper = start.running();
            if (start.kind() != Moment.Kind.START
                    || helper.call().signum() == 0
                    || helper.lastRow().compareTo(last) > 0) {
                continue;
            }
            row = row.max(helper.lastRow());
            Moment end = detail.row(row);
            StringJoiner changes = new StringJoiner(", and ", " changes ", "").setEmptyValue("");
            helper.variables().forEach((name, value) -> {
                String after = ValueText.brief(value, end, ValueText.CELL_LENGTH);
                if (!name.equals("this") && !after.equals(ValueText.brief(value, start, ValueText.CELL_LENGTH))) {
                    changes.add(name + " to " + after);
                }
            });
            if (changes.length() > 0) {
                action.accept(indent(start.step().depth()) + helper.written() + changes);
            }
        }
    }

    /** A call's line on the way down. The expression is left out if a comparison of results chooses it, since that is not yet known. */
    static String down(Call call, Detail detail, Position now) {
        Working working = detail.workingOf(call, now);
        List<Remark> remarks = working.usesCalls() || call.result() == null ? detail.remarksOn(call, now) : List.of();
        boolean isChosenLater = remarks.stream().anyMatch(remark -> remark.kind() == Remark.Kind.CHOICE);
        return indent(call.depth() - 1)
                + working.written()
                + (working.usesCalls() && !isChosenLater ? " = " + working.expression() : "")
                + (call.result() == null ? inBrackets(remarks) : "");
    }

    static String inBrackets(List<Remark> remarks) {
        return remarks.isEmpty() ? "" : remarks.stream().map(Remark::text).collect(joining("; ", "   (", ")"));
    }

    static String up(Call call, Detail detail, Position now) {
        Working working = detail.workingOf(call, now);
        if (call.result() == null) {
            return indent(call.depth() - 1) + working.written() + " is finished";
        }
        // The name of a variable adds nothing to its value.
        boolean showsExpression = !working.usesCalls() && !working.expression().matches("[\\w.]*");
        Stream<String> forms = Stream.of(
                working.written(),
                showsExpression ? working.expression() : "",
                working.substituted(),
                working.result());
        return indent(call.depth() - 1)
                + forms.filter(form -> !form.isEmpty()).distinct().collect(joining(" = "))
                + inBrackets(detail.remarksOn(call, now));
    }

    static String printed(Step step) {
        if (!step.output().isEmpty()) {
            return indent(step.depth()) + "prints " + ValueText.quoted(step.output());
        }
        return indent(step.depth()) + (step.event() == Event.MOVE ? "makes move " + step.moves() : "ends the line");
    }

    private static String indent(int levels) {
        return "  ".repeat(Math.max(0, Math.min(levels, MAX_INDENTED)));
    }
}
