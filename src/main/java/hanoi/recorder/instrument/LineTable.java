package hanoi.recorder.instrument;

import hanoi.recorder.child.protocol.LineSites;
import hanoi.trace.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the events of a program's lines refer to, by their indexes in these lists. It is empty if there are none. */
public record LineTable(
        List<TracedMethod> methods, List<LineSite> sites, List<StaticField> statics, Set<String> linkedTypes) {
    public static final LineTable NONE = new LineTable(List.of(), List.of(), List.of(), Set.of());

    /**
     * A static field of the program.
     *
     * @param initial what it holds until something is stored in it; empty if its class gives it a value when it is loaded
     * @param isConstant whether the compiler puts its value into the code
     */
    public record StaticField(String owner, String name, Optional<Value.Plain> initial, boolean isConstant) {}

    public LineSites forChild() {
        LineSites table = new LineSites(sites.size());
        for (int i = 0; i < sites.size(); i++) {
            table.set(i, sites.get(i).action(), sites.get(i).operand());
        }
        return table;
    }
}
