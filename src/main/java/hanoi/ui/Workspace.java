package hanoi.ui;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.ui.widget.Divider;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;

/** The middle of the window, where the panes are arranged. */
final class Workspace extends JPanel {
    private static final Arrangement LESSON = Arrangement.above(
            0.56,
            Arrangement.beside(
                    0.44,
                    Arrangement.tabs(Pane.PEGS),
                    Arrangement.beside(0.62, Arrangement.tabs(Pane.STACK), Arrangement.tabs(Pane.OUTPUT))),
            Arrangement.beside(0.53, Arrangement.tabs(Pane.DRY_RUN, Pane.VARIABLES), Arrangement.tabs(Pane.SOURCE)));

    private final Map<Pane, JComponent> views = new EnumMap<>(Pane.class);
    private final Map<Pane, JComponent> tools = new EnumMap<>(Pane.class);

    Workspace() {
        super(new BorderLayout());
        Widgets.padded(this, 0, 8, 0);
    }

    void put(Pane pane, JComponent view, JComponent... itsTools) {
        views.put(pane, view);
        tools.put(pane, Widgets.group("", 4, itsTools));
    }

    void arrange() {
        add(build(LESSON));
    }

    /** Brings a pane's tab to the front. */
    void reveal(Pane pane) {
        JComponent view = requireNonNull(views.get(pane));
        ((JTabbedPane) view.getParent()).setSelectedComponent(view);
    }

    private JComponent build(Arrangement arrangement) {
        if (arrangement instanceof Arrangement.Split split) {
            return new Divider(split.sideBySide(), split.share(), build(split.first()), build(split.second()));
        }
        List<Pane> panes = ((Arrangement.Tabs) arrangement).panes();
        JTabbedPane tabs = Keys.releasedByClick(Keys.passedOn(new JTabbedPane()));
        tabs.setName(panes.get(0).name().toLowerCase(Locale.ROOT) + "Tabs");
        JPanel trailing = Widgets.padded(new JPanel(new BorderLayout()), 0, 4, 0);
        trailing.setOpaque(false);
        tabs.putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, trailing);
        tabs.addChangeListener(event -> {
            trailing.removeAll();
            trailing.add(tools.get(panes.get(tabs.getSelectedIndex())), BorderLayout.EAST);
            trailing.revalidate();
            trailing.repaint();
        });
        panes.forEach(pane -> tabs.addTab(pane.title(), views.get(pane)));
        JPanel card = Widgets.styled(new JPanel(new BorderLayout()), "card");
        card.add(tabs);
        card.setMinimumSize(new Dimension(60, 40));
        return card;
    }
}
