package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.ColourRole;
import hanoi.lesson.Lesson;
import hanoi.ui.look.Look;
import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

class PanesTest extends WindowTest {
    @Test
    void everyPaneShowsTheSameStep() {
        goTo(24);
        assertThat(text("sentence")).isEqualTo("Call 10 makes move 5: disk 1 from B to A.");
        assertThat(Stream.of("stepCount", "moveCount", "callCount", "depthCount")
                        .map(this::text))
                .containsExactly("Step 24 of 37", "Moves 5 of 7", "Calls 11", "Depth 3");
        assertThat(description("pegs")).endsWith("A: 1. B: 2. C: 3. from is B. to is A. via is C.");
        assertThat(stackRows())
                .containsExactly(
                        "main, resumes at line 51",
                        "Call 1: hanoi(d=3, from=A, to=C, via=B), resumes at line 28",
                        "Call 9: hanoi(d=2, from=B, to=C, via=A), resumes at line 25",
                        "Call 10: hanoi(d=1, from=B, to=A, via=C), running");
        assertThat(row("dryRun", -1)).isEqualTo("24,move,10,9,3,1,B,A,C,5,Move disk 1 from B to A");
        assertThat(row("output", -1)).isEqualTo("Move disk 1 from B to A");
        assertThat(row("variables", 3)).startsWith("from,char,").endsWith(",B");
        assertThat(description("source"))
                .startsWith("Line 26 is running. A frame waits at line 24. A frame waits at line 27.");
    }

    @Test
    void theSourceIsTheLessonWithItsMarksPainted() {
        goTo(24);
        JTextArea source = find("source", JTextArea.class);
        press("menu 2", "menu 3");
        assertThat(ask(() -> source.getText())).isEqualTo(Lesson.source());
        BufferedImage picture = picture(visualizer);
        IntFunction<Color> behind = line -> ask(() -> {
            int y = (int)
                    source.modelToView2D(source.getLineStartOffset(line - 1)).getCenterY();
            Point point = SwingUtilities.convertPoint(source, source.getWidth() - 2, y, visualizer);
            return new Color(picture.getRGB(point.x, point.y));
        });
        assertThat(IntStream.of(24, 25, 26, 27).mapToObj(behind))
                .isEqualTo(Stream.of(ColourRole.WAITING, ColourRole.SURFACE, ColourRole.RUNNING, ColourRole.WAITING)
                        .map(Look::colour)
                        .toList());
    }

    @Test
    void aJumpPaintsThePegsAndStackThatSteppingPaints() {
        goTo(18);
        press("RIGHT", "RIGHT");
        List<int[]> stepped = pegsAndStack();
        press("END");
        goTo(20);
        assertThat(pegsAndStack()).containsExactlyElementsOf(stepped);
        goTo(22);
        press("LEFT", "LEFT");
        assertThat(pegsAndStack()).containsExactlyElementsOf(stepped);
    }

    private List<int[]> pegsAndStack() {
        awaitStep(20);
        return Stream.of(
                        find("pegs", JComponent.class),
                        find("stack", JComponent.class).getParent())
                .map(pane -> pixels(picture(pane)))
                .toList();
    }

    @Test
    void aFinishedCallOpensByItsHandleAndAClickGoesToANode() {
        goTo(24);
        JTree tree = find("stack", JTree.class);
        Rectangle first = ask(() -> tree.getRowBounds(1));
        robot.click(tree, new Point(first.x - 9, first.y + first.height / 2));
        assertThat(stackRows())
                .containsSequence(
                        "Call 2: hanoi(d=2, from=A, to=B, via=C), finished", "Printed: Move disk 3 from A to C");
        press("RIGHT");
        awaitStep(25);
        Rectangle printed = ask(() -> tree.getRowBounds(3));
        robot.click(tree, new Point(printed.x + 60, printed.y + printed.height / 2));
        awaitStep(19);
    }

    @Test
    void aClickOnARowOrALineGoesThere() {
        press("END");
        window.toggleButton("tab OUTPUT").click();
        window.table("output").cell(TableCell.row(4).column(0)).click();
        awaitStep(19);
        window.toggleButton("tab DRY_RUN").click();
        window.table("dryRun").cell(TableCell.row(13).column(1)).click();
        awaitStep(14);
        assertThat(rowCount("dryRun")).isEqualTo(14);
    }

    @Test
    void theDryRunSwitchesBetweenStepsAndCallsAndShowsAllRows() {
        goTo(6);
        chooseUnder("dryRunKind", "allRowsItem");
        assertThat(rowCount("dryRun")).isEqualTo(37);
        chooseUnder("dryRunKind", "byCallItem");
        window.button("dryRunKind").requireText("By call");
        assertThat(rowCount("dryRun")).isEqualTo(15);
        window.table("dryRun").cell(TableCell.row(8).column(1)).click();
        awaitStep(20);
        press("shift A");
        assertThat(row("dryRun", -1)).isEqualTo("9,1,2,2,B,C,A,no,4,");
        chooseUnder("dryRunKind", "byStepItem");
        assertThat(rowCount("dryRun")).isEqualTo(20);
    }

    @Test
    void aSelectionCopiesAsATable() throws Exception {
        enter("leftName", "=1+1");
        goTo(6);
        JTable table = find("dryRun", JTable.class);
        robot.pressMouse(table, ask(() -> table.getCellRect(4, 1, true).getLocation()));
        robot.moveMouse(table, ask(() -> table.getCellRect(5, 2, true).getLocation()));
        robot.releaseMouseButtons();
        press("menu C");
        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        assertThat(clipboard
                        .getData(DataFlavor.stringFlavor)
                        .toString()
                        .replace('\t', '|')
                        .lines())
                .containsExactly(
                        "step|event|call|caller|depth|d|from|to|via|moves|output",
                        "5|return|4|3|4|0|'=1+1|B|C|0|",
                        "6|move|3|2|3|1|'=1+1|C|B|1|Move disk 1 from =1+1 to C");
        assertThat(clipboard.getData(DataFlavor.allHtmlFlavor).toString()).contains("<table", "<td>return</td>");
        press("menu A", "menu C");
        assertThat(clipboard.getData(DataFlavor.stringFlavor).toString()).hasLineCount(7);
    }

    @Test
    void copyTakesTheTableThatIsInView() throws Exception {
        window.toggleButton("tab VARIABLES").click();
        press("menu A", "menu C");
        assertThat(Toolkit.getDefaultToolkit()
                        .getSystemClipboard()
                        .getData(DataFlavor.stringFlavor)
                        .toString())
                .startsWith("Variable\tData type")
                .hasLineCount(14);
    }

    @Test
    void theOutputEndsInTheTotalsAndTheDoubling() {
        enter("disks", "2");
        press("END");
        assertThat(List.of(row("output", -2), row("output", -1)))
                .containsExactly("Total number of moves = 3", "2^n - 1 = 3");
        assertThat(text("outputNote")).endsWith("1, 2, 4, so 3");
        press("LEFT");
        assertThat(row("output", -1)).startsWith("Move");
        assertThat(text("outputNote")).isEmpty();
    }

    @Test
    void sixtyFourDisksKeepTheRunningCallAndRowInView() {
        enter("disks", "64");
        goTo("46116860184273879100");
        JTree tree = find("stack", JTree.class);
        JTable table = find("dryRun", JTable.class);
        assertThat(ask(() -> tree.getVisibleRect()
                        .contains(tree.getRowBounds(tree.getLeadSelectionRow()).getLocation())))
                .isTrue();
        assertThat(ask(() -> table.getVisibleRect().contains(table.getCellRect(table.getSelectedRow(), 0, true))))
                .isTrue();
        assertThat(ask(table::getVisibleRect).width)
                .as("all columns are in view")
                .isEqualTo(table.getWidth());
        window.table("dryRun")
                .cell(TableCell.row(rowCount("dryRun") - 3).column(1))
                .click();
        awaitStep("46116860184273879098");
    }

    @Test
    void scrollingToTheEndOfALongTableBringsMoreRows() {
        enter("disks", "64");
        press("shift A");
        assertThat(row("dryRun", -1)).startsWith("25000,");
        JScrollBar bar = ((JScrollPane) find("dryRun", JTable.class).getParent().getParent()).getVerticalScrollBar();
        GuiActionRunner.execute(() -> bar.setValue(bar.getMaximum()));
        assertThat(row("dryRun", -1)).startsWith("37500,");
        GuiActionRunner.execute(() -> bar.setValue(0));
        assertThat(row("dryRun", 0)).startsWith("1,");
    }

    @Test
    void theFiveMainPanesAreWholeOnASmallLaptop() {
        goTo(31);
        for (String name : List.of("pegs", "stack", "dryRun", "source", "tree")) {
            JComponent pane = find(name, JComponent.class);
            assertThat(ask(pane::isShowing)).as(name).isTrue();
            assertThat(ask(pane::getVisibleRect).width).as(name).isEqualTo(pane.getWidth());
            assertThat(ask(pane::getVisibleRect).height).as(name).isGreaterThan(170);
        }
        JTextArea source = find("source", JTextArea.class);
        press("HOME");
        assertThat(ask(() -> source.getText(
                        source.viewToModel2D(source.getVisibleRect().getLocation()), 500)))
                .as("the recursion, not the Scanner")
                .contains("void hanoi(int d, char from, char to, char via) {", "hanoi(d - 1, via, to, from);");
        assertThat(row("dryRun", 0)).startsWith("1,enter");
    }

    @Test
    void aLineThatIsBrokenInANarrowPaneHasOneNumberAndIsCopiedWhole() throws Exception {
        goTo(6);
        JTextArea source = find("source", JTextArea.class);
        int row = ask(() -> source.getLineOfOffset(source.getText().indexOf("println(\"Move disk")));
        BufferedImage picture = picture(source);
        List<Boolean> numbered = new ArrayList<>();
        for (int next : List.of(row, row + 1, row + 2)) {
            Rectangle start = ask(
                    () -> source.modelToView2D(source.getLineStartOffset(next)).getBounds());
            numbered.add(IntStream.of(pixels(picture.getSubimage(4, start.y + 2, start.x - 20, start.height - 4)))
                            .distinct()
                            .count()
                    > 1);
        }
        assertThat(numbered).containsExactly(true, false, true);
        GuiActionRunner.execute(() -> {
            source.selectAll();
            source.copy();
        });
        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo(Lesson.source());
    }

    @Test
    void aKeyThatChangesASettingSaysSo() {
        press("F");
        awaitText("toast", "Speed: 4 steps/s   (key F)");
        press("B");
        awaitText("toast", "Show Base Cases: off   (key B)");
        press("RIGHT");
        assertThat(text("toast")).startsWith("Show Base Cases");
    }

    @Test
    void everyMenuItemThatAMessageNamesIsThere() throws IOException {
        List<String> items = ask(() -> all(visualizer.getRootPane().getJMenuBar(), JMenu.class)
                .flatMap(menu -> Stream.of(menu.getMenuComponents())
                        .flatMap(item -> item instanceof JMenuItem entry
                                ? Stream.of(
                                        menu.getText() + " > " + entry.getText().replace("…", ""))
                                : Stream.empty()))
                .toList());
        List<String> named = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Pattern.compile("(?m)^[^*\n]*\\b((File|Edit|Run|View) > [A-Z][a-z][^\"]*)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(found -> named.add(found.group(1)));
            }
        }
        assertThat(named).isNotEmpty().allMatch(text -> items.stream().anyMatch(text::startsWith));
    }
}
