package hanoi.ui;

import static hanoi.Fixtures.big;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.stack.StackRow;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Peg;
import hanoi.subject.Example;
import hanoi.table.Wording;
import hanoi.trace.FoldedStack;
import hanoi.trace.Frame;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.ui.command.Command;
import java.awt.Component;
import java.awt.Point;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.tree.TreeModel;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** Presses keys and clicks at random through every mode. {@code -Dactions=5000 -Dseed=7} makes a longer and another walk. */
class MonkeyTest extends WindowTest {
    /** These wait for a person in a dialog, take a pasted text, or close the window. */
    private static final Set<String> LEFT_ALONE = Set.of(
            "open",
            "markClass",
            "saveDryRun",
            "print",
            "export",
            "worksheet",
            "task",
            "saveProgress",
            "resetProgress",
            "lastChange",
            "practical",
            "webPage",
            "webQuiz",
            "paste",
            "save",
            "saveAs",
            "examples",
            "writeIt",
            "copyView",
            "quit",
            "fullScreen",
            "helpKeys",
            "helpPuzzle");

    private static final List<String> KEYS = List.of(
            "RIGHT",
            "RIGHT",
            "RIGHT",
            "LEFT",
            "UP",
            "DOWN",
            "TAB",
            "ENTER",
            "SPACE",
            "1",
            "2",
            "3",
            "A",
            "B",
            "C",
            "F2",
            "ESCAPE",
            "BACK_SPACE");

    private final Random random = new Random(Long.getLong("seed", 1));

    @Test
    void nothingIsThrownAndNoPaneFallsOutOfStep() {
        List<Command> items = ask(() -> Stream.of(visualizer.getActionMap().keys())
                .filter(id -> !LEFT_ALONE.contains(id))
                .map(id -> commandNamed(id.toString()))
                .sorted(Comparator.comparing(Command::id))
                .toList());
        Set<String> done = new HashSet<>();
        for (int action = 0; action < Integer.getInteger("actions", 250); action++) {
            int kind = random.nextInt(10);
            if (kind < 3) {
                press(any(KEYS));
            } else if (kind < 5) {
                // Below the top bar, whose Trust button and lists are for a person.
                robot.click(
                        visualizer,
                        new Point(
                                random.nextInt(visualizer.getWidth()),
                                visualizer.getHeight() / 6 + random.nextInt(visualizer.getHeight() * 5 / 6)));
            } else if (action % 25 == 0) {
                openExample(any(List.of(Example.values())));
                done.add("example");
            } else {
                Command item =
                        any(ask(() -> items.stream().filter(Command::isEnabled).toList()));
                done.add(item.id());
                GuiActionRunner.execute(item::performIfEnabled);
            }
            await("what was opened", () -> !visualizer.isWorking());
            GuiActionRunner.execute(this::assertInStep);
        }
        assertThat(done).hasSizeGreaterThan(40).contains("example");
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private void assertInStep() {
        Snapshot now = visualizer.playback().snapshot();
        Step step = now.step();
        String count = named("stepCount", JLabel.class).getText();
        if (now.byLines() && now.trace().steps().signum() == 0) {
            assertThat(count).startsWith("Lines run");
        } else {
            int lines = now.position().line();
            String stepOf = Wording.stepOf(Position.of(step.number()), now.trace());
            String after = lines + (lines == 1 ? " line" : " lines") + " after ";
            assertThat(count).isEqualTo(lines == 0 ? stepOf : after + stepOf.replace("Step", "step"));
        }
        assertThat(named("sentence", JLabel.class).getText()).isEqualTo(now.sentence());
        assertThat(named("output", JTable.class).getRowCount())
                .isEqualTo(step.lines().min(big(25_000)).intValue());
        TreeModel stack = named("stack", JTree.class).getModel();
        assertThat(IntStream.range(0, stack.getChildCount(stack.getRoot()))
                        .mapToObj(i -> (StackRow) stack.getChild(stack.getRoot(), i))
                        .flatMap(row -> row.call().stream()))
                .containsExactlyElementsOf(
                        new FoldedStack(step).shown().stream().map(Frame::call).toList());
        now.run()
                .game()
                .ifPresent(game -> assertThat(named("pegs", JComponent.class)
                                .getAccessibleContext()
                                .getAccessibleDescription())
                        .contains(Stream.of(Peg.values())
                                .map(peg -> Wording.peg(game.puzzle().names(), game.boardAfter(step.moves()), peg))
                                .collect(joining(". "))));
    }

    private <C extends Component> C named(String name, Class<C> type) {
        return all(visualizer, type)
                .filter(component -> name.equals(component.getName()))
                .findFirst()
                .orElseThrow();
    }
}
