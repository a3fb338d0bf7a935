package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.grading.Rubric;
import hanoi.marking.ClassMarking;
import hanoi.marking.MarkingTask;
import hanoi.marking.ReviewFolder;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;

class ExerciseWindowTest extends WindowTest {
    private FrameFixture marksOf(Path answers) {
        choose("markClassItem");
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(answers.toString());
        chooser.approve();
        FrameFixture marks = WindowFinder.findFrame("marksWindow").using(robot);
        await("the marks", () -> marks.label("marksSummary").target().getText().startsWith("1 of 4 solved"));
        return marks;
    }

    @Test
    void theTeachersWorkIsThereNextTimeAndARowOpensAtItsWrongCall() throws IOException {
        Path answers = home.resolve("class");
        String right =
                "class A {\n static int factorial(int n) {\n  if (n <= 1) return 1;\n  return n * factorial(n - 1);\n }\n}";
        Programs.write(answers, "Ann.java", right);
        Programs.write(answers, "Bo.java", right.replace("n *", "n +"));
        Programs.write(answers, "Cy.java", right.replace("n *", "n +"));
        Programs.write(answers, "Di.txt", "I could not do it.");
        try (ClassMarking marking = new ClassMarking(
                answers,
                new MarkingTask("example:factorial", Rubric.CASES, RunOptions.DEFAULT),
                new ReviewFolder(settings.reviewsFolder()),
                List.of())) {
            marking.saveTask(Map.of("exercise", "example:factorial"));
        }
        FrameFixture marks = marksOf(answers);
        assertThat(marks.table("marks").contents()[0]).startsWith("Di", "unreadable", "", "yes");
        assertThat(marks.label("marksMessage").text()).contains("\"unreadable\" is not a fail");
        JTextArea glance = robot.finder().findByName(marks.target(), "marksGlance", JTextArea.class, false);
        String groups = ask(glance::getText);
        assertThat(groups).startsWith("2 students: factorial(2) gives 3, not 2.");
        marks.table("marks").selectRows(2);
        marks.textBox("marksScore").setText("8.5");
        marks.textBox("marksComment").setText("Nearly");
        GuiActionRunner.execute(marks.target()::dispose);
        await("the window to close", () -> !marks.target().isDisplayable());

        FrameFixture again = marksOf(answers);
        assertThat(again.table("marks").contents()[2])
                .startsWith("Bo", "wrong", "8.5")
                .endsWith("Nearly");
        assertThat(again.label("marksPassedOver").text()).contains("Your saved review was used: 1 score, 1 comment.");
        again.table("marks").selectRows(2);
        again.button("openMarked").click();
        awaitText("sentence", "Call 1 is finished and returns 3");
    }

    @Test
    void writeItMarksWhatIsTypedAndACaseOpensItsRun() {
        openExample(Example.FACTORIAL);
        choose("writeIt");
        awaitFocusOn("editor");
        JTextArea editor = find("editor", JTextArea.class);
        String blank = ask(editor::getText);
        assertThat(blank).contains("factorial(int n)").doesNotContain("n - 1");
        GuiActionRunner.execute(() ->
                editor.setText("//CALL 4\nstatic int factorial(int n) { return n <= 1 ? 1 : n + factorial(n - 1); }"));
        awaitCases("factorial(2) returns 3, but it should be 2");
        GuiActionRunner.execute(() -> find("case factorial(2)", JButton.class).doClick());
        awaitText("report", "factorial(2) returns 3");
        GuiActionRunner.execute(() -> editor.setText(editor.getText().replace("n +", "n *")));
        awaitCases("cases are right");
    }

    @Test
    void onAProjectorTheCasesLeaveRoomForTheCode() {
        openExample(Example.MERGE_SORT);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS");
        choose("writeIt");
        awaitCases("It is tested as you type");
        GuiActionRunner.execute(() -> find("editor", JTextArea.class).append("// not done"));
        awaitCases("It passes");
        robot.waitForIdle();
        JTextArea editor = find("editor", JTextArea.class);
        int linesInView = ask(() -> editor.getVisibleRect().height
                / editor.getFontMetrics(editor.getFont()).getHeight());
        assertThat(linesInView).isGreaterThanOrEqualTo(5);
        assertThat(ask(find("case sort({2, 1}, 0, 1)", JButton.class)::isShowing))
                .isTrue();
    }

    @Test
    void aSavedAnswerThatKeepsTheStartingCommentIsStillMarked() {
        openExample(Example.FACTORIAL);
        choose("writeIt");
        awaitFocusOn("editor");
        JTextArea editor = find("editor", JTextArea.class);
        String answer =
                "// Write it here.\nstatic int factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }\n";
        GuiActionRunner.execute(() -> editor.setText(answer));
        awaitCases("cases are right");
        press("menu S");
        Path file = home.resolve("Mine.java");
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
        await("the file", () -> Files.exists(file));
        GuiActionRunner.execute(() -> editor.setText(answer.replace("n *", "n +")));
        awaitCases("but it should be");
        GuiActionRunner.execute(() -> editor.setText(answer));
        awaitCases("cases are right");
    }

    private void awaitCases(String summary) {
        await(
                summary,
                () -> all(visualizer, JLabel.class)
                        .anyMatch(label -> "casesSummary".equals(label.getName())
                                && label.getText().contains(summary)));
    }
}
