package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.subject.Example;
import hanoi.subject.ExamplePair;
import hanoi.ui.compare.BesideView;
import javax.swing.JButton;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.junit.jupiter.api.Test;

class WhyItWorksTest extends WindowTest {
    @Test
    void oneLevelFollowsTheRunAndGoesBackOut() {
        openExample(Example.FACTORIAL);
        press("6", "shift B");
        await("the base case", () -> find("levelOut", JButton.class).isEnabled());
        awaitStep(6);
        window.button("levelOut").click();
        awaitStep(5);
    }

    @Test
    void aPairOpensSideBySideWithBothCurves() {
        window.button("title").click();
        JButton card = WindowFinder.findDialog("gallery")
                .using(robot)
                .button("pair " + ExamplePair.FIBONACCI)
                .target();
        GuiActionRunner.execute(() -> card.doClick(0));
        awaitText("besideSentence", "Both return 13. The left makes 41 recursive calls, and the right 13.");
        awaitText("growthPattern", "(linear)");
        assertThat(text("growthPattern")).contains("(exponential)");
    }

    @Test
    void theFirstComparisonOfAWindowMakesItsOwnPanes() {
        window.cleanUp();
        robot = Robots.make();
        open(false);
        openExample(Example.FIBONACCI);
        choose("compare " + Example.FIBONACCI_MEMOISED);
        await("the pane", () -> all(visualizer, BesideView.class).findAny().isPresent());
        awaitText("besideSentence", "recursive calls, and the right");
    }

    @Test
    void onAProjectorTheStackAndTheCallStayInReach() {
        openExample(Example.FACTORIAL);
        resize(683, 480);
        assertThat(panesInView()).containsExactly("stack", "source");
        window.button("menuBarCall").click();
        awaitFocusOn("programCall");
    }
}
