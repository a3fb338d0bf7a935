package hanoi.ui.layout;

import com.formdev.flatlaf.util.UIScale;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JPanel;

/** One frame of the workspace: a header with a tab for each of its panes, and the front pane's view. */
final class Card extends JPanel {
    private final Workspace workspace;
    private final List<Pane> panes;
    private final CardHeader header;
    private Pane selected;

    Card(List<Pane> panes, Workspace workspace) {
        super(new BorderLayout());
        this.panes = panes;
        this.workspace = workspace;
        selected = panes.get(0);
        Widgets.padded(Widgets.styled(this, "surface"), 1, 1, 4);
        header = new CardHeader(this, workspace);
        add(header, BorderLayout.NORTH);
        if (panes.size() == 1 && workspace.isReplaced(selected)) {
            // The task names what is practised, and a drill needs the room for its rows.
            header.setVisible(false);
            Widgets.padded(this, 4, 1, 4);
        }
        show(selected);
    }

    // The user may drag a divider past a pane's useful size, but not past this.
    @Override
    public Dimension getMinimumSize() {
        return UIScale.scale(
                new Dimension(Math.min(180, panes.get(0).spec.minWidth), panes.get(0).spec.minHeight * 3 / 4));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        CardFrame.paint(graphics, getWidth(), getHeight());
    }

    void repaintHeader() {
        header.repaint();
    }

    List<Pane> panes() {
        return panes;
    }

    Pane selected() {
        return selected;
    }

    void bringToFront(Pane pane) {
        if (pane != selected) {
            if (Keys.hasFocusInside(workspace.viewOf(selected))) {
                Keys.returnFocus(this);
            }
            workspace.putAway(selected);
            show(pane);
            validate();
            repaint();
        }
    }

    private void show(Pane pane) {
        selected = pane;
        add(workspace.viewOf(pane));
        header.showFront(pane);
    }
}
