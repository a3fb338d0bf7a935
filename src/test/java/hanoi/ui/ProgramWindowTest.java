package hanoi.ui;

import static hanoi.Fixtures.big;
import static hanoi.Programs.BASE;
import static hanoi.Programs.FIRST;
import static hanoi.Programs.PRINT;
import static hanoi.Programs.SAMPLES;
import static hanoi.Programs.SECOND;
import static hanoi.Programs.asking;
import static hanoi.Programs.program;
import static hanoi.Programs.rightSolver;
import static hanoi.Programs.solver;
import static hanoi.Programs.write;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.draw.ColourRole;
import hanoi.draw.tree.TreeNode;
import hanoi.subject.Example;
import hanoi.ui.look.Look;
import hanoi.ui.pane.TreeView;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTree;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.Test;

class ProgramWindowTest extends WindowTest {
    private void open(String item, Path path) {
        choose(item);
        JFileChooserFinder.findFileChooser()
                .withTimeout(10_000)
                .using(robot)
                .selectFile(path.toAbsolutePath().toFile())
                .approve();
    }

    private void openSource(String source) {
        open("openItem", write(home, "Student.java", source));
    }

    @Test
    void aBugStopsAtItsMoveAndTheHintsComeOneAtATime() {
        open("openItem", SAMPLES.resolve("bug-swapped-first-call"));
        awaitText("report", "Illegal.");
        assertThat(text("report")).doesNotContain(text("sentence"));
        window.button("details").click();
        awaitText("assumptions", "Move 2, printed by call 2 at line 5");
        assertThat(ask(this::step)).isEqualTo(big(10));
        assertThat(description("source")).startsWith("Line 5 is refused.");
        assertThat(description("pegs")).endsWith("src is A. dst is C. tmp is B.");
        assertThat(ask(find("hintText", JLabel.class)::isShowing)).isFalse();
        for (String hint :
                List.of("Hint 1 of 3: Call 1,", "Hint 2 of 3: A recursive call", "Hint 3 of 3: Look at line 4.")) {
            assertThat(sourceName()).isEqualTo("Source");
            window.button("hint").click();
            awaitText("hintText", hint);
        }
        assertThat(sourceName()).contains("line 4 suspected");
        press("HOME");
        chooseUnder("speed", "speed 11");
        window.button("play").click();
        awaitStep(10);
        window.button("play").requireText("Play");
    }

    private String sourceName() {
        return ask(find("source", JComponent.class).getAccessibleContext()::getAccessibleName);
    }

    @Test
    void itAsksForInputAndRecordsAgainWithItWhenTheFileIsSaved() {
        openSource(asking(solver(BASE, FIRST, PRINT)));
        awaitText("report", "waits for input");
        awaitFocusOn("moreInput");
        enter("moreInput", "2");
        awaitText("report", "Unfinished");
        write(home, "Student.java", asking(rightSolver()));
        awaitText("report", "Optimal. The tower of 2 disks");
        enter("programInput", "4");
        awaitText("report", "4 disks");
        write(home, "Student.java", "class Student {\n  oops\n}");
        awaitText("report", "does not compile. At line 2");
        assertThat(panesInView()).containsExactly("source", "output");
        assertThat(sourceName()).contains("line 2 suspected");
    }

    @Test
    void aMethodWithoutAMainIsCalledFromAField() {
        openSource("class A { static int twice(int n) { return n == 0 ? 0 : 2 + twice(n - 1); } }");
        awaitText("report", "Fill in the call");
        awaitFocusOn("argument 0");
        window.textBox("argument 0").requireText("3");
        enter("argument 0", "2");
        awaitText("stepCount", "of 6");
        press("END");
        assertThat(row("output", -1)).isEqualTo("4");
    }

    @Test
    void anExampleWithoutMovesShowsItsResultsComingBackUpInPlaceOfThePegs() {
        openExample(Example.FACTORIAL);

        assertThat(panesInView()).containsExactly("stack", "dryRun", "source", "tree");
        goTo(10);
        assertThat(stackRows()).contains("Call 3: factorial(n=3), returning 6");
        assertThat(row("dryRun", -1)).isEqualTo("3,    factorial(3) = 3 * 2 = 6,");
        assertThat(ask(() -> find("tree", TreeView.class).layoutNow().nodes().stream()
                        .filter(TreeNode::returned)
                        .map(node -> node.label().result())
                        .toList()))
                .startsWith("6");
    }

    @Test
    void aRunawayRecursionAndALongLoopAreFoldedInEveryLayout() {
        open("openItem", SAMPLES.resolve("bug-no-base-case"));
        awaitText("report", "StackOverflowError");
        assertThat(stackRows()).last().asString().contains("n=-1");
        press("END");
        assertThat(stackRows()).hasSize(10).contains("… 19,992 frames repeat line 8 of tower");
        showEveryLayout();
        openSource(program(
                "static int f(int n) { return n == 0 ? 0 : f(n - 1); }", "for (int i = 0; i < 9000; i++) f(1);"));
        awaitText("stepCount", "of 36,000");
        press("1", "END");
        GuiActionRunner.execute(() -> find("stack", JTree.class).expandRow(0));
        assertThat(stackRows()).hasSizeLessThan(30).contains("… 8,976 earlier");
        showEveryLayout();
    }

    private void showEveryLayout() {
        for (String layout : List.of("2", "3", "4", "5")) {
            press(layout, "LEFT");
            assertThat(panesInView()).isNotEmpty();
            assertThat(IntStream.of(pixels(picture(visualizer))))
                    .contains(Look.colour(ColourRole.RUNNING).getRGB());
        }
    }

    @Test
    void anEndlessProgramCanBeCancelledWhileTheWindowStaysLive() {
        openSource(program("", "while (true) { }"));
        await(
                "the bar",
                () -> all(visualizer, JComponent.class)
                        .anyMatch(bar -> "busy".equals(bar.getName()) && bar.isShowing()));
        goTo(7);
        window.button("cancelWork").click();
        await("the child to go", () -> Programs.jvmsInUse().isEmpty());
        window.label("stepCount").requireText("Step 7 of 37");
    }

    @Test
    void aClassIsMarkedInATableThatSortsAndARowOpensAtItsFirstBadMove() {
        write(home, "class/Ada.java", rightSolver());
        write(home, "class/Bo.java", asking(solver(BASE, SECOND, PRINT, FIRST)));
        write(home, "class/<html>Cy.txt", "A -> B\nA -> C\nB -> C\n");
        open("markClassItem", home.resolve("class"));
        FrameFixture marks = WindowFinder.findFrame("marksWindow").using(robot);
        await(
                "the marks",
                () -> marks.label("marksSummary").target().getText().equals("2 of 3 solved. Check 1 row yourself."));
        JTableFixture table = marks.table("marks");
        // A window manager may still be placing a new window, and a click would miss it.
        await("the marks window to be active", marks.target()::isActive);
        table.tableHeader().clickColumn("verdict");
        await(
                "the sorted table",
                () -> table.target().getValueAt(0, 0).toString().equals("Bo"));
        assertThat(table.contents()[0]).startsWith("Bo", "illegal", "3", "", "yes", "yes", "no");
        marks.textBox("marksDisks").setText("3");
        marks.button("markAgain").click();
        await(
                "the marks for three disks",
                () -> marks.label("marksSummary").target().getText().equals("1 of 3 solved"));
        table.requireRowCount(3);
        assertThat(table.contents()[0]).startsWith("<html>Cy", "unfinished");
        table.selectRows(2);
        marks.button("openMarked").click();
        awaitText("report", "Illegal");
        window.button("title").requireText("Bo.java");
        assertThat(text("sentence")).startsWith("Move 2, disk 2 from B to C, is refused.");
        window.button("backToMarks").requireVisible();
        GuiActionRunner.execute(marks.target()::dispose);
        await("the way back to go", () -> !find("backToMarks", JButton.class).isVisible());
    }
}
