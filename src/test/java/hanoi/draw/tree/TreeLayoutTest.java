package hanoi.draw.tree;

import static hanoi.Fixtures.anyPuzzle;
import static hanoi.Fixtures.anyStep;
import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Sketch;
import hanoi.draw.TextMeasurer;
import hanoi.draw.Theme;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.trace.Step;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TreeLayoutTest {
    private static final TextMeasurer RULER = new Sketch();

    /** A run, a step, a view and a reader's choices, all drawn at random. */
    private record Case(Run run, Step step, TreeOptions options, TreeLayout.View view) {
        static Case any(Random random, boolean handled) {
            Run run = Run.solving(anyPuzzle(1 + random.nextInt(random.nextBoolean() ? 7 : 64), random));
            Step step = run.trace().stepAt(anyStep(run.trace(), random));
            Point2D pan = handled
                    ? new Point2D.Double(random.nextInt(1200) - 600, random.nextInt(600) - 300)
                    : new Point2D.Double();
            TreeLayout.View view = new TreeLayout.View(400 + random.nextInt(2000), 170 + random.nextInt(900), pan);
            Case made = new Case(
                    run,
                    step,
                    new TreeOptions(random.nextInt(3) == 0, random.nextInt(4) == 0, false, Map.of(), Optional.empty()),
                    view);
            for (int clicks = handled ? random.nextInt(5) : 0; clicks > 0; clicks--) {
                List<TreeNode> foldable = made.layout().nodes().stream()
                        .filter(TreeNode::foldable)
                        .toList();
                if (!foldable.isEmpty()) {
                    TreeNode node = foldable.get(random.nextInt(foldable.size()));
                    made = new Case(run, step, made.options.with((Call) node.part(), node.folded()), view);
                }
            }
            return made;
        }

        TreeLayout layout() {
            return TreeLayout.of(run, step, options, view, RULER);
        }
    }

    private static TreeLayout layout(int disks, long step, TreeOptions options, double width, double height) {
        Run run = run(disks);
        return TreeLayout.of(
                run,
                run.trace().stepAt(big(step)),
                options,
                new TreeLayout.View(width, height, new Point2D.Double()),
                RULER);
    }

    @Property(seed = "6")
    void noNodesOverlapAndAClickFindsTheNodeDrawnThere(@ForAll Random random) {
        Case any = Case.any(random, random.nextBoolean());
        TreeLayout layout = any.layout();
        Sketch sketch = new Sketch();
        new TreePainter(sketch, Theme.LIGHT.palette(), any.run).paint(layout);
        Iterator<Sketch.Words> written = sketch.words.iterator();
        for (TreeNode node : layout.nodes()) {
            assertThat(layout.nodes().stream().filter(other -> other.box().intersects(node.box())))
                    .containsExactly(node);
            if (!node.label().number().isEmpty()) {
                assertThat(written.next().text()).isEqualTo(node.label().number());
            }
            for (String line : node.label().lines()) {
                Sketch.Words words = written.next();
                assertThat(words.text()).isEqualTo(line);
                assertThat(words.pen().size()).isGreaterThanOrEqualTo(TreeLabel.SMALL_SIZE);
                assertThat(node.box().contains(words.box())).isTrue();
                assertThat(layout.nodeAt(new Point2D.Double(
                                words.box().getCenterX(), words.box().getCenterY())))
                        .contains(node);
            }
        }
    }

    @Property(seed = "7")
    void whateverEndsBeforeSomethingElseBeginsLiesToItsLeft(@ForAll Random random) {
        List<TreeNode> nodes = Case.any(random, random.nextBoolean()).layout().nodes();
        for (TreeNode one : nodes) {
            BigInteger end = one.part() instanceof Call call
                    ? call.lastStep()
                    : one.part().firstStep();
            assertThat(nodes)
                    .filteredOn(other -> other.part().firstStep().compareTo(end) > 0)
                    .allMatch(later -> one.box().getMaxX() < later.box().getX());
        }
    }

    @Property(seed = "8")
    void theRunningCallIsInViewAndLittleElseIsLaidOut(@ForAll Random random) {
        Case any = Case.any(random, false);
        TreeLayout layout = any.layout();
        Call running = any.step.running().call();
        Rectangle2D view = new Rectangle2D.Double(0, 0, any.view.width(), any.view.height());
        BigInteger wanted = any.options.hideBaseCases() && running.isBaseCase() ? running.caller() : running.number();
        if (!running.isMain()) {
            assertThat(layout.nodes())
                    .anyMatch(node -> node.part() instanceof Call call
                            && call.number().equals(wanted)
                            && view.contains(node.box()));
        }
        assertThat(layout.nodes()).allMatch(node -> view.intersects(node.box())).hasSizeLessThan(250);
    }

    @Test
    void threeDisksFitWholeAndStayStillAsTheRunGoes() {
        List<TreeNode> nodes = layout(3, 24, TreeOptions.DEFAULT, 1100, 260).nodes();
        assertThat(nodes).hasSize(15 + 7).noneMatch(TreeNode::folded);
        assertThat(nodes)
                .filteredOn(
                        node -> node.part() instanceof Call && node.progress().isOnStack())
                .extracting(node -> node.label().number() + " " + node.label().lines())
                .containsExactly("#1 [hanoi(3, A, C, B)]", "#9 [hanoi(2, B, C, A)]", "#10 [hanoi(1, B, A, C)]");
        assertThat(layout(3, 0, TreeOptions.DEFAULT, 1100, 260).nodes())
                .extracting(TreeNode::box)
                .isEqualTo(nodes.stream().map(TreeNode::box).toList());
    }

    @Test
    void whatDoesNotFitIsFoldedAndSaysWhatItHolds() {
        assertThat(layout(5, 5, TreeOptions.DEFAULT, 1000, 400).nodes())
                .filteredOn(TreeNode::folded)
                .extracting(node -> node.label().lines())
                .contains(List.of("hanoi(3, C, B, A)", "15 calls, 7 moves"));
    }

    @Test
    void baseCasesAndTheFutureCanBeHidden() {
        assertThat(layout(3, 24, TreeOptions.DEFAULT.hidingBaseCases(true), 1100, 260)
                        .nodes())
                .hasSize(7 + 7);
        assertThat(layout(3, 24, TreeOptions.DEFAULT.hidingFuture(true), 1100, 260)
                        .nodes())
                .hasSize(11 + 5);
    }
}
