package hanoi.ui.layout;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.Legend;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.look.Look;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;

/** A card's tabs, the front pane's tools, and a menu for the rest. A tab that does not fit is in that menu, so none is ever cut. */
final class CardHeader extends JPanel {
    private static final int HEIGHT = 25;
    /** A legend ends with a gap, and a button starts with one. */
    private static final double LEGEND_OVERLAP = 8;

    private final Card card;
    private final Workspace workspace;
    private final Map<Pane, JToggleButton> tabs = new LinkedHashMap<>();
    private final JPanel tools = Widgets.group("", 0);
    private final JButton more;
    // The room between the tabs and the tools.
    private int spareStart;
    private int spareEnd;

    CardHeader(Card card, Workspace workspace) {
        super(null);
        this.card = card;
        this.workspace = workspace;
        setOpaque(false);
        for (Pane pane : card.panes()) {
            JToggleButton tab =
                    Widgets.flat(Widgets.named(new JToggleButton(pane.title()), "tab " + pane, pane.title()));
            tab.setFocusable(card.panes().size() > 1);
            tab.addActionListener(event -> choose(pane));
            tabs.put(pane, tab);
            add(tab);
        }
        more = Widgets.styled(Widgets.flat(new JButton(ButtonIcon.MORE)), "tab");
        more.addActionListener(event -> MenuItems.showUnder(more, menu()));
        add(tools);
        add(more);
    }

    void showFront(Pane front) {
        tabs.forEach((pane, tab) -> {
            tab.setSelected(pane == front);
            Widgets.styled(tab, pane == front ? "frontTab" : "tab");
        });
        Widgets.named(more, "more " + front, "More for " + front.title()).setToolTipText("More for " + front.title());
        tools.removeAll();
        tools.add(workspace.toolsOf(front));
        revalidate();
    }

    private void choose(Pane pane) {
        card.bringToFront(pane);
        showFront(pane);
        workspace.activate(pane);
    }

    private List<JComponent> menu() {
        Pane front = card.selected();
        List<List<JComponent>> groups = new ArrayList<>();
        groups.add(tabs.keySet().stream()
                .filter(pane -> !requireNonNull(tabs.get(pane)).isVisible())
                .<JComponent>map(pane -> MenuItems.item("show " + pane, pane.title(), () -> choose(pane)))
                .toList());
        groups.add(workspace.optionsOf(front));
        if (!workspace.hasReplacement()) {
            boolean isAlone = workspace.placement().maximized().isPresent();
            groups.add(List.of(
                    MenuItems.item(
                            "enlarge " + front,
                            isAlone ? "Bring the Other Panes Back" : "Give It the Whole Window",
                            () -> workspace.toggleAlone(front)),
                    MenuItems.item("hide " + front, "Hide It", () -> workspace.setShown(front, false))));
        }
        List<JComponent> items = new ArrayList<>();
        for (List<JComponent> group : groups) {
            if (!items.isEmpty() && !group.isEmpty()) {
                items.add(new JPopupMenu.Separator());
            }
            items.addAll(group);
        }
        return items;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale(HEIGHT));
    }

    /** The front tab and its tools get their room first, and then the other tabs in their order. */
    @Override
    public void doLayout() {
        int x = UIScale.scale(3);
        int right = placeEndingAt(more, getWidth() - x);
        JToggleButton front = requireNonNull(tabs.get(card.selected()));
        int room = right - x - front.getPreferredSize().width;
        tools.setVisible(tools.getPreferredSize().width <= room);
        room -= tools.isVisible() ? right - placeEndingAt(tools, right) : 0;
        for (JToggleButton tab : tabs.values()) {
            int width = tab.getPreferredSize().width;
            room -= tab.equals(front) ? 0 : width;
            tab.setVisible(tab.equals(front) || room >= 0);
            tab.setBounds(x, 0, width, getHeight());
            x += tab.isVisible() ? width : 0;
        }
        more.setVisible(!workspace.hasReplacement() || room < 0);
        spareStart = x;
        spareEnd = tools.isVisible() ? tools.getX() : right;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (workspace.viewOf(card.selected()) instanceof HasLegend view) {
            Look.paint(graphics, surface -> {
                Legend legend =
                        view.legend(surface).within(Look.unscaled(spareEnd - spareStart) + LEGEND_OVERLAP, surface);
                double left = Look.unscaled(spareEnd) + LEGEND_OVERLAP - legend.width(surface);
                legend.paint(surface, Look.palette(), left, Look.unscaled(getHeight()) / 2);
            });
        }
    }

    private int placeEndingAt(JComponent control, int right) {
        int width = control.getPreferredSize().width;
        control.setBounds(right - width, 0, width, getHeight());
        return right - width;
    }
}
