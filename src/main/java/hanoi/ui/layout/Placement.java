package hanoi.ui.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The user's choice of panes: a built-in layout, and the user's changes to it.
 *
 * @param shares where dividers were dragged to, by their names
 */
public record Placement(Layout layout, Set<Pane> shown, Optional<Pane> maximized, Map<String, Double> shares) {
    public Placement {
        shown = Set.copyOf(shown);
        shares = Map.copyOf(shares);
    }

    public static Placement of(Layout layout) {
        return new Placement(layout, Set.copyOf(layout.shown()), Optional.empty(), Map.of());
    }

    public Placement showing(Pane pane, boolean show) {
        Set<Pane> changed = new HashSet<>(shown);
        if (show) {
            changed.add(pane);
        } else {
            changed.remove(pane);
        }
        return new Placement(layout, changed, Optional.empty(), shares);
    }

    /** With one pane maximized, or with none. */
    public Placement withMaximized(Optional<Pane> pane) {
        return new Placement(layout, shown, pane, shares);
    }

    Placement withShare(String divider, double share) {
        Map<String, Double> changed = new HashMap<>(shares);
        changed.put(divider, share);
        return new Placement(layout, shown, maximized, changed);
    }

    /** How the panes go into a space of this size, before zoom; empty if all are hidden or {@code elsewhere}. */
    Optional<Arrangement> fittedTo(double width, double height, RunContents contents, Set<Pane> elsewhere) {
        // A pane that the user added to the layout is the most important one.
        List<Pane> byImportance = new ArrayList<>(List.of(Pane.values()));
        byImportance.removeAll(layout.shown());
        byImportance.addAll(layout.shown());
        if (!shown.contains(Pane.DATA)) {
            byImportance.remove(Pane.DATA);
            byImportance.add(Math.min(byImportance.size(), byImportance.indexOf(Pane.SOURCE) + 1), Pane.DATA);
        }
        if (!shown.contains(Pane.DRAWING)) {
            byImportance.remove(Pane.DRAWING);
            byImportance.add(byImportance.indexOf(Pane.PEGS) + 1, Pane.DRAWING);
        }
        Set<Pane> wanted = wanted(contents);
        wanted.removeAll(elsewhere);
        if (maximized.isPresent() && contents.hasContentFor(maximized.get()) && !elsewhere.contains(maximized.get())) {
            return Optional.of(Arrangement.tabs(maximized.get()));
        }
        return Arrangements.firstThatFits(
                Arrangements.of(layout, contents, wanted), wanted, width, height, byImportance);
    }

    boolean wants(Pane pane, RunContents contents) {
        return maximized.isPresent()
                ? maximized.get() == pane
                : wanted(contents).contains(pane);
    }

    private Set<Pane> wanted(RunContents contents) {
        Set<Pane> filled =
                shown.stream().filter(contents::hasContentFor).collect(Collectors.toCollection(HashSet::new));
        // The tree is there for the run that a click on a point opens. The Tower's own figures need the whole window.
        if (layout == Layout.GROWTH && contents.pegs() && shown.equals(Set.copyOf(layout.shown()))) {
            filled.remove(Pane.TREE);
        }
        // A drawing takes the place of the pegs, or else the data does.
        if (shown.contains(Pane.PEGS) && contents.hasContentFor(Pane.DRAWING)) {
            filled.add(Pane.DRAWING);
        } else if (shown.contains(Pane.PEGS) && !contents.pegs() && contents.data()) {
            filled.add(Pane.DATA);
        }
        // The run may have nothing for this layout's panes, and the window must not be empty.
        if (filled.size() < shown.size()
                && (filled.isEmpty() || !contents.hasContentFor(layout.shown().get(0)))) {
            Layout.substitutes(contents).stream()
                    .filter(contents::hasContentFor)
                    .forEach(filled::add);
        }
        return filled;
    }
}
