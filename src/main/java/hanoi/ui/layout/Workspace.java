package hanoi.ui.layout;

import static java.util.Objects.requireNonNull;

import hanoi.ui.look.Look;
import hanoi.ui.widget.Divider;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.HasTools;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;

/** The middle of the window. It arranges the panes as the user has placed them, as far as its size allows. */
public final class Workspace extends JPanel {
    /** A view that takes the place of the dry run or the pegs, in a layout of its own. */
    public record Replacement(Pane pane, JComponent view) {}

    private final PaneContext context;
    /** Those that have been shown. The others cost nothing at the start, or at a step. */
    private final Map<Pane, JComponent> views = new EnumMap<>(Pane.class);

    private final Map<Pane, Supplier<List<JComponent>>> options = new EnumMap<>(Pane.class);
    private final Map<Pane, JComponent> tools = new EnumMap<>(Pane.class);
    // Hidden panes wait here, where a change of theme or zoom still reaches them.
    private final JPanel hiddenViews = new JPanel(null);
    private final List<Card> cards = new ArrayList<>();
    private final List<Consumer<Placement>> listeners = new ArrayList<>();
    private final JLabel nothingShown = Widgets.styled(
            new JLabel("All panes are hidden. Choose a layout, or a pane from the View menu.", SwingConstants.CENTER),
            "muted");
    private Placement placement;
    private Optional<Arrangement> built = Optional.empty();
    private Optional<Replacement> replacement = Optional.empty();
    private Pane active;
    private boolean isSourceInEditor;
    private RunContents contents;

    public Workspace(Placement placement, PaneContext context) {
        super(new BorderLayout());
        this.context = context;
        this.placement = placement;
        active = placement.layout().shown().get(0);
        hiddenViews.setVisible(false);
        setOpaque(false);

        add(hiddenViews, BorderLayout.NORTH);
        add(nothingShown);
        nothingShown.setName("nothingShown");
        for (Pane pane : Pane.values()) {
            tools.put(pane, Widgets.group("", 2));
        }
        contents = RunContents.of(context.playback().snapshot().run());
        context.playback().addListener(snapshot -> {
            setContents(RunContents.of(snapshot.run()));
            repaintLegends();
        });
    }

    /** Gives a pane items for its own menu. */
    public void setOptions(Pane pane, Supplier<List<JComponent>> items) {
        options.put(pane, items);
    }

    /** Whether the run has anything for a layout's main pane. */
    public boolean suits(Layout layout) {
        return layout == Layout.LESSON || contents.hasContentFor(layout.shown().get(0));
    }

    /** Whether the user has it among the panes, or it stands in for one that the run has nothing for. */
    public boolean isShown(Pane pane) {
        return placement.shown().contains(pane) || placement.wants(pane, contents);
    }

    public void addTool(Pane pane, JComponent control) {
        requireNonNull(tools.get(pane)).add(Widgets.styled(control, "tab"));
    }

    private void repaintLegends() {
        cards.forEach(Card::repaintHeader);
    }

    public Placement placement() {
        return placement;
    }

    /** Calls the listener after each change that the user makes. */
    public void onChange(Consumer<Placement> listener) {
        listeners.add(listener);
    }

    public void choose(Layout layout) {
        active = layout.shown().get(0);
        rearrange(Placement.of(layout), List.of());
    }

    public void setShown(Pane pane, boolean shown) {
        rearrange(placement.showing(pane, shown), selectedPanes());
        if (shown) {
            reveal(pane);
        }
    }

    /** Maximizes a pane, or restores the others. */
    public void toggleAlone(Pane pane) {
        active = pane;
        rearrange(
                placement.withMaximized(placement.maximized().isPresent() ? Optional.empty() : Optional.of(pane)),
                List.of(pane));
    }

    /** Puts a pane in view, wherever it is. */
    public void reveal(Pane pane) {
        boolean isInEditor = pane == Pane.SOURCE && isSourceInEditor && wantsSource();
        if (cardOf(pane).isEmpty() && !isInEditor && contents.hasContentFor(pane) && replacement.isEmpty()) {
            rearrange(placement.showing(pane, true), selectedPanes());
        }
        cardOf(pane).ifPresent(card -> card.bringToFront(pane));
        active = pane;
    }

    /** The pane in view that was used last. */
    public Optional<Pane> active() {
        return selectedPanes().contains(active)
                ? Optional.of(active)
                : selectedPanes().stream().findFirst();
    }

    /** The views that can be seen, the active one first and the others by their usual order. */
    public List<JComponent> viewsInFront() {
        return Stream.concat(active().stream(), selectedPanes().stream().sorted())
                .distinct()
                .map(this::viewOf)
                .toList();
    }

    /** Arranges the panes for another kind of run. */
    private void setContents(RunContents contents) {
        if (!this.contents.equals(contents)) {
            this.contents = contents;
            revalidate();
        }
    }

    /** The editor shows the source, so the panes need not. */
    public void setSourceInEditor(boolean inEditor) {
        if (isSourceInEditor != inEditor) {
            isSourceInEditor = inEditor;
            revalidate();
        }
    }

    /** Whether the user's layout has room for the source, and so for the editor. */
    public boolean wantsSource() {
        return replacement.isEmpty() && placement.wants(Pane.SOURCE, contents);
    }

    /** Shows another view in place of a pane, or restores the pane. The user's placement does not change. */
    public void replacePane(Optional<Replacement> next) {
        replacement = next;
        rebuild(next.isEmpty() ? List.of(active) : List.of());
        revalidate();
    }

    /** Moves the keyboard focus on by this many panes, including those behind tabs. */
    public void focusNext(int by) {
        List<Pane> panes = cards.stream().flatMap(card -> card.panes().stream()).toList();
        active().ifPresent(now -> {
            int step = Keys.hasFocusInside(viewOf(now)) ? by : 0;
            Pane next = panes.get(Math.floorMod(panes.indexOf(now) + step, panes.size()));
            reveal(next);
            Keys.focusInside(viewOf(next));
        });
    }

    /** Moves the dividers around the active pane, so that its share of the space grows by this much. */
    public void growActive(double by) {
        Set<Integer> moved = new HashSet<>();
        Component inner = active().map(this::viewOf).orElse(this);
        for (; !inner.equals(this); inner = inner.getParent()) {
            if (inner.getParent() instanceof Divider divider && moved.add(divider.getOrientation())) {
                divider.nudge(inner.equals(divider.getLeftComponent()) ? by : -by);
            }
        }
    }

    @Override
    public void doLayout() {
        if (!fitted().equals(built)) {
            rebuild(Stream.concat(selectedPanes().stream().filter(this::isSelectedByUser), Stream.of(active))
                    .toList());
        }
        super.doLayout();
    }

    boolean hasReplacement() {
        return replacement.isPresent();
    }

    void activate(Pane pane) {
        active = pane;
    }

    public JComponent viewOf(Pane pane) {
        if (isReplaced(pane)) {
            return replacement.orElseThrow().view();
        }
        JComponent view = views.get(pane);
        if (view == null) {
            view = pane.spec.makeView.apply(context);
            views.put(pane, view);
            Widgets.onUse(view, () -> activate(pane));
            view.addPropertyChangeListener(HasLegend.LEGEND, event -> repaintLegends());
            if (view instanceof HasTools own) {
                own.tools().forEach(requireNonNull(tools.get(pane))::add);
            }
            hiddenViews.add(view);
            Widgets.removeDropTargetsIn(hiddenViews);
        }
        return view;
    }

    void putAway(Pane pane) {
        hiddenViews.add(viewOf(pane));
        hiddenViews.add(toolsOf(pane));
    }

    List<JComponent> optionsOf(Pane pane) {
        return isReplaced(pane)
                ? List.of()
                : options.getOrDefault(pane, List::of).get();
    }

    JComponent toolsOf(Pane pane) {
        return isReplaced(pane) ? Widgets.group("", 0) : requireNonNull(tools.get(pane));
    }

    boolean isReplaced(Pane pane) {
        return replacement.isPresent() && replacement.get().pane() == pane;
    }

    private boolean isSelectedByUser(Pane pane) {
        return cards.stream().anyMatch(card -> card.panes().indexOf(pane) > 0);
    }

    private List<Pane> selectedPanes() {
        return cards.stream().map(Card::selected).toList();
    }

    private Optional<Card> cardOf(Pane pane) {
        return cards.stream().filter(card -> card.panes().contains(pane)).findFirst();
    }

    private Optional<Arrangement> fitted() {
        Insets insets = getInsets();
        double width = Look.unscaled(getWidth() - insets.left - insets.right);
        double height = Look.unscaled(getHeight());
        if (replacement.isEmpty()) {
            return placement.fittedTo(width, height, contents, isSourceInEditor ? Set.of(Pane.SOURCE) : Set.of());
        }
        return Arrangements.firstThatFits(
                Arrangements.forPractice(replacement.get().pane()),
                contents.panes(),
                width,
                height,
                Layout.DRY_RUN.shown());
    }

    private void rearrange(Placement next, List<Pane> inFront) {
        List<Pane> kept = inFront.stream()
                .filter(pane -> pane == active || isSelectedByUser(pane))
                .toList();
        change(next);
        rebuild(kept);
        validate();
    }

    private void change(Placement next) {
        placement = next;
        listeners.forEach(listener -> listener.accept(next));
    }

    private void rebuild(List<Pane> inFront) {
        // Otherwise Swing would move the focus to the next control, perhaps a text field.
        Component owner = Keys.focusOwner();
        boolean focused = Keys.hasFocusInside(this);
        if (focused) {
            Keys.returnFocus(this);
        }
        Widgets.hideToolTip();
        Pane wasActive = active;
        removeAll();
        cards.clear();
        hiddenViews.removeAll();
        Stream.concat(views.values().stream(), tools.values().stream()).forEach(hiddenViews::add);
        hiddenViews.add(nothingShown);
        add(hiddenViews, BorderLayout.NORTH);
        built = fitted();
        add(built.map(this::build).orElse(nothingShown));
        inFront.forEach(pane -> cardOf(pane).ifPresent(card -> card.bringToFront(pane)));
        active = wasActive;
        if (focused && owner != null && owner.isShowing()) {
            owner.requestFocusInWindow();
        }
        repaint();
    }

    private JComponent build(Arrangement arrangement) {
        if (!(arrangement instanceof Arrangement.Split split)) {
            Card card = new Card(((Arrangement.Tabs) arrangement).panes(), this);
            cards.add(card);
            return card;
        }
        boolean across = split.sideBySide();
        String ends = split.first().cards().get(0).panes().get(0) + "-"
                + split.second().cards().get(0).panes().get(0);
        // Saved settings have this name for the divider between the pegs and the stack beside them.
        String name = ends.equals("PEGS-STACK") && !across ? ends + "-BELOW" : ends;
        Divider divider = new Divider(
                across, build(split.first()), build(split.second()), share -> change(placement.withShare(name, share)));
        Double dragged = placement.shares().get(name);
        if (dragged == null) {
            divider.setShare(
                    split.share(), split.first().minSize(across), split.second().minSize(across));
        } else {
            divider.setShare(dragged, 0, 0);
        }
        divider.setName(name);
        return divider;
    }
}
