package hanoi.ui.pane;

import hanoi.playback.Snapshot;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Part;
import hanoi.trace.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.event.TreeModelListener;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;

/**
 * The call stack at one step, as a tree of {@link Part}s: under each call is what it has done so far. The model never
 * changes; each step gets a new one, because a {@code JTree} remembers every path that was ever opened.
 */
final class StackModel implements TreeModel {
    private final Snapshot snapshot;
    private final Map<Call, List<Part>> opened = new HashMap<>();

    StackModel(Snapshot snapshot) {
        this.snapshot = snapshot;
    }

    Step step() {
        return snapshot.step();
    }

    TreePath runningPath() {
        return new TreePath(step().stack().stream().map(Frame::call).toArray());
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
        return opened.computeIfAbsent(
                call,
                key -> snapshot.trace().partsOf(key).stream()
                        .takeWhile(part -> part.firstStep().compareTo(step().number()) <= 0)
                        .toList());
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
