package hanoi.ui.pane;

import hanoi.draw.stack.StackOutline;
import hanoi.draw.stack.StackRow;
import hanoi.playback.Snapshot;
import java.util.List;
import javax.swing.event.TreeModelListener;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;

/**
 * The call stack at one step, as a tree of {@link StackRow}s. The root is hidden, and its children are the live frames. The model never changes; each step gets a new one, because a {@code JTree} remembers every path that was ever opened.
 */
final class StackModel implements TreeModel {
    final StackOutline outline;

    StackModel(Snapshot snapshot) {
        outline = new StackOutline(
                snapshot.run(), snapshot.step(), snapshot.moment(), snapshot.hidesFuture(), snapshot.hidesCallers());
    }

    TreePath runningPath() {
        return new TreePath(
                new Object[] {outline, outline.frames().get(outline.frames().size() - 1)});
    }

    private List<StackRow> childrenOf(Object node) {
        return node instanceof StackRow row ? outline.under(row) : outline.frames();
    }

    @Override
    public Object getRoot() {
        return outline;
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
        return node instanceof StackRow row && !outline.hasRowsUnder(row);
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
