package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.editing.DraftStore;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.JOptionPaneFinder;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;

class EditorTest extends WindowTest {
    private static final String TWICE =
            "//CALL 3\nint twice(int n) {\n  if (n == 0) return 1;\n  return 2 * twice(n - 1);\n}\n";

    private JTextArea editor() {
        return find("editor", JTextArea.class);
    }

    private String typed() {
        return ask(editor()::getText);
    }

    private void replace(String old, String with) {
        JTextArea editor = editor();
        GuiActionRunner.execute(() -> editor.replaceRange(
                with, editor.getText().indexOf(old), editor.getText().indexOf(old) + old.length()));
    }

    private void paste(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        choose("paste");
        awaitFocusOn("editor");
    }

    private void awaitRun() {
        await("the run", () -> !visualizer.isWorking());
    }

    private void chooseFile(Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    @Test
    void theEditorOpensAtTheMethodsHeaderAndALongLineScrollsIntoView() {
        goTo(9);
        press("E");
        awaitFocusOn("editor");
        JTextArea editor = editor();
        assertThat(ask(() -> editor.getText().substring(editor.getCaretPosition())))
                .startsWith("public void hanoi(");
        replace("// clear the way", "// " + "clear the way, ".repeat(12) + "END");
        GuiActionRunner.execute(() -> editor.setCaretPosition(editor.getText().indexOf("END")));
        robot.waitForIdle();
        assertThat(ask(() -> editor.getVisibleRect()
                        .contains(editor.modelToView2D(editor.getText().indexOf("END"))
                                .getBounds()
                                .getLocation())))
                .isTrue();
    }

    @Test
    void typingRunsAgainAtTheSamePlaceAndLettersAreNoCommands() {
        paste(TWICE);
        awaitText("report", "twice(3) returns 8");
        press("PAGE_DOWN", "PAGE_DOWN", "PAGE_DOWN", "PAGE_UP");
        awaitStep(2);
        press("P", "O", "SPACE", "Y", "2", "HOME");
        assertThat(typed().toLowerCase(Locale.ROOT)).startsWith("po y2//call 3\n");
        assertThat(ask(this::step)).isEqualTo(2);
        replace(typed().lines().findFirst().orElseThrow(), "//CALL 5");
        awaitText("report", "twice(5) returns 32");
        assertThat(ask(this::step)).isEqualTo(2);
        awaitFocusOn("editor");

        press("ESCAPE");
        awaitFocusOn("visualizer");
        press("RIGHT");
        awaitStep(3);
    }

    @Test
    void allErrorsAreUnderlinedWhileTheLastGoodRunStaysMarkedAsOld() {
        paste(TWICE);
        awaitText("report", "returns 8");
        replace("return 1;\n  return 2", "return one;\n  return two");
        awaitText("report", "Old run");
        assertThat(ask(() -> all(visualizer, JLabel.class)
                        .filter(label -> "problem".equals(label.getName()))
                        .map(JLabel::getText)
                        .toList()))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("Line 3: Java does not know one"),
                        second -> assertThat(second).startsWith("Line 4: Java does not know two"));
        String text = typed();
        assertThat(ask(editor().getHighlighter()::getHighlights))
                .extracting(each -> text.substring(each.getStartOffset(), each.getEndOffset()))
                .containsExactly("one", "two");
        assertThat(ask(() -> visualizer
                        .playback()
                        .snapshot()
                        .trace()
                        .call(BigInteger.ONE)
                        .result()))
                .isEqualTo("8");
        replace("one;\n  return two", "1;\n  return 3");
        awaitText("report", "returns 27");
    }

    @Test
    void anEndlessDraftIsDroppedByTheNextEdit() {
        paste(TWICE.replace("if (n == 0)", "while (n > 0) { }\n  if (n == 0)"));
        replace("while (n > 0) { }", "");
        awaitText("report", "returns 8");
        replace("return 1;", "while (n == 0) { }");
        awaitText("report", "endless");
        replace("while (n == 0) { }", "return 2;");
        awaitText("report", "returns 16");
    }

    @Test
    void aBareMethodGetsAFieldForEachParameterAndItsSignsCanBeMended() {
        paste("int count(String s, int i) {\n  return i ≥ s.length() ? 0 : 1 + count(s, i + 1);\n}");
        awaitText("report", "Fill in the call");
        enter("argument 0", "\"hello\"");
        awaitText("report", "count(\"hello\", 0) returns 5");
        enter("argument 1", "3");
        awaitText("report", "count(\"hello\", 3) returns 2");
        window.button("mend").click();
        await("the mended sign", () -> editor().getText().contains("i >= s"));
        choose("undoTyping");
        assertThat(typed()).contains("≥");
    }

    @Test
    void aChosenCallFollowsTheEditsToItsLine() {
        paste(TWICE.replace("3\n", "3\n//CALL 1\n"));
        awaitText("report", "twice(3)");
        chooseUnder("chooseCall", "call twice(1)");
        awaitText("report", "twice(1) returns 2");
        replace("CALL 1", "CALL 4");
        awaitText("report", "twice(4) returns 16");
    }

    @Test
    void theLessonIsEditedAsACopyWhichIsPutAsideAndComesBack() {
        press("E");
        awaitFocusOn("editor");
        replace("d == 0", "d == 1");
        awaitText("report", "Illegal");
        awaitRun();
        assertThat(ask(() -> visualizer.playback().snapshot().trace().calls())).isEqualTo(7);
        choose("solver");
        await(
                "the lesson",
                () -> visualizer.playback().snapshot().trace().calls().intValue() == 15);
        choose("draft 0");
        awaitFocusOn("editor");
        assertThat(typed()).contains("d == 1");
        awaitRun();
        window.cleanUp();
        robot = Robots.make();
        open();
        GuiActionRunner.execute(visualizer::restoreDraft);
        assertThat(typed()).contains("d == 1");
        awaitText("draftState", "Not saved");
    }

    @Test
    void aChangeOnDiskIsLoadedOnlyIfNoEditWouldBeLost() throws IOException {
        Path file = home.resolve("Twice.java");
        paste(TWICE);
        awaitRun();
        press("menu S");
        chooseFile(file);
        awaitText("draftState", "Saved");
        assertThat(file).hasContent(TWICE);
        assertThat(settings.recentFiles()).containsExactly(file);
        Files.writeString(file, TWICE.replace("CALL 3", "CALL 4"));
        awaitText("report", "twice(4)");
        replace("2 *", "10 *");
        Files.writeString(file, TWICE.replace("CALL 3", "CALL 5"));
        await(
                "the offer",
                () -> all(visualizer, JButton.class).anyMatch(button -> "loadFromDisk".equals(button.getName())));
        awaitText("report", "twice(4) returns 10000");
        choose("save");
        JOptionPaneFinder.findOptionPane().using(robot).noButton().click();
        assertThat(file).content().contains("CALL 5");
        awaitRun();
        window.button("loadFromDisk").click();
        awaitText("report", "twice(5) returns 32");
        choose("undoTyping");
        assertThat(typed()).contains("10 *");
    }

    @Test
    void findSelectsEachMatchInTurn() {
        paste(TWICE);
        press("menu F");
        awaitFocusOn("find");
        window.textBox("find").setText("return");
        awaitText("findCount", "2 found");
        press("ENTER", "ESCAPE");
        awaitFocusOn("editor");
        assertThat(ask(editor()::getSelectionStart)).isEqualTo(TWICE.lastIndexOf("return"));
    }

    private void awaitState(String state) {
        await(
                state,
                () -> all(visualizer, JLabel.class)
                        .anyMatch(label -> label.isShowing() && state.equals(label.getText())));
    }

    @Test
    void aFileWhoseFolderIsMovedIsNoLongerSavedAndItsTextIsKept() throws IOException {
        paste(TWICE);
        choose("saveAs");
        chooseFile(Files.createDirectory(home.resolve("stick")).resolve("Twice.java"));
        awaitState("Saved");
        Files.move(home.resolve("stick"), home.resolve("elsewhere"));
        awaitState("Not saved");
        choose("quit");
        await("the window to close", () -> !window.target().isDisplayable());
        await(
                "the copy",
                () -> new DraftStore(settings.draftsFolder(), message -> {})
                        .all().stream().anyMatch(kept -> kept.draft().text().equals(TWICE)));
    }

    @Test
    void quitAsksWhileTheOnlyCopyIsInMemory() throws IOException {
        Files.writeString(settings.draftsFolder().orElseThrow(), "a file, where the folder should be");
        paste(TWICE);
        choose("quit");
        JOptionPaneFinder.findOptionPane().using(robot).buttonWithText("Cancel").click();
        window.requireVisible();
        choose("quit");
        JOptionPaneFinder.findOptionPane()
                .using(robot)
                .buttonWithText("Save As…")
                .click();
        chooseFile(home.resolve("Twice.java"));
        await("the window to close", () -> !window.target().isDisplayable());
        assertThat(home.resolve("Twice.java")).hasContent(TWICE);
    }

    @Test
    void anExpectedResultLeadsToHintsAndToAFixThatUndoTakesBack() {
        String wrong = "//CALL 47\nint sum(int n) {\n    if (n == 0) return 1;\n    return n % 10 + sum(n / 10);\n}\n";
        paste(wrong);
        awaitText("report", "sum(47) returns 12");
        window.textBox("expected").click().setText("11");
        press("ENTER");
        awaitText("report", "but it should be 11");
        for (String hint : List.of(
                "is sum(0)",
                "A base case returns the wrong value",
                "One example is weak evidence",
                "The fix: At line 3")) {
            window.button("hint").click();
            awaitText("hintText", hint);
        }
        window.button("tryFix").click();
        awaitText("report", "The one case is right");
        assertThat(typed()).isEqualTo(wrong.replace("return 1", "return 0"));
        choose("undoTyping");
        assertThat(typed()).isEqualTo(wrong);
    }
}
