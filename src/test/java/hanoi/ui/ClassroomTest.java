package hanoi.ui;

import static hanoi.Fixtures.big;
import static org.assertj.core.api.Assertions.assertThat;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.draw.ColourRole;
import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.draw.tree.TreeLabel;
import hanoi.draw.tree.TreeNode;
import hanoi.playback.Jump;
import hanoi.subject.Example;
import hanoi.table.Column;
import hanoi.ui.layout.Layout;
import hanoi.ui.look.Look;
import hanoi.ui.pane.PegsView;
import hanoi.ui.pane.TreeView;
import hanoi.ui.table.LongTable;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JSplitPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;

class ClassroomTest extends WindowTest {
    private int fontSizeOf(String name) {
        return ask(find(name, JComponent.class)::getFont).getSize();
    }

    @Test
    void oneZoomChangesEveryPaneWithinItsLimits() {
        goTo(24);
        press("menu EQUALS", "menu ADD", "menu shift EQUALS", "menu EQUALS", "menu EQUALS");
        assertThat(ask(Look::zoom)).isEqualTo(new Zoom(200));
        assertThat(Stream.of("dryRun", "output", "variables", "growth", "stepCount", "play")
                        .map(this::fontSizeOf))
                .containsOnly(26);
        await("the stack to grow", () -> find("stack", JTree.class).getRowBounds(3).height == 88);
        await(
                "the source to grow",
                () -> find("source", JTextArea.class).getFont().getSize() >= 26);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS");
        assertThat(ask(Look::zoom).percent()).isEqualTo(300);
        press("menu 0", "menu MINUS", "menu MINUS", "menu MINUS");
        assertThat(ask(Look::zoom).percent()).isEqualTo(75);
        press("menu 0");
        assertThat(fontSizeOf("dryRun")).isEqualTo(13);
        assertThat(panesInView()).containsExactly("pegs", "stack", "dryRun", "source", "tree");
        assertThat(ask(this::step)).isEqualTo(big(24));
    }

    @Test
    void aClickerSteps() {
        press("PAGE_DOWN", "PAGE_DOWN", "PAGE_DOWN");
        window.table("dryRun").focus();
        press("PAGE_UP");
        awaitStep(2);
    }

    @Test
    void fullScreenComesAndGoesAndTheKeysStillWork() {
        press("F11");
        await(
                "full screen",
                () -> visualizer
                        .getRootPane()
                        .getSize()
                        .equals(Toolkit.getDefaultToolkit().getScreenSize()));
        awaitFocusOn("visualizer");
        press("RIGHT", "ESCAPE");
        await("the usual size", () -> window.target().getWidth() == 1366);
        awaitStep(1);
        assertThat(settings.windowSize()).contains(new Dimension(1366, 728));
    }

    @Test
    void eachLayoutIsUsableOnTheSmallestProjector() {
        resize(1024, 728);
        goTo(31);
        Map<String, List<String>> layouts = Map.of(
                "1",
                List.of("pegs", "stack", "source", "tree"),
                "2",
                List.of("pegs", "stack", "dryRun", "source", "variables"),
                "3",
                List.of("pegs", "stack", "dryRun", "tree"),
                "4",
                List.of("pegs"),
                "5",
                List.of("growth"));
        layouts.forEach((layout, panes) -> {
            press(layout);
            assertThat(panesInView()).isEqualTo(panes);
            for (String name : panes) {
                JComponent pane = find(name, JComponent.class);
                await(
                        name + " to be whole in " + layout,
                        () -> pane.getVisibleRect().width == pane.getWidth() && pane.getVisibleRect().height >= 80);
            }
        });
    }

    @Test
    void anyPaneCanBeHiddenOrGivenTheWholeWindow() {
        List<String> names = List.of("pegs", "stack", "dryRun", "source", "variables", "output", "tree", "growth");
        press("menu 1", "menu 2", "menu 3", "menu 4", "menu 5", "menu 6", "menu 7");
        window.label("nothingShown").requireVisible();
        for (int i = 0; i < names.size(); i++) {
            press("menu " + (i + 1), "W");
            assertThat(panesInView()).containsExactly(names.get(i));
            press("ESCAPE");
        }
        press("1");
        chooseUnder("more SOURCE", "hide SOURCE");
        assertThat(panesInView()).containsExactly("pegs", "stack", "dryRun", "tree");
        chooseUnder("more STACK", "enlarge STACK");
        assertThat(panesInView()).containsExactly("stack");
        chooseUnder("more STACK", "enlarge STACK");
        assertThat(panesInView()).hasSize(4);
        press("menu 9");
        assertThat(ask(find("sentence", JLabel.class)::isShowing)).isFalse();
    }

    @Test
    void whenZoomLeavesNoRoomPanesBecomeTabsAndTheTopBarComesOnDemand() {
        resize(1024, 728);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS");
        assertThat(panesInView()).contains("pegs");
        assertThat(ask(() -> all(visualizer, JToggleButton.class)
                        .filter(tab -> tab.isShowing() && tab.getName().startsWith("tab "))
                        .toList()))
                .hasSizeGreaterThan(3)
                .allMatch(tab -> tab.getVisibleRect().width == tab.getPreferredSize().width);
        press("menu D");
        awaitFocusOn("disks");
        press("4", "ENTER");
        window.label("stepCount").requireText("Step 0 of 77");
        JComponent disks = find("disks", JComponent.class);
        await("the bar to step aside", () -> !disks.isShowing());
        awaitFocusOn("visualizer");
    }

    @Test
    void aThemeReachesEveryPaneAtOnceEvenHiddenOnes() {
        goTo(24);
        for (Map.Entry<String, Theme> theme : List.of(
                Map.entry("shift D", Theme.DARK),
                Map.entry("shift H", Theme.CONTRAST),
                Map.entry("shift L", Theme.LIGHT))) {
            press("4", theme.getKey());
            for (String layout : List.of("1", "2", "3", "5")) {
                press(layout);
                BufferedImage picture = picture(visualizer);
                for (String name : panesInView()) {
                    JComponent pane = find(name, JComponent.class);
                    Rectangle area =
                            ask(() -> SwingUtilities.convertRectangle(pane, pane.getVisibleRect(), visualizer));
                    int surface =
                            theme.getValue().palette().of(ColourRole.SURFACE).getRGB();
                    long plain = IntStream.of(pixels(picture.getSubimage(area.x, area.y, area.width, area.height)))
                            .filter(pixel -> pixel == surface)
                            .count();
                    assertThat(plain).as("%s in %s", name, theme).isGreaterThan((long) area.width * area.height / 6);
                }
            }
        }
    }

    @Test
    void animationCanBeTurnedOff() {
        PegsView pegs = find("pegs", PegsView.class);
        Callable<Boolean> movesAfterAJump = () -> {
            visualizer.playback().jump(Jump.NEXT_MOVE);
            return pegs.isMoving();
        };
        assertThat(ask(movesAfterAJump)).isTrue();
        press("A");
        assertThat(ask(movesAfterAJump)).isFalse();
    }

    @Test
    void theLookTheLayoutAndTheSizeAreThereNextTime() {
        resize(1200, 700);
        press("shift D", "menu EQUALS", "A", "3", "menu 1", "F6", "G");

        press("menu Q");
        await("the window to close", () -> !window.target().isDisplayable());
        settings.save();

        open();
        assertThat(ask(Look::theme)).isEqualTo(Theme.DARK);
        assertThat(ask(Look::zoom).percent()).isEqualTo(110);
        assertThat(window.target().getSize()).isEqualTo(new Dimension(1200, 700));
        assertThat(panesInView()).containsExactly("stack", "dryRun", "tree");
        JSplitPane divider = find("TREE-STACK", JSplitPane.class);
        assertThat(ask(() -> divider.getDividerLocation() / (double) (divider.getHeight() - divider.getDividerSize())))
                .as("60% and one press of G")
                .isBetween(0.645, 0.655);
        assertThat(ask(find("pegs", PegsView.class)::isAnimated)).isFalse();
    }

    @Test
    void damagedSettingsDoNotKeepTheWindowShut() throws IOException {
        GuiActionRunner.execute(window.target()::dispose);
        settings.save();
        Files.write(
                settingsFile(),
                "\0\377zoom=\\u9\nwindow=99999x1\npanes=none\ndividers=pegs-stack:0.0001"
                        .getBytes(StandardCharsets.ISO_8859_1));
        open();
        assertThat(window.target().getSize())
                .isEqualTo(new Dimension(Toolkit.getDefaultToolkit().getScreenSize().width, 480));
        assertThat(panesInView()).contains("pegs", "stack");
    }

    @Test
    void helpListsEveryKeyAndExplainsThePuzzle() {
        long commands = ask(() -> all(visualizer.getRootPane().getJMenuBar(), JMenuItem.class)
                .filter(item -> !(item instanceof JMenu) && item.getAccelerator() != null)
                .count());
        press("F1");
        DialogFixture help = window.dialog("help");
        List<String> rows = Stream.of(help.table("keys").contents())
                .map(cells -> String.join("|", cells))
                .toList();
        assertThat(rows).hasSizeGreaterThan((int) commands).contains("Run|Right, Page Down|Step Forward");
        help.tabbedPane("helpPages").selectTab(1);
        assertThat(help.textBox("puzzlePage").text()).contains("base case", "call stack");
        help.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
        await("help to close", () -> !help.target().isShowing());
    }

    @Test
    void theFrameHasAnIconInSeveralSizes() {
        assertThat(window.target().getIconImages())
                .extracting(icon -> icon.getWidth(null))
                .contains(16, 32, 128);
    }

    @Test
    void atDoubleSizeALongMethodKeepsItsHeaderAndTheStackItsNames() {
        openExample(Example.QUEENS);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS");
        goTo(4);
        JTextArea header = find("sourceHeader", JTextArea.class);
        await("the header", () -> header.isShowing() && header.getText().startsWith("boolean place(int row) {"));
        assertThat(panesInView()).contains("stack", "source");
        assertThat(stackRows()).last().asString().contains("place(row=2)");
    }

    private void projectAtDoubleSize() {
        resize(1366, 740);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS");
        await("the zoom", () -> Look.zoom().percent() == 200);
    }

    @Test
    void theMenuBarBringsBackTheTopBarThatHadNoRoom() {
        JButton toggle = find("topBar", JButton.class);
        JButton title = find("title", JButton.class);
        assertThat(ask(toggle::isShowing)).isFalse();
        projectAtDoubleSize();
        await("the top bar to go", () -> toggle.isShowing() && !title.isShowing());
        chooseUnder("menuBarLayout", "layout TREEItem");
        await("the tree", () -> visualizer.workspace().placement().layout() == Layout.TREE);
        robot.click(toggle);
        await("the top bar", title::isShowing);
        press("RIGHT");
        awaitStep(1);
        assertThat(ask(title::isShowing)).isTrue();
        robot.click(toggle);
        await("the top bar to go again", () -> !title.isShowing());
    }

    @Test
    void atDoubleSizeTheLinesOfASortShareOneColumnUntilThereIsRoomAgain() {
        openExample(Example.MERGE_SORT);
        projectAtDoubleSize();
        press("2", "L");
        enter("goToStep", "10.10");
        awaitText("stepCount", "10 lines after step 10");
        JTable table = find("dryRun", JTable.class);
        await("the narrow form", () -> table.getColumnCount() == 5);
        assertThat(row("dryRun", -1)).isEqualTo("10.10,2,merge,20,2 > 2 || 1 <= 1 && 38 <= 43 is true");
        assertThat(row("dryRun", -2)).isEqualTo("10.9,2,merge,19,k = 1; 1 <= 2 is true");
        assertThat(row("dryRun", -10)).isEqualTo("10.1,2,sort,12,calls merge([27, 38, 43, 3, 9], 0, 1, 2)");
        LongTable whole = (LongTable) SwingUtilities.getAncestorOfClass(LongTable.class, table);
        assertThat(ask(whole::selection).columns()).extracting(Column::name).contains("old", "i", "j", "k");
        press("menu 0");
        await("a column for each variable", () -> table.getColumnCount() > 5);
    }

    @Test
    void atDoubleSizeTheDrillHasTheSourceBesideItAndNoOutputWhereNothingPrints() {
        openExample(Example.MERGE_SORT);
        projectAtDoubleSize();
        press("D");
        awaitFocusOn("drill");
        assertThat(panesInView()).contains("source");
        JTable drill = find("drill", JTable.class);
        await("four rows", () -> drill.getVisibleRect().height >= 4 * drill.getRowHeight());
        assertThat(ask(() -> IntStream.range(0, drill.getColumnCount())
                        .mapToObj(drill::getColumnName)
                        .toList()))
                .containsExactly("step", "event", "call", "caller", "depth", "a", "lo", "hi", "mark");
        assertThat(text("drillSummary")).startsWith("One row for each enter and return");
    }

    @Test
    void onAProjectorATreeThatIsTheOnlyPictureKeepsAllItsLevelsInLargeText() {
        openExample(Example.FIBONACCI);
        resize(1366, 740);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS");
        await("the zoom", () -> Look.zoom().percent() == 150);
        goTo(5);
        TreeView tree = find("tree", TreeView.class);
        await("all five levels", () -> !tree.layoutNow().overflows());
        assertThat(ask(tree::scale) * 1.5 * TreeLabel.TEXT_SIZE).isGreaterThan(17);
        assertThat(panesInView()).containsExactly("stack", "source", "tree");
    }

    @Test
    void onAProjectorFourDisksKeepTheirFirstCallInViewAtEveryStep() {
        enter("disks", "4");
        resize(1366, 740);
        press("menu EQUALS", "menu EQUALS", "menu EQUALS");
        TreeView tree = find("tree", TreeView.class);
        await(
                "the panes to give way",
                () -> Look.zoom().percent() == 150
                        && !find("dryRun", JTable.class).isShowing());
        for (int step = 0; step <= 77; step++) {
            BigInteger number = big(step);
            List<TreeNode> nodes = ask(() -> {
                visualizer.playback().seek(number);
                return tree.layoutNow().nodes();
            });
            assertThat(nodes)
                    .as("step %d", step)
                    .anyMatch(node -> node.isRoot() && node.box().getY() >= 0);
        }
    }

    @Test
    void afterATypedCallTheEmptiedBoxStillSaysWhatWouldRun() {
        openExample(Example.FACTORIAL);
        enter("programCall", "factorial(2)");
        awaitText("sentence", "factorial(2)");
        JTextField call = find("programCall", JTextField.class);
        assertThat(ask(() -> call.getClientProperty(FlatClientProperties.PLACEHOLDER_TEXT)))
                .isEqualTo("The whole program");
    }

    @Test
    void theEditorWrapsItsLinesOnlyOnAProjector() {
        press("E");
        awaitFocusOn("editor");
        JTextArea editor = find("editor", JTextArea.class);
        assertThat(ask(editor::getLineWrap)).isFalse();
        projectAtDoubleSize();
        await("wrapping", editor::getLineWrap);
    }
}
