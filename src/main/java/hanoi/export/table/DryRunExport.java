package hanoi.export.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.table.DryRun;
import hanoi.table.StepRange;
import hanoi.table.Table;
import hanoi.table.Wording;
import hanoi.table.WorkingText;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;

/** A dry run for a file or the console, where the format decides some details. */
public final class DryRunExport {
    private static final int CALLS_SAMPLED = 50;

    private DryRunExport() {}

    public static Table tableOf(DryRun.Kind kind, Trace trace, StepRange range, TableFormat format) {
        boolean isForScripts = format == TableFormat.CSV || format == TableFormat.TSV;
        return (isForScripts ? kind.forScripts(trace) : kind.of(trace)).table(range.first(), range.last());
    }

    /** The dry run of some steps of a trace, and its rows. */
    public record Rows(DryRun.Kind kind, Trace trace, StepRange range, Table table) {}

    /** As text, the working goes down and comes back up. It and the table of lines end with the output. */
    public static void write(Rows rows, TableFormat format, Writer out) throws IOException {
        DryRun.Kind kind = rows.kind();
        Trace trace = rows.trace();
        StepRange range = rows.range();
        boolean isText = format == TableFormat.TEXT;
        if (isText && kind == DryRun.Kind.WORKING) {
            try {
                WorkingText.forEachLine(trace, range, line -> Uncheck.run(() -> out.write(line + "\n")));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        } else {
            format.write(rows.table(), out);
        }
        if (isText && (kind == DryRun.Kind.WORKING || kind == DryRun.Kind.LINE)) {
            writeOutput(trace, range, out);
        } else if (isText && range.last().equals(trace.steps())) {
            List<String> closing = Wording.closingOutput(trace);
            out.write(
                    closing.isEmpty() ? "" : "\nAfter the last step it prints:\n" + String.join("\n", closing) + "\n");
        }
    }

    /** A note that the reader needs to understand the table, if any. The table itself has no room for it. */
    public static Optional<String> remarkOn(DryRun.Kind kind, Trace trace) {
        if (kind == DryRun.Kind.CALL) {
            return anyCallEnds(trace, (call, last) -> !last.equals(call.arguments()))
                    ? Optional.of(
                            "Each row has the call's arguments as it was called. They change later: see --by step or --by line.")
                    : Optional.empty();
        }
        boolean needsLines =
                kind != DryRun.Kind.STEP || anyCallEnds(trace, (call, last) -> last.contains(Trace.UNKNOWN));
        return needsLines ? trace.detail().flatMap(Detail::whyItEnds) : Optional.empty();
    }

    /** Tests the first calls and the last one, each with its parameters at its last step. */
    private static boolean anyCallEnds(Trace trace, BiPredicate<Call, List<String>> test) {
        int sampled = trace.calls().min(BigInteger.valueOf(CALLS_SAMPLED)).intValue();
        return IntStream.rangeClosed(1, sampled)
                .mapToObj(number -> trace.call(number == sampled ? trace.calls() : BigInteger.valueOf(number)))
                .anyMatch(call -> test.test(call, trace.parametersAt(call, trace.stepAt(call.lastStep()))));
    }

    private static void writeOutput(Trace trace, StepRange range, Writer out) throws IOException {
        BigInteger before = range.first().signum() == 0
                ? ZERO
                : trace.stepAt(range.first().subtract(ONE)).lines();
        BigInteger last = trace.stepAt(range.last()).lines();
        boolean isWholeRun =
                range.last().equals(trace.steps()) && trace.whyItEnds().isEmpty();
        String nothing = isWholeRun ? "\nNothing is printed.\n" : "\nNothing is printed in these steps.\n";
        out.write(last.equals(before) ? nothing : "\nOutput:\n");
        for (BigInteger line = before.add(ONE); line.compareTo(last) <= 0; line = line.add(ONE)) {
            String typed = trace.inputIn(line);
            out.write(
                    trace.wholeLine(line) + (typed.isEmpty() ? "" : "   (" + typed + " is typed, not printed)") + "\n");
        }
    }
}
