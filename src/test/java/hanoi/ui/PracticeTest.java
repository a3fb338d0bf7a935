package hanoi.ui;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.puzzle.Rule;
import hanoi.ui.pane.TreeView;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.JTextField;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.WindowFinder;
import org.junit.jupiter.api.Test;

class PracticeTest extends WindowTest {
    private void answer(String words) {
        String[] parts = words.split(" ", -1);
        for (int i = 0; i < parts.length; i++) {
            window.textBox("answer" + i).setText(parts[i]);
        }
        press("ENTER");
    }

    @Test
    void predictHidesEachAnswerUntilItIsGivenAndEndsWithAScore() {
        enter("disks", "1");
        press("shift A", "3", "P");
        awaitFocusOn("answer0");
        assertThat(text("question")).startsWith("Call 1, hanoi(1, A, C, B), has just begun.");
        window.button("forward").requireDisabled();
        enter("goToStep", "7");
        assertThat(ask(this::step)).isEqualTo(ONE);
        assertThat(rowCount("dryRun")).isEqualTo(1);
        assertThat(panesInView()).contains("source");
        assertThat(ask(find("tree", TreeView.class)::layoutNow).nodes()).hasSize(1);
        awaitFocusOn("answer0");
        window.textBox("answer0").requireEmpty();

        answer("0 A C B");
        assertThat(text("predictFeedback")).contains("You exchanged to and via.");
        assertThat(ask(this::step)).isEqualTo(ONE);
        answer("0 a b c");
        assertThat(text("predictFeedback")).isEqualTo("Right. Call 1 makes call 2, hanoi(0, A, B, C).");
        press("ENTER");

        assertThat(text("question")).contains("Which call resumes");
        assertThat(String.join(" ", stackRows())
                        + description("visualizer")
                        + description("source")
                        + row("dryRun", -1))
                .doesNotContain("25", "24", "to call 1", "can now", "return,2,1", "Call 1:");
        assertThat(ask(find("tree", TreeView.class)::layoutNow).nodes())
                .noneMatch(node -> node.label().number().equals("1"));
        assertThat(description("pegs")).doesNotContain("from is");
        answer("main 51");
        assertThat(text("predictFeedback")).contains("end several calls");
        press("F2");
        assertThat(text("predictFeedback")).isEqualTo("Call 1, hanoi(1, A, C, B), resumes at line 25.");
        press("F2");

        for (String right : List.of("1 A C", "0 B C A", "1 28")) {
            awaitFocusOn("answer0");
            answer(right);
            assertThat(text("predictFeedback")).startsWith("Right.");
            press("ENTER");
        }
        assertThat(text("question")).isEqualTo("That was the last question: 3 of 5 right at the first try.");
        press("ESCAPE", "HOME", "RIGHT");
        assertThat(rowCount("dryRun")).isEqualTo(7);
        assertThat(stackRows()).first().isEqualTo("main, resumes at line 51");
    }

    @Test
    void theExamplesOpenFromAnAnswerBox() {
        press("P");
        awaitFocusOn("answer0");
        press("menu shift O");
        WindowFinder.findDialog("gallery").using(robot).requireVisible();
    }

    @Test
    void theKeyThatStartsPredictIsNotTypedIntoItsAnswerHoweverLateItsCharacterComes() {
        EventQueue queue = Toolkit.getDefaultToolkit().getSystemEventQueue();
        queue.postEvent(new KeyEvent(
                visualizer,
                KeyEvent.KEY_PRESSED,
                System.currentTimeMillis(),
                0,
                KeyEvent.VK_P,
                KeyEvent.CHAR_UNDEFINED));
        awaitFocusOn("answer0");
        JTextField answer = find("answer0", JTextField.class);
        "p2"
                .chars()
                .forEach(typed -> queue.postEvent(new KeyEvent(
                        answer, KeyEvent.KEY_TYPED, System.currentTimeMillis(), 0, KeyEvent.VK_UNDEFINED, (char)
                                typed)));
        await("the typed digit", () -> answer.getText().endsWith("2"));
        window.textBox("answer0").requireText("2");
    }

    private void fillIn(int row, String cells) {
        JTable table = find("drill", JTable.class);
        String[] parts = cells.split(",", -1);
        GuiActionRunner.execute(() ->
                IntStream.range(0, parts.length).forEach(column -> table.setValueAt(parts[column], row, column + 1)));
    }

    @Test
    void theDryRunIsTypedMarkedReplayedAndTriedAgain() {
        enter("disks", "1");
        press("D");
        awaitFocusOn("drill");
        assertThat(row("drill", 0)).isEqualTo("1,enter,1,0,1,1,A,C,B,0,,given");
        assertThat(row("drill", 1)).isEqualTo("2,,,,,,,,,,,");
        for (String cell : List.of("enter", "2", "1", "2", "0", "a", "b", "c", "0")) {
            robot.enterText(cell);
            press("TAB");
        }
        press("ENTER");
        assertThat(row("drill", 1)).isEqualTo("2,enter,2,1,2,0,a,b,c,0,,right");
        assertThat(ask(this::step)).isEqualTo(ONE);

        press("ESCAPE");
        awaitFocusOn("visualizer");
        press("D");
        awaitFocusOn("drill");
        assertThat(row("drill", 1)).isEqualTo("2,enter,2,1,2,0,a,b,c,0,,right");

        fillIn(2, " RETURN ,2,1,2,0,A,B,C,0,");
        fillIn(3, "move,1,0,1,0,A,C,B,1,move disk 1   from a to c");
        window.button("finishDrill").click();
        awaitText("drillSummary", "rows right");
        assertThat(text("drillSummary"))
                .startsWith(
                        "2 of 6 rows right. The first mistake is in step 4, which is shown now: \"d\" should be 1.");
        assertThat(Stream.of(3, 4).map(index -> row("drill", index).replaceAll(".*,", "")))
                .containsExactly("wrong", "empty");
        awaitStep(4);

        fillIn(3, "move,1,0,1,1");
        fillIn(4, "enter,3,1,2,0,B,C,A,1,");
        fillIn(5, "return,3,1,2,0,B,C,A,1,");
        fillIn(6, "return,1,0,1,1,A,C,B,1,");
        window.button("finishDrill").click();
        assertThat(text("drillSummary")).isEqualTo("6 of 6 rows right. Well done.");

        window.button("drillAgain").click();
        awaitText("drillSummary", "Tab goes");
        assertThat(row("drill", 0)).startsWith("1,enter,1,0,1,1,").doesNotContain("A,C,B");
        assertThat(row("drill", 1)).isEqualTo("2,,,,,,,,,,,");
        press("ESCAPE");
        assertThat(panesInView()).containsExactly("pegs", "stack", "dryRun", "source", "tree");
    }

    private Point over(int peg) {
        JComponent pegs = find("playPegs", JComponent.class);
        return new Point(pegs.getWidth() * (2 * peg + 1) / 6, pegs.getHeight() / 2);
    }

    @Test
    void thePuzzleIsPlayedByKeysClicksAndDragsWithItsRulesAndHints() {
        enter("disks", "2");
        press("Y", "2");
        assertThat(text("playFeedback")).isEqualTo(Rule.EMPTY_PEG.text());
        press("1", "3", "1", "3");
        assertThat(text("playFeedback")).endsWith(Rule.NEVER_ON_SMALLER.text());
        assertThat(text("tally"))
                .isEqualTo("1 move made. The fewest possible is 3, and 3 more can finish it from here.");
        press("shift T");
        assertThat(text("playFeedback"))
                .isEqualTo("Move disk 1 from C to B. Disk 2 must go to C, so disk 1 must first be on B.");
        press("menu Z");
        assertThat(description("playPegs")).isEqualTo("A: 2 1. B: empty. C: empty");
        press("menu Y");
        JComponent pegs = find("playPegs", JComponent.class);
        robot.click(pegs, over(2));
        robot.click(pegs, over(1));
        robot.pressMouse(pegs, over(0));
        robot.moveMouse(pegs, over(1));
        robot.moveMouse(pegs, over(2));
        robot.releaseMouse(org.assertj.swing.core.MouseButton.LEFT_BUTTON);
        awaitText("tally", "3 moves made");
        press("LEFT", "SPACE", "RIGHT", "SPACE");
        assertThat(text("tally")).isEqualTo("Solved in 4 moves. The fewest possible is 3.");
        window.button("bestMove").requireDisabled();
    }

    @Test
    void aScrambledStartIsFinishedInTheFewestMovesAndTooManyDisksAreRefused() {
        press("Y", "shift R");
        assertThat(description("playPegs")).doesNotContain("C: 3");
        window.button("finishIt").click();
        awaitText("tally", ", the fewest possible. Hanoi made");
        assertThat(description("playPegs")).endsWith("C: 3 2 1");
        await("the timer to rest", () -> !visualizer.isBusy());
        enter("disks", "13");
        awaitText("notice", "at most 12 disks");
        assertThat(panesInView()).contains("stack");
    }
}
