package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.subject.Example;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;

class LinesWindowTest extends WindowTest {
    private void openSample(String name) {
        choose("open");
        JFileChooserFinder.findFileChooser()
                .withTimeout(10_000)
                .using(robot)
                .selectFile(Path.of("src/test/resources/tracing", name + ".java")
                        .toAbsolutePath()
                        .toFile())
                .approve();
        await("the program", () -> find("title", JButton.class).getText().startsWith(name));
    }

    @Test
    void theLessonStepsByLinesWithValuesBesideThem() {
        goTo(1);
        press("L", "RIGHT");
        awaitText("sentence", "Call 1 finds that 3 == 0 is false.");
        assertThat(text("stepCount")).isEqualTo("1 line after step 1 of 37");
        assertThat(description("source")).startsWith("Line 21 is running. 3 == 0 is false.");
        assertThat(row("dryRun", -1)).isEqualTo("1.1,1,hanoi,21,,,,,,3 == 0 is false,");
        press("L", "RIGHT");
        awaitText("stepCount", "Step 2 of 37");
        assertThat(row("dryRun", -1)).startsWith("2,enter");
    }

    @Test
    void aSortShowsItsArrayItsHelperAndEachFramesVariables() {
        openSample("mergesort");
        assertThat(text("report")).doesNotContain("tower", "unreadable");
        press("L");
        enter("goToStep", "7.8");
        awaitText("sentence", "merge changes a to [27, 38, 43, 3, 9, 82].");
        await(
                "the data",
                () -> String.valueOf(find("data", JComponent.class)
                                .getAccessibleContext()
                                .getAccessibleDescription())
                        .startsWith("a: 27 (changed) at lo and mid, 38 (changed) at hi and i, 43 at j"));
        assertThat(stackRows())
                .contains("Call 1: sort(a, lo=0, hi=5), resumes at line 6; mid = 2")
                .last()
                .asString()
                .startsWith("merge, running; a = [27, 38")
                .contains("; i = 1; j = 2");
    }

    @Test
    void theWorkingGrowsWithTheRunAndCanBePredicted() {
        openSample("working");
        press("shift W");
        goTo(6);
        assertThat(row("dryRun", 0)).isEqualTo("1,weigh(6) = weigh(4) * 3 - 6,6 <= 1 is false");
        assertThat(row("dryRun", -1)).isEqualTo("3,    weigh(2) = 5 * 3 - 2 = 13,");
        assertThat(stackRows()).contains("Call 1: weigh(k=6), resumes at line 4, owes ▢ * 3 - 6");
        press("P");
        awaitFocusOn("answer0");
        assertThat(stackRows()).noneMatch(row -> row.contains("owes"));
        enter("answer0", "39 - 4");
        awaitText("predictFeedback", "Right.");
    }

    @Test
    void aSortStartsWithItsArrayInView() {
        openExample(Example.MERGE_SORT);
        await(
                "the array",
                () -> "a: 38 at lo, 27, 43, 3, 9 at hi."
                        .equals(find("data", JComponent.class)
                                .getAccessibleContext()
                                .getAccessibleDescription()));
        assertThat(ask(this::step)).isZero();
    }
}
