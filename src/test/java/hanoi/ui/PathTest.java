package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.exercise.TaskFile;
import hanoi.grading.selfcheck.ExampleTask;
import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.progress.Progress;
import hanoi.subject.Example;
import java.awt.Component;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class PathTest extends WindowTest {
    private void awaitWords(String part) {
        await(
                part,
                () -> all(visualizer, JLabel.class)
                        .anyMatch(label -> label.isShowing() && label.getText().contains(part)));
        await("the run", () -> !visualizer.isWorking());
    }

    private void replaceInTheEditor(String old, String text) {
        JTextArea editor = find("editor", JTextArea.class);
        GuiActionRunner.execute(() -> editor.setText(editor.getText().replace(old, text)));
    }

    private Progress stored() {
        return new Progress(settings.progressFile(), complaints::add);
    }

    @Test
    void eachStepEndsWithTheNextAndItsTickIsStoredAtOnce() {
        press("F4");
        awaitWords("Factorial: press Play");
        press("END");
        awaitWords("earned the tick");
        window.button("pathAgain").click();
        awaitWords("Factorial: press Play");
        assertThat(window.textBox("programCall").text())
                .startsWith("factorial(")
                .isNotEqualTo("factorial(4)");
        window.button("path " + Activity.PREDICT).click();
        awaitWords("What are the arguments");
        for (String answer : List.of("3", "2", "1", "0", "1", "1", "2", "6", "24")) {
            awaitFocusOn("answer0");
            window.textBox("answer0").setText(answer);
            press("ENTER", "ENTER");
        }
        awaitWords("9 of 9 right. You have earned");
        window.button("pathNext").requireText("Next: Dry run").click();
        awaitWords("Fill in the working");
        window.button("pathNext").click();
        awaitWords("it should be 24");
        replaceInTheEditor("return 0;", "return 1;");
        awaitWords("earned the tick");
        assertThat(PathStep.allOf(Example.FACTORIAL))
                .filteredOn(stored()::isTicked)
                .extracting(PathStep::activity)
                .containsExactly(Activity.WATCH, Activity.PREDICT, Activity.MEND);
    }

    @Test
    void aTaskFileThatIsOpenedIsWriteItAndCountsForThePath() throws IOException {
        Path file = Files.writeString(home.resolve("Mine.java"), ExampleTask.toWrite(Example.POWER, 0));
        choose("open");
        JFileChooserFinder.findFileChooser()
                .using(robot)
                .selectFile(file.toFile())
                .approve();
        awaitWords("It is tested as you type");
        replaceInTheEditor("return 0; " + TaskFile.PLACE_TO_WRITE, "return n == 0 ? 1 : x * power(x, n - 1);");
        awaitWords("earned the tick");
        assertThat(stored().isTicked(new PathStep(Example.POWER, Activity.WRITE)))
                .isTrue();
    }

    @Test
    void theGalleryIsSearched() {
        window.button("title").click();
        DialogFixture gallery = WindowFinder.findDialog("gallery").using(robot);
        gallery.textBox("gallerySearch").setText("SORT pivot");
        assertThat(ask(() -> all(gallery.target(), JButton.class)
                        .filter(Component::isShowing)
                        .map(Component::getName)
                        .filter(name -> name != null && name.startsWith("example "))
                        .toList()))
                .containsExactly("example " + Example.QUICK_SORT);
    }

    @Test
    void theTourIsOfferedOnceAndCountsTheSteps() {
        GuiActionRunner.execute(visualizer::offerTheTourOnce);
        window.button("tourStart").click();
        for (int stop = 1; stop < 5; stop++) {
            awaitWords(stop + " of 6");
            window.button("tourNext").click();
        }
        awaitWords("15 + 15 + 7 = 37");
        awaitStep(37);
        press("ESCAPE");
        GuiActionRunner.execute(visualizer::offerTheTourOnce);
        assertThat(ask(() ->
                        all(visualizer, JLabel.class).map(Component::getName).toList()))
                .doesNotContain("tourWords");
    }
}
