package hanoi.ui.layout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ArrangementTest {
    @Property(seed = "11", tries = 500)
    void everyShownPaneHasOneTabAndNoCardIsSqueezed(
            @ForAll Layout layout,
            @ForAll Set<Pane> shown,
            @ForAll boolean longNumbers,
            @ForAll boolean chain,
            @ForAll @IntRange(min = 200, max = 2500) int width,
            @ForAll @IntRange(min = 80, max = 1400) int height) {
        Optional<Arrangement> fitted = new Placement(layout, shown, Optional.empty(), Map.of())
                .fittedTo(
                        width,
                        height,
                        new RunContents(
                                shown.contains(Pane.DRAWING) ? Set.of(Pane.values()) : allBut(Pane.DRAWING),
                                longNumbers,
                                chain),
                        Set.of());
        List<Arrangement.Tabs> cards = fitted.map(Arrangement::cards).orElse(List.of());
        assertThat(cards.stream().flatMap(card -> card.panes().stream())).containsExactlyInAnyOrderElementsOf(shown);
        if (cards.size() > 1) {
            assertThat(fitted.get().minSize(true)).isLessThanOrEqualTo(width);
            assertThat(fitted.get().minSize(false)).isLessThanOrEqualTo(height);
        }
    }

    @Test
    void asTheZoomGrowsPanesGiveWayInTheOrderOfWhatTheLessonNeeds() {
        Set<Pane> withoutPictures = allBut(Pane.PEGS, Pane.GROWTH, Pane.DATA, Pane.DRAWING);
        RunContents hanoi = new RunContents(allBut(Pane.DATA, Pane.DRAWING), false, false);
        assertThat(fronts(1350, 600, hanoi))
                .containsExactly(Pane.PEGS, Pane.TREE, Pane.STACK, Pane.SOURCE, Pane.DRY_RUN);
        assertThat(fronts(894, 350, hanoi)).containsExactly(Pane.PEGS, Pane.TREE, Pane.STACK, Pane.SOURCE);
        assertThat(fronts(667, 275, hanoi)).containsExactly(Pane.PEGS, Pane.STACK, Pane.SOURCE);
        assertThat(fronts(667, 275, new RunContents(allBut(Pane.PEGS, Pane.GROWTH, Pane.DRAWING), false, false)))
                .containsExactly(Pane.DATA, Pane.STACK, Pane.SOURCE);
        assertThat(fronts(1350, 600, new RunContents(allBut(Pane.PEGS), false, false)))
                .containsExactly(Pane.DRAWING, Pane.TREE, Pane.STACK, Pane.SOURCE);
        assertThat(fronts(667, 275, new RunContents(withoutPictures, false, false)))
                .containsExactly(Pane.TREE, Pane.SOURCE);
        assertThat(fronts(667, 275, new RunContents(withoutPictures, false, true)))
                .containsExactly(Pane.SOURCE, Pane.STACK);
    }

    private static List<Pane> fronts(int width, int height, RunContents run) {
        return Placement.of(Layout.LESSON).fittedTo(width, height, run, Set.of()).orElseThrow().cards().stream()
                .map(card -> card.panes().get(0))
                .toList();
    }

    private static Set<Pane> allBut(Pane first, Pane... more) {
        return EnumSet.complementOf(EnumSet.of(first, more));
    }

    @Test
    void aPaneWithNoPlaceOfItsOwnIsATabBehindTheDryRun() {
        Arrangement two = Arrangement.beside(0.5, Arrangement.tabs(Pane.SOURCE), Arrangement.tabs(Pane.DRY_RUN));

        List<Arrangement.Tabs> cards = two.withEveryPane().cards();

        assertThat(cards.get(0).panes()).containsExactly(Pane.SOURCE);
        assertThat(cards.get(1).panes())
                .startsWith(Pane.DRY_RUN)
                .containsExactlyInAnyOrderElementsOf(allBut(Pane.SOURCE));
    }
}
