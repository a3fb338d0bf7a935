package hanoi.table;

import hanoi.puzzle.Run;
import hanoi.text.UserError;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.List;

/** A run as a table, with one row for each step, call or line. Rows are numbered from 1. */
public sealed interface DryRun permits RowPerStep, RowPerCall, DryRunByLine {
    enum Kind {
        STEP,
        CALL,
        LINE,
        WORKING;

        /** A whole grid would push the tests out of view, and the Data pane has it. */
        private static final int LIVE_CELL_LENGTH = 30;

        /** The kind that says most about a run: the working where calls return values, and lines where there are no steps. */
        public static Kind suiting(Run run) {
            Trace trace = run.trace();
            if (trace.steps().signum() == 0 && LINE.fits(trace)) {
                return LINE;
            }
            boolean hasResults = trace.calls().signum() > 0
                    && trace.detail().isPresent()
                    && trace.call(BigInteger.ONE).method().returnsValue();
            return hasResults && run.game().isEmpty() ? WORKING : STEP;
        }

        /** Whether a run has rows of this kind. */
        public boolean fits(Trace trace) {
            return switch (this) {
                case STEP -> true;
                case CALL, WORKING -> trace.calls().signum() > 0;
                case LINE ->
                    trace.detail().filter(detail -> detail.rows().signum() > 0).isPresent();
            };
        }

        public DryRun of(Trace trace) {
            return switch (this) {
                case STEP -> new DryRunByStep(trace, CallCells.Reader.PERSON);
                case CALL -> new DryRunByCall(trace, CallCells.Reader.PERSON);
                case LINE -> new DryRunByLine(trace, detailOf(trace), ValueText.CELL_LENGTH);
                case WORKING -> new WorkingByCall(trace, detailOf(trace));
            };
        }

        /** For programs that read CSV or TSV. Strings and chars are bare there. */
        public DryRun forScripts(Trace trace) {
            return switch (this) {
                case STEP -> new DryRunByStep(trace.withBareText(), CallCells.Reader.SCRIPT);
                case CALL -> new DryRunByCall(trace.withBareText(), CallCells.Reader.SCRIPT);
                case LINE, WORKING -> of(trace.withBareText());
            };
        }

        /** As a window shows it while the run goes on. There the working goes down and comes back up. */
        public DryRun live(Trace trace) {
            return switch (this) {
                case STEP, CALL -> of(trace);
                case LINE -> new DryRunByLine(trace, detailOf(trace), LIVE_CELL_LENGTH);
                case WORKING -> new WorkingByStep(trace, detailOf(trace));
            };
        }

        private static Detail detailOf(Trace trace) {
            return trace.detail()
                    .orElseThrow(
                            () -> new UserError("A list of moves has no lines and no working. Only a program has."));
        }
    }

    /** The dry run by step, in the form that worksheets of schemes 1 and 2 use. */
    static DryRun byStep(Trace trace) {
        return new DryRunByStep(trace, CallCells.Reader.OLD_WORKSHEET);
    }

    /** The dry run by call, in the form that worksheets of schemes 1 and 2 use. */
    static DryRun byCall(Trace trace) {
        return new DryRunByCall(trace, CallCells.Reader.OLD_WORKSHEET);
    }

    List<Column> columns();

    /** The index of the column that holds the call's number. */
    int callColumn();

    /** How many rows have begun by now. */
    BigInteger rowsAt(Now now);

    /** The row that is being worked on, or 0 for none. */
    BigInteger rowOf(Now now);

    /** Where a row begins. */
    Position positionOf(BigInteger row);

    /** The call that a row is about. */
    Call callOf(BigInteger row);

    /** A row, as far as it has been filled in by now. */
    List<String> row(BigInteger row, Now now);

    /** The finished rows that begin in the steps from {@code first} to {@code last}. */
    Table table(BigInteger first, BigInteger last);
}
