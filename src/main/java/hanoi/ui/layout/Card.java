package hanoi.ui.layout;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hanoi.ui.widget.ButtonIcon;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** One frame of the workspace: a tab for each of its panes, the front pane's tools, and buttons to enlarge or hide it. */
final class Card extends JPanel {
    private static final int MIN_WIDTH_WITH_TOOLS = 420;

    private final Workspace workspace;
    private final List<Pane> panes;
    private final JTabbedPane tabs = Keys.keepFocusOnClick(Keys.unbindRunKeys(new CardTabs()));

    Card(List<Pane> panes, Workspace workspace) {
        super(new BorderLayout());
        this.panes = panes;
        this.workspace = workspace;
        Widgets.padded(Widgets.styled(this, "surface"), 1, 1, 1);
        Widgets.named(
                tabs, panes.get(0) + " tabs", panes.stream().map(Pane::title).collect(joining(", ")));
        JPanel trailing = Widgets.padded(new JPanel(new BorderLayout()), 0, 3, 0);
        trailing.setOpaque(false);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, trailing);
        panes.forEach(pane -> tabs.addTab(pane.title(), workspace.viewOf(pane)));
        Runnable showTools = () -> {
            trailing.removeAll();
            trailing.add(toolsOf(selected(), workspace), BorderLayout.EAST);
            tabs.revalidate();
            tabs.repaint();
        };
        showTools.run();
        tabs.addChangeListener(event -> {
            // Ignore the events that come while tabs are being removed.
            if (tabs.getTabCount() == panes.size()) {
                showTools.run();
                workspace.activate(selected());
            }
        });
        // Left and Right step through the run, so Up and Down change the tab.
        Keys.bind(tabs, "DOWN", () -> tabs.setSelectedIndex((tabs.getSelectedIndex() + 1) % panes.size()));
        Keys.bind(tabs, "UP", () -> tabs.setSelectedIndex(Math.floorMod(tabs.getSelectedIndex() - 1, panes.size())));
        tabs.setFocusable(panes.size() > 1);
        add(tabs);
    }

    // The user may drag a divider past a pane's useful size, but not past this.
    @Override
    public Dimension getMinimumSize() {
        return UIScale.scale(new Dimension(Math.min(240, panes.get(0).minWidth), panes.get(0).minHeight * 3 / 4));
    }

    // The tabs matter more than the tools, whose commands are in the menus too.
    @Override
    public void doLayout() {
        workspace.toolsOf(selected()).setVisible(Look.unscaled(getWidth()) >= MIN_WIDTH_WITH_TOOLS);
        super.doLayout();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        CardFrame.paint(graphics, getWidth(), getHeight());
    }

    List<Pane> panes() {
        return panes;
    }

    Pane selected() {
        return panes.get(tabs.getSelectedIndex());
    }

    void bringToFront(Pane pane) {
        tabs.setSelectedIndex(panes.indexOf(pane));
    }

    private static JComponent toolsOf(Pane pane, Workspace workspace) {
        if (workspace.hasReplacement()) {
            return Widgets.group("", 0, workspace.toolsOf(pane));
        }
        boolean alone = workspace.placement().maximized().isPresent();
        JButton enlarge = button(
                "enlarge " + pane,
                alone ? "Bring the other panes back" : "Give " + pane.title() + " the whole window",
                alone ? ButtonIcon.SHRINK : ButtonIcon.ENLARGE,
                () -> workspace.toggleAlone(pane));
        JButton hide =
                button("hide " + pane, "Hide " + pane.title(), ButtonIcon.CLOSE, () -> workspace.setShown(pane, false));
        return Widgets.group("", 0, workspace.toolsOf(pane), enlarge, hide);
    }

    private static JButton button(String id, String label, ButtonIcon glyph, Runnable work) {
        JButton button = Widgets.named(Widgets.flat(new JButton(glyph)), id, label);
        button.setToolTipText(label);
        button.addActionListener(event -> work.run());
        return button;
    }
}
