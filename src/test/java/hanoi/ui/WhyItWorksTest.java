package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.subject.Example;
import hanoi.subject.ExamplePair;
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
}
