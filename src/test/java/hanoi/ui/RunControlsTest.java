package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;

class RunControlsTest extends WindowTest {
    private static final List<String> IDS =
            List.of("forward", "over", "nextMove", "forward", "out", "back", "previousMove", "end", "start");
    private static final List<String> KEYS =
            List.of("RIGHT", "O", "shift RIGHT", "RIGHT", "U", "LEFT", "shift LEFT", "END", "HOME");
    private static final List<Integer> LANDINGS = List.of(1, 18, 19, 20, 36, 35, 32, 37, 0);

    private void tour(IntConsumer command) {
        for (int i = 0; i < LANDINGS.size(); i++) {
            command.accept(i);
            awaitStep(LANDINGS.get(i));
        }
    }

    @Test
    void opensOnThreeDisksAtStepZeroAndTheKeysWorkAtOnce() {
        assertThat(window.target().getTitle()).contains("Hanoi");
        window.label("stepCount").requireText("Step 0 of 37");
        window.button("back").requireDisabled();
        tour(i -> press(KEYS.get(i)));
    }

    @Test
    void theButtonsDoTheSame() {
        tour(i -> {
            if (Set.of("nextMove", "previousMove", "end").contains(IDS.get(i))) {
                press(KEYS.get(i));
            } else {
                window.button(IDS.get(i)).click();
            }
        });
    }

    @Test
    void theMenuDoesTheSame() {
        tour(i -> choose(IDS.get(i)));
    }

    @Test
    void theKeysWorkWhicheverPaneHasTheFocus() {
        for (String pane : List.of("stack", "dryRun", "source", "tree", "pegs", "timeline")) {
            ask(find(pane, JComponent.class)::requestFocusInWindow);
            awaitFocusOn(pane);
            tour(i -> press(KEYS.get(i)));
        }
    }

    @Test
    void thereAreSixMenusAndNoTwoItemsThatCanBeUsedShowTheSameKey() {
        JMenuBar bar = visualizer.getRootPane().getJMenuBar();
        assertThat(ask(bar::getComponents)).filteredOn(JMenu.class::isInstance).hasSize(6);
        for (String state : List.of("HOME", "menu N")) {
            press(state);
            await("the run", () -> !visualizer.isWorking());
            List<KeyStroke> keys = ask(() -> all(bar, JMenuItem.class)
                    .filter(JMenuItem::isEnabled)
                    .map(JMenuItem::getAccelerator)
                    .filter(Objects::nonNull)
                    .toList());
            assertThat(keys).hasSizeGreaterThan(20).doesNotHaveDuplicates();
        }
    }

    @Test
    void spacePlaysAndPausesAndThenTheTimerRests() {
        enter("disks", "30");
        awaitFocusOn("visualizer");
        press("SPACE");
        await("two steps", () -> step().intValue() >= 2);
        window.button("play").requireText("Pause");
        press("SPACE");
        window.button("play").requireText("Play");
        await("the timer to stop", () -> !visualizer.isBusy());
    }

    @Test
    void playsToTheEndAtTheChosenSpeed() {
        press("F", "F", "S");
        window.button("speed").requireText("4 steps/s");
        chooseUnder("speed", "speed 11");
        window.button("speed").requireText("100,000 steps/s");
        window.button("play").click();
        awaitStep(37);
        window.button("play").requireText("Play");
    }

    @Test
    void theTimelineFollowsADrag() {
        JComponent timeline = find("timeline", JComponent.class);
        robot.pressMouse(timeline, new Point(10, 10));
        robot.moveMouse(timeline, 56 + (timeline.getWidth() - 63) / 4, 10);
        awaitStep(9);
        robot.moveMouse(timeline, timeline.getWidth() - 1, 10);
        robot.releaseMouseButtons();
        awaitStep(37);
    }

    @Test
    void goesToAStepOrAMoveByItsNumber() {
        press("menu G");
        awaitFocusOn("goToStep");
        press("1", "2", "ENTER");
        awaitStep(12);
        press("menu shift G");
        awaitFocusOn("goToMove");
        press("5", "ENTER");
        awaitStep(24);
        awaitFocusOn("visualizer");
    }

    @Test
    void aStepPastTheEndIsRefusedUntilTheRunGoesOn() {
        enter("goToStep", "38");
        assertThat(text("notice")).isEqualTo("There is no step 38: the steps of this run go from 0 to 37.");
        enter("goToMove", "soon");
        assertThat(text("notice")).contains("whole number", "soon");
        window.button("forward").click();
        awaitStep(1);
        assertThat(text("notice")).isEmpty();
    }

    @Test
    void quitClosesTheWindow() {
        choose("quit");
        await("the window to close", () -> !window.target().isDisplayable());
    }
}
