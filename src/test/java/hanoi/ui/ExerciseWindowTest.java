package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.subject.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import javax.swing.MenuSelectionManager;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;

class ExerciseWindowTest extends WindowTest {
    private FrameFixture marksOf(Path answers) {
        FrameFixture marks = open(answers);
        awaitSummary(marks, "1 of 4 solved");
        return marks;
    }

    private void awaitSummary(FrameFixture marks, String start) {
        await(start, () -> marks.label("marksSummary").target().getText().startsWith(start));
    }

    private FrameFixture open(Path answers) {
        choose("markClassItem");
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(answers.toString());
        chooser.approve();
        return WindowFinder.findFrame("marksWindow").using(robot);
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

        FrameFixture marks = marksOf(answers);
        marks.button("marksExercise").click();
        await("the tasks", () -> MenuSelectionManager.defaultManager().getSelectedPath().length > 0);
        press("ESCAPE");
        await("no menu", () -> MenuSelectionManager.defaultManager().getSelectedPath().length == 0);
        marks.requireVisible();
        assertThat(marks.table("marks").contents()[0]).startsWith("Di", "unreadable", "", "yes");
        assertThat(marks.label("marksMessage").text()).contains("\"unreadable\" is not a fail");
        assertThat(marks.label("marksPassedOver").text()).contains("fit the example Factorial");
        JTextArea glance = robot.finder().findByName(marks.target(), "marksGlance", JTextArea.class, false);
        String groups = ask(glance::getText);
        assertThat(groups)
                .startsWith("2 students: In factorial: The result of the smaller call is used in the wrong way.");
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
        awaitText("sentence", "Call 3 is finished and returns 3");
    }

    @Test
    void aClassThatFitsNoExampleAsksForItsModelAndOneKeyDecidesForAll() {
        Path answers = home.resolve("class");
        String down =
                "class A {\n static void list(int n) {\n  if (n == 0) return;\n  System.out.println(n);\n  list(n - 1);\n }\n}";
        String up = down.replace("System.out.println(n);\n  list(n - 1);", "list(n - 1);\n  System.out.println(n);");
        Programs.write(answers, "Ann.java", up);
        Programs.write(answers, "Bo.java", up);
        Programs.write(answers, "Cy.java", down.replace("return;", "return"));
        Programs.write(answers, "Di.java", down.replace("n - 1", "n / 0"));
        Path model = Programs.write(home, "Model.java", down + "\n//CALL 3");

        FrameFixture marks = open(answers);
        await(
                "the question",
                () -> marks.label("marksMessage").target().getText().contains("Choose your model solution"));
        assertThat(marks.table("marks").rowCount()).isZero();
        marks.button("chooseModel").click();
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(model.toString());
        chooser.approve();
        awaitSummary(marks, "1 of 4 solved. Check 3 rows");

        marks.table("marks").focus();
        press("N");
        assertThat(marks.label("marksQuestion").text()).contains("list(3) prints \"1\"", "all 2 answers");
        assertThat(marks.table("marksCases").contents()[0]).containsExactly("list(3)", "3 / 2 / 1", "1 / 2 / 3", "?");
        assertThat(marks.textBox("marksSource").text()).contains("static void list");
        press("R", "U", "A", "N", "K");
        await(
                "nothing left to check",
                () -> marks.label("marksSummary").target().getText().equals("3 of 4 solved"));
        marks.table("marks").selectRows(3);
        assertThat(ask(marks.textBox("marksSource").target().getAccessibleContext()::getAccessibleName))
                .contains("line 5 suspected");

        JLabel remarks = robot.finder().findByName(marks.target(), "marksPassedOver", JLabel.class, false);
        marks.textBox("marksWeight cases").setText("0");
        marks.button("markAgain").click();
        await("the new score", () -> remarks.getText().contains("1 decision"));
        assertThat(List.of(marks.table("marks").contents()))
                .map(row -> row[1] + " " + row[2])
                .containsExactly("correct 10", "correct 10", "correct 9", "crashed 10");
    }

    @Test
    void writeItMarksWhatIsTypedAndACaseOpensItsRun() {
        writeIt(Example.FACTORIAL);
        JTextArea editor = find("editor", JTextArea.class);
        String blank = ask(editor::getText);
        assertThat(blank).contains("factorial(int n)").doesNotContain("n - 1");
        GuiActionRunner.execute(
                () -> editor.setText(
                        "//TASK Multiply.\n//CALL 4 => 24\n//CALL 2 => 2\nstatic int factorial(int n) { return n <= 1 ? 1 : n + factorial(n - 1); }"));
        awaitCases("factorial(4) returns 10, but it should be 24");
        GuiActionRunner.execute(() -> find("case factorial(4)", JButton.class).doClick());
        awaitText("report", "factorial(4) returns 10");
        for (String hint : List.of("Hint 1 of 3", "Hint 2 of 3", "Look at line 4", "n * factorial(n - 1)")) {
            window.button("hint").click();
            awaitText("hintText", hint);
            await("the run", () -> !visualizer.isWorking());
        }
        window.button("tryFix").click();
        awaitCases("cases are right");
    }

    @Test
    void onAProjectorTheCasesLeaveRoomForTheCode() {

        press("menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS");
        writeIt(Example.MERGE_SORT);
        awaitCases("It is tested as you type");
        GuiActionRunner.execute(() -> find("editor", JTextArea.class).replaceSelection("// not done"));
        awaitCases("no case counts");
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
        writeIt(Example.FACTORIAL);
        JTextArea editor = find("editor", JTextArea.class);
        String answer =
                "// Write it here.\n//TASK Multiply.\n//CALL 4 => 24\n//CALL 1 => 1\nstatic int factorial(int n) { return n <= 1 ? 1 : n * factorial(n - 1); }\n";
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

    @Test
    void theMarksAreSavedInANewFolderBesideTheClass() {
        Path answers = home.resolve("class");
        Programs.write(answers, "Ann.java", Programs.rightSolver());
        FrameFixture marks = open(answers);
        awaitSummary(marks, "1 of 1 solved");

        marks.button("saveMarks").click();
        JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot).approve();

        awaitSummary(marks, "Saved in");
        assertThat(home.resolve("class-marks/marks.csv")).content().contains("Ann");
    }
}
