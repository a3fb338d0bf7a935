package hanoi.ui.layout;

import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** How panes share the window: as the tabs of one card, or as two arrangements with a divider between them. */
sealed interface Arrangement {
    int DIVIDER = 8;

    /**
     * One card. The first of {@code panes} is its main pane.
     *
     * @param narrowest a width that is enough for what the main pane holds here, or 0 for its usual least width
     * @param lowest the same for its height
     */
    record Tabs(List<Pane> panes, int narrowest, int lowest) implements Arrangement {
        /** 0 for the most important card. */
        int rank(List<Pane> byImportance) {
            return byImportance.indexOf(panes.get(0));
        }

        @Override
        public List<Tabs> cards() {
            return List.of(this);
        }

        @Override
        public Optional<Arrangement> map(UnaryOperator<List<Pane>> change) {
            List<Pane> changed = change.apply(panes);
            if (changed.isEmpty()) {
                return Optional.empty();
            }
            return Optional.of(
                    changed.get(0) == panes.get(0) ? new Tabs(changed, narrowest, lowest) : new Tabs(changed, 0, 0));
        }

        @Override
        public int minSize(boolean horizontal) {
            if (!horizontal) {
                return lowest > 0 ? lowest : panes.get(0).spec.minHeight;
            }
            return narrowest > 0 ? narrowest : panes.get(0).spec.minWidth;
        }
    }

    /** Two arrangements with a divider. The first gets {@code share} of the space. */
    record Split(boolean sideBySide, double share, Arrangement first, Arrangement second) implements Arrangement {
        @Override
        public List<Tabs> cards() {
            return Stream.concat(first.cards().stream(), second.cards().stream())
                    .toList();
        }

        @Override
        public Optional<Arrangement> map(UnaryOperator<List<Pane>> change) {
            return Stream.concat(first.map(change).stream(), second.map(change).stream())
                    .reduce((one, other) -> new Split(sideBySide, share, one, other));
        }

        @Override
        public int minSize(boolean horizontal) {
            return horizontal == sideBySide
                    ? first.minSize(horizontal) + DIVIDER + second.minSize(horizontal)
                    : Math.max(first.minSize(horizontal), second.minSize(horizontal));
        }
    }

    List<Tabs> cards();

    /** The same arrangement with each card's panes changed. A card that is left empty gives its room to its neighbour. */
    Optional<Arrangement> map(UnaryOperator<List<Pane>> change);

    /** The least width, or the least height, that this needs. */
    int minSize(boolean horizontal);

    /** Gives each pane that has no place here a tab behind the dry run, so that a new pane needs no place of its own. */
    default Arrangement withEveryPane() {
        Set<Pane> missing = EnumSet.allOf(Pane.class);
        cards().forEach(card -> card.panes().forEach(missing::remove));
        return map(panes -> panes.contains(Pane.DRY_RUN)
                        ? Stream.concat(panes.stream(), missing.stream()).toList()
                        : panes)
                .orElseThrow();
    }

    default Optional<Arrangement> only(Set<Pane> shown) {
        return map(panes -> panes.stream().filter(shown::contains).toList());
    }

    /** Makes this fit by turning the least important cards into tabs, which read better than squeezed panes. */
    default Arrangement fittedTo(double width, double height, List<Pane> byImportance) {
        List<Pane> fronts = cards().stream().map(card -> card.panes().get(0)).toList();
        Arrangement fitted = mergedToFit(width, height, byImportance);
        for (Pane pane : byImportance.stream().filter(fronts::contains).toList()) {
            Arrangement swapped = fitted.withOwnCard(pane, byImportance).orElse(fitted);
            fitted = swapped.overflow(width, height) == 0 ? swapped : fitted;
        }
        return fitted;
    }

    /** Moves a pane from behind a tab to the front of the least important card, if the pane is more important. */
    private Optional<Arrangement> withOwnCard(Pane pane, List<Pane> byImportance) {
        Tabs least = Collections.max(cards(), Comparator.comparingInt(card -> card.rank(byImportance)));
        if (least.rank(byImportance) <= byImportance.indexOf(pane)
                || cards().stream().anyMatch(card -> card.panes().get(0) == pane)) {
            return Optional.empty();
        }
        return map(panes -> {
            Stream<Pane> front = panes.equals(least.panes()) ? Stream.of(pane) : Stream.empty();
            return Stream.concat(front, panes.stream().filter(other -> other != pane))
                    .toList();
        });
    }

    private Arrangement mergedToFit(double width, double height, List<Pane> byImportance) {
        List<Tabs> cards = cards();
        if (cards.size() == 1 || overflow(width, height) == 0) {
            return this;
        }
        List<Arrangement> merges = cards.stream()
                .sorted(Comparator.comparingInt(card -> -card.rank(byImportance)))
                .limit(cards.size() - 1L)
                .map(card -> merging(card, byImportance))
                .toList();
        Arrangement merged = merges.stream()
                .filter(merge -> merge.overflow(width, height) < overflow(width, height))
                .findFirst()
                .orElse(merges.get(0));
        return merged.mergedToFit(width, height, byImportance);
    }

    default double overflow(double width, double height) {
        return Math.max(0, minSize(true) - width) + Math.max(0, minSize(false) - height);
    }

    /** Turns a card's panes into tabs of the nearest more important card. */
    private Arrangement merging(Tabs card, List<Pane> byImportance) {
        List<Tabs> cards = cards();
        Tabs host = cards.stream()
                .filter(other -> other.rank(byImportance) < card.rank(byImportance))
                .min(Comparator.<Tabs>comparingInt(other -> Math.abs(cards.indexOf(other) - cards.indexOf(card)))
                        .thenComparingInt(other -> -other.rank(byImportance)))
                .orElseThrow();
        List<Pane> joined =
                Stream.concat(host.panes().stream(), card.panes().stream()).toList();
        Map<List<Pane>, List<Pane>> changes = Map.of(card.panes(), List.of(), host.panes(), joined);
        return map(panes -> changes.getOrDefault(panes, panes)).orElseThrow();
    }

    static Arrangement tabs(Pane... panes) {
        return narrow(0, panes);
    }

    static Arrangement narrow(int width, Pane... panes) {
        return new Tabs(List.of(panes), width, 0);
    }

    static Arrangement low(int height, Pane... panes) {
        return new Tabs(List.of(panes), 0, height);
    }

    static Arrangement beside(double share, Arrangement left, Arrangement right) {
        return new Split(true, share, left, right);
    }

    static Arrangement above(double share, Arrangement top, Arrangement bottom) {
        return new Split(false, share, top, bottom);
    }
}
