package hanoi.draw.tree;

import static java.util.Objects.requireNonNull;

import hanoi.draw.TextMeasurer;
import hanoi.draw.VisibleParts;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node of the recursion tree while it is laid out. What lies under it is fetched only if it is opened. */
final class Branch {
    static final double GAP = 5;

    private static final int MAX_CHILDREN = 400;

    /** What all the branches of one tree share. */
    record Context(Run run, Step step, TreeOptions options, TextMeasurer measurer) {}

    final Part part;
    final int row;
    private final Context context;
    private final Map<Boolean, TreeLabel> labels = new HashMap<>();
    private @Nullable List<Branch> children;
    private final @Nullable Branch parent;
    private boolean open;
    /** Negative until it is worked out, and again whenever something under it is opened or folded. */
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

    /** What is shown under this node: nothing while it is folded. */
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
        boolean callsDeeper =
                call.greatestDepth() > call.depth() + (context.options().hideBaseCases() ? 1 : 0);
        return callsDeeper || call.moves().signum() > 0 || !children().isEmpty();
    }

    boolean isFolded() {
        return !open && canOpen();
    }

    /** Whether the reader has opened (true) or folded (false) this node by hand. */
    Optional<Boolean> userChoice() {
        return part instanceof Call call
                ? Optional.ofNullable(context.options().opened().get(call.number()))
                : Optional.empty();
    }

    /** Opens this node, unless the reader has folded it, and with it whatever the reader has opened under it. */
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
        return labels.computeIfAbsent(
                isFolded(), folded -> TreeLabel.of(part, folded, context.run(), context.measurer()));
    }

    /** The width that this node and all that is shown under it have to themselves. */
    double span() {
        if (span < 0) {
            span = Math.max(label().width(), spanOfChildren());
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

    /** How far down from the root's top this branch reaches, with rows so far apart. */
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
                    .filter(child ->
                            !(context.options().hideBaseCases() && child instanceof Call call && call.isBaseCase()))
                    .map(child -> new Branch(child, this, context))
                    .toList();
        }
        return children;
    }
}
