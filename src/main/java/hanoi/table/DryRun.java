package hanoi.table;

import hanoi.trace.Call;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.List;

/** A run as a table, with one row for each step or for each call. Rows are numbered from 1. */
public sealed interface DryRun permits DryRunByStep, DryRunByCall {
    static DryRun byStep(Trace trace) {
        return new DryRunByStep(trace);
    }

    static DryRun byCall(Trace trace) {
        return new DryRunByCall(trace);
    }

    List<Column> columns();

    /** The index of the column that holds the call's number. */
    int callColumn();

    /** How many rows have begun at this step. */
    BigInteger rowsAt(Step step);

    /** The row that this step belongs to, or 0 for none. */
    BigInteger rowOf(Step step);

    /** The step at which a row begins. */
    BigInteger stepOf(BigInteger row);

    /** The call that a row is about. */
    Call callOf(BigInteger row);

    /** A row, as far as it has been filled in at the step {@code now}. */
    List<String> row(BigInteger row, Step now);

    /** The finished rows that begin in the steps from {@code first} to {@code last}. */
    Table table(BigInteger first, BigInteger last);
}
