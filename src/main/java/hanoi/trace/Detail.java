package hanoi.trace;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The lines that a run executes, and its values at each of them. There is a row for each line that runs, and one for
 * the start of each method. Rows are numbered from 1. The detail of a long run may end before its steps do.
 */
public interface Detail {
    BigInteger rows();

    Moment row(BigInteger number);

    /** How many rows are at or before this position. */
    BigInteger rowsUpTo(Position position);

    /** Empty if there is no such line, or if the detail has ended by then. Step 0 is just before step 1. */
    Optional<Moment> at(Position position);

    /** The parameters, locals and changing fields of the methods that run: the columns of a trace table. */
    List<String> variableNames();

    /** A call's working, as far as it has got at a position. */
    Working workingOf(Call call, Position now);

    /** What else a reader needs to follow that working. */
    default List<Remark> remarksOn(Call call, Position now) {
        return List.of();
    }

    /** Whether the run has an array, a collection or an object to draw. */
    boolean hasData();

    /** The program's classes whose objects can link to their own kind, such as the nodes of a list or a tree. */
    Set<String> linkedTypes();

    /** Why the detail ends before the run does, as a sentence. Empty if it covers the whole run. */
    Optional<String> whyItEnds();

    /** The position of the last row. */
    default Position end() {
        return rows().signum() == 0 ? Position.of(BigInteger.ZERO) : row(rows()).position();
    }
}
