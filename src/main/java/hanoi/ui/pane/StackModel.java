package hanoi.ui.pane;

import hanoi.draw.Nearby;
import hanoi.playback.Snapshot;
import hanoi.table.FoldedStack;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Part;
import hanoi.trace.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.swing.event.TreeModelListener;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;

/**
 * The call stack at one step, as a tree of {@link Part}s: under each call is what it has done so far. The model never
 * changes; each step gets a new one, because a {@code JTree} remembers every path that was ever opened.
 */
final class StackModel implements TreeModel {
    private static final int MOST_PARTS = 100;

    private final Snapshot snapshot;
    private final FoldedStack folded;
    private final Map<Call, List<Part>> opened = new HashMap<>();

    StackModel(Snapshot snapshot) {
        this.snapshot = snapshot;
        folded = new FoldedStack(snapshot.step());
    }

    Step step() {
        return snapshot.step();
    }

    boolean isFolded() {
        return folded.hidden() > 0;
    }

    TreePath runningPath() {
        return new TreePath(folded.shown().stream().map(Frame::call).toArray());
    }

    /** The frame of a call that is still on the stack. */
    Optional<Frame> frameOf(Part part) {
        if (part instanceof Call call && call.depth() <= step().depth()) {
            return Optional.of(step().stack().get(call.depth()))
                    .filter(frame -> frame.call().number().equals(call.number()));
        }
        return Optional.empty();
    }

    private List<Part> childrenOf(Object node) {
        // A run without calls has no stack to show, however many lines it prints.
        if (!(node instanceof Call call) || snapshot.trace().calls().signum() == 0) {
            return List.of();
        }
        return opened.computeIfAbsent(call, this::partsSoFar);
    }

    private List<Part> partsSoFar(Call call) {
        List<Part> parts = Nearby.partsOf(snapshot.trace(), call, step(), MOST_PARTS).stream()
                .takeWhile(part -> part.firstStep().compareTo(step().number()) <= 0)
                .collect(Collectors.toCollection(ArrayList::new));
        if (folded.hidden() > 0
                && call.equals(folded.outer().get(folded.outer().size() - 1).call())) {
            // Its live call gives way to the fold, and the innermost frames follow that.
            parts.set(parts.size() - 1, Nearby.gap(parts.get(parts.size() - 1).firstStep(), folded.summary()));
            parts.add(folded.inner().get(0).call());
        }
        return parts;
    }

    @Override
    public Object getRoot() {
        return step().stack().get(0).call();
    }

    @Override
    public Object getChild(Object parent, int index) {
        return childrenOf(parent).get(index);
    }

    @Override
    public int getChildCount(Object parent) {
        return childrenOf(parent).size();
    }

    @Override
    public boolean isLeaf(Object node) {
        return childrenOf(node).isEmpty();
    }

    @Override
    public int getIndexOfChild(Object parent, Object child) {
        return childrenOf(parent).indexOf(child);
    }

    @Override
    public void valueForPathChanged(TreePath path, Object value) {
        throw new UnsupportedOperationException("The stack cannot be edited.");
    }

    @Override
    public void addTreeModelListener(TreeModelListener listener) {}

    @Override
    public void removeTreeModelListener(TreeModelListener listener) {}
}
