package hanoi.draw.tree;

import static java.util.Objects.requireNonNull;

import hanoi.draw.TextMeasurer;
import hanoi.draw.VisibleParts;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Part;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of the recursion tree during layout. Its children are fetched only when it is opened. */
final class Branch {
    static final double GAP = 6;

    private static final int MAX_CHILDREN = 400;

    /** What all the branches of one tree share. */
    record Context(Run run, Step step, TreeOptions options, TextMeasurer measurer) {
        /** The least distance from one row to the next. A result needs room on its edge. */
        double rowSpacing() {
            Trace trace = run.trace();
            if (!options.hasResults()) {
                return TreeLabel.UNFOLDED_HEIGHT + 5;
            }
            return TreeLabel.UNFOLDED_HEIGHT
                    + (trace.call(trace.calls().min(BigInteger.ONE)).method().returnsValue() ? 19 : 10);
        }
    }

    final Part part;
    final int row;
    private final Context context;
    private final Map<Boolean, TreeLabel> labels = new HashMap<>();
    private @Nullable List<Branch> children;
    private final @Nullable Branch parent;
    private boolean open;
    /** Negative until it is computed. It is reset when a descendant is opened or folded. */
    private double span = -1;

    Branch(Part part, Context context) {
        this(part, null, context);
    }

    private Branch(Part part, @Nullable Branch parent, Context context) {
        this.parent = parent;
        this.part = part;
        row = parent == null ? 0 : parent.row + 1;
        this.context = context;
    }

    /** The children that are shown. Empty while the node is folded. */
    List<Branch> shown() {
        return open ? requireNonNull(children) : List.of();
    }

    Optional<Branch> liveChild(Step step) {
        return shown().stream()
                .filter(child -> child.part instanceof Call
                        && CallState.of(child.part, step).isOnStack())
                .findFirst();
    }

    boolean isOpen() {
        return open;
    }

    /** Whether there is anything to show under this node. */
    boolean canOpen() {
        if (!(part instanceof Call call)) {
            return false;
        }
        if (context.options().hideFuture()) {
            return !children().isEmpty();
        }
        boolean callsDeeper =
                call.greatestDepth() > call.depth() + (context.options().hideBaseCases() ? 1 : 0);
        return callsDeeper || call.moves().signum() > 0 || !children().isEmpty();
    }

    boolean isFolded() {
        return !open && canOpen();
    }

    /** Whether the user has opened (true) or folded (false) this node. */
    Optional<Boolean> userChoice() {
        return part instanceof Call call
                ? Optional.ofNullable(context.options().opened().get(call.number()))
                : Optional.empty();
    }

    /** Opens this node, unless the user has folded it. Descendants that the user has opened are opened too. */
    void open() {
        forgetSpans();
        open = userChoice().orElse(true) && canOpen() && !children().isEmpty();
        shown().stream().filter(child -> child.userChoice().orElse(false)).forEach(Branch::open);
    }

    void fold() {
        forgetSpans();
        shown().forEach(Branch::fold);
        open = false;
    }

    TreeLabel label() {
        return labels.computeIfAbsent(isFolded(), folded -> TreeLabel.of(part, folded, row == 0, context));
    }

    /** The width of this node together with its visible descendants. */
    double span() {
        if (span < 0) {
            span = Math.max(label().span(), spanOfChildren());
        }
        return span;
    }

    double spanOfChildren() {
        double sum = -GAP;
        for (Branch child : shown()) {
            sum += child.span() + GAP;
        }
        return sum;
    }

    /** The distance from the top of the root to the bottom of this branch. {@code spacing} is per row. */
    double bottom(double spacing) {
        double bottom = row * spacing + label().height();
        for (Branch child : shown()) {
            bottom = Math.max(bottom, child.bottom(spacing));
        }
        return bottom;
    }

    private void forgetSpans() {
        for (Branch at = this; at != null; at = at.parent) {
            at.span = -1;
        }
    }

    private List<Branch> children() {
        if (children == null) {
            children = VisibleParts.partsOf(context.run().trace(), (Call) part, context.step(), MAX_CHILDREN).stream()
                    .filter(child -> !(context.options().hideBaseCases()
                            && child instanceof Call call
                            && context.run().trace().kindOf(call) == CallKind.BASE_CASE))
                    // Leave out future calls entirely: even an empty space would reveal that a call is coming.
                    .filter(child ->
                            !context.options().hideFuture() || CallState.of(child, context.step()) != CallState.FUTURE)
                    .map(child -> new Branch(child, this, context))
                    .toList();
        }
        return children;
    }
}
