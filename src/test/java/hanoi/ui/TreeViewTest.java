package hanoi.ui;

import static hanoi.Fixtures.big;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.ColourRole;
import hanoi.draw.tree.CallState;
import hanoi.draw.tree.TreeLabel;
import hanoi.draw.tree.TreeNode;
import hanoi.trace.Call;
import hanoi.ui.look.Look;
import hanoi.ui.pane.TreeView;
import java.awt.Component;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTree;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TreeViewTest extends WindowTest {
    private TreeView tree;

    @BeforeEach
    void showTheTree() {
        press("3");
        tree = find("tree", TreeView.class);
    }

    private List<TreeNode> nodes() {
        return ask(() -> tree.layoutNow().nodes());
    }

    private TreeNode node(int call) {
        return nodes().stream()
                .filter(node ->
                        node.part() instanceof Call found && found.number().equals(big(call)))
                .findFirst()
                .orElseThrow();
    }

    private Point middleOf(Rectangle2D box) {
        double scale = ask(tree::scale);
        return new Point((int) (box.getCenterX() * scale), (int) (box.getCenterY() * scale));
    }

    private boolean isLit(Component pane) {
        Set<Integer> lights = Set.of(
                Look.colour(ColourRole.HOVER).getRGB(),
                Look.colour(ColourRole.HOVER_MARK).getRGB());
        return IntStream.of(pixels(picture(pane))).filter(lights::contains).count() > 60;
    }

    @Test
    void threeDisksFitWholeOnTheSmallestProjector() {
        resize(1024, 728);
        assertThat(nodes()).hasSize(22).noneMatch(TreeNode::folded);
    }

    @Test
    void aClickGoesToACallOrAMoveAndTheTreeFollows() {
        robot.click(tree, middleOf(node(9).box()));
        awaitStep(20);
        assertThat(Stream.of(1, 2, 9, 10).map(call -> node(call).progress()))
                .containsExactly(CallState.LIVE, CallState.FINISHED, CallState.RUNNING, CallState.FUTURE);
        robot.click(
                tree,
                middleOf(nodes().stream()
                        .filter(node -> node.label().number().equals("3"))
                        .findFirst()
                        .orElseThrow()
                        .box()));
        awaitStep(19);
    }

    @Test
    void foldsPansZoomsAndFitsAgain() {
        List<TreeNode> whole = nodes();
        robot.click(tree, middleOf(node(2).handle()));
        assertThat(node(2).label().lines()).endsWith("7 calls, 3 moves");
        chooseUnder("more TREE", "treeFitItem");
        assertThat(nodes()).isEqualTo(whole);

        robot.pressMouse(tree, new Point(30, 20));
        robot.moveMouse(tree, 130, 20);
        robot.releaseMouseButtons();
        await("the tree to follow the drag", () -> tree.layoutNow().pan().getX() > 50);
        assertThat(ask(this::step)).isZero();
        press("X");
        GuiActionRunner.execute(commandNamed("panRight")::performIfEnabled);
        assertThat(node(1).box().getX()).isLessThan(whole.get(0).box().getX());

        double fitted = ask(tree::scale);
        press("Z", "Z");
        assertThat(ask(tree::scale)).isGreaterThan(fitted);
        assertThat(nodes()).anyMatch(TreeNode::folded);
        press(Collections.nCopies(10, "shift Z").toArray(String[]::new));
        assertThat(ask(tree::scale) * TreeLabel.TEXT_SIZE).isBetween(10.99, 11.01);
    }

    @Test
    void aFoldThatHidesTheRunningCallIsMarkedAsRunning() {
        goTo(4);
        robot.click(tree, middleOf(node(2).handle()));
        assertThat(node(2).progress()).isEqualTo(CallState.RUNNING);
    }

    @Test
    void growthIsWholeOnAZoomedProjector() {
        press("5", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS", "menu EQUALS");
        JComponent plot = find("growthPlot", JComponent.class);
        await(
                "a plot of a useful size",
                () -> plot.getHeight() >= 300
                        && plot.getWidth() > 450
                        && plot.getVisibleRect().getSize().equals(plot.getSize()));
    }

    @Test
    void hidesTheBaseCasesAndTheFuture() {
        goTo(24);
        chooseUnder("more TREE", "baseCasesItem");
        assertThat(nodes()).hasSize(14);
        chooseUnder("more TREE", "futureItem");
        assertThat(nodes()).hasSize(6 + 5).noneMatch(node -> node.progress() == CallState.FUTURE);
        press("B", "H");
        assertThat(nodes()).hasSize(22);
    }

    @Test
    void worksByKeysAlone() {
        press("F6");
        awaitFocusOn("tree");
        press("DOWN", "W", "menu MINUS", "menu 0");
        awaitFocusOn("tree");
        assertThat(node(2).folded()).isFalse();
        press("C");
        assertThat(node(2).folded()).isTrue();
        press("DOWN");
        assertThat(description("tree")).startsWith("Call 9: hanoi(d=2, from=B");
        press("ENTER");
        awaitStep(20);
    }

    @Test
    void pointingAtACallInOnePaneLightsItInTheOtherTwo() {
        goTo(24);
        JTree stack = find("stack", JTree.class);
        JTable table = find("dryRun", JTable.class);
        GuiActionRunner.execute(() -> stack.expandRow(1));
        List<Component> panes = List.of(tree, stack.getParent(), table.getParent());
        List<Runnable> pointAtCallTwo = List.of(
                () -> robot.moveMouse(tree, middleOf(node(2).box())),
                () -> robot.moveMouse(stack, 200, ask(() -> stack.getRowBounds(2)).y + 8),
                () -> robot.moveMouse(table, 100, ask(() -> table.getCellRect(17, 0, true)).y + 8));
        for (Runnable point : pointAtCallTwo) {
            robot.moveMouse(find("sentence", JLabel.class));
            poll("no pane to be lit", () -> panes.stream().noneMatch(this::isLit));
            point.run();
            poll("each pane to be lit", () -> panes.stream().allMatch(this::isLit));
        }
    }

    @Test
    void sixtyFourDisksShowTheRunningCallAndAFewNeighbours() {
        enter("disks", "64");
        goTo("46116860184273879100");
        assertThat(nodes())
                .hasSizeBetween(5, 60)
                .anyMatch(node -> node.progress() == CallState.RUNNING
                        && node.part() instanceof Call call
                        && call.number().toString().equals("18446744073709551677"));
    }

    @Test
    void theTimelineIsAsHighAsTheStackIsDeep() {
        press("END");
        BufferedImage timeline = picture(find("timeline", JComponent.class));
        int played = Look.colour(ColourRole.ACCENT).getRGB();
        IntToLongFunction heightAt = step -> IntStream.range(0, timeline.getHeight())
                .filter(y -> timeline.getRGB(56 + (int) ((step + 0.5) * (timeline.getWidth() - 63) / 38), y) == played)
                .count();
        assertThat(IntStream.of(19, 20, 21, 22).mapToLong(heightAt).boxed().toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void growthFollowsTheCountAndARowSetsIt() {
        press("5");
        assertThat(text("recurrence").replace('\u00a0', ' ')).startsWith("Moves: T(3) = 2T(2) + 1");
        assertThat(row("growth", -1)).endsWith(",65,585 billion years");
        int[] plot = pixels(picture(find("growthPlot", JComponent.class)));
        window.table("growth").cell(TableCell.row(9).column(1)).click();
        window.label("verdict").requireText("At one move a second, 10 disks take about 17 minutes.");
        window.textBox("disks").requireText("10");
        assertThat(pixels(picture(find("growthPlot", JComponent.class)))).isNotEqualTo(plot);
    }
}
