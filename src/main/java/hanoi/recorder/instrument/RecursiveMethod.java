package hanoi.recorder.instrument;

import hanoi.trace.Method;
import hanoi.util.Lazy;
import java.util.List;
import java.util.Set;

/**
 * A method that is on a call cycle.
 *
 * @param entry for a run that starts at it
 * @param types its parameters' types, as the source writes them
 * @param steadyParameters the indexes of the parameters that always hold what was passed, such as an int that is never set
 * @param onlyComputes whether it, and all that it calls, changes no field, array or collection. It may print
 * @param changesArraysUnseen whether they set cells that the log of data leaves out, as in a board of booleans
 */
public record RecursiveMethod(
        Method method,
        EntryPoint entry,
        List<String> types,
        Lazy<Integer> headerLine,
        MethodStructure structure,
        Set<Integer> steadyParameters,
        boolean onlyComputes,
        boolean changesArraysUnseen) {}
