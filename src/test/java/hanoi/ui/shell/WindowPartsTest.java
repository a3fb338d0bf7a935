package hanoi.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Workspace;
import hanoi.ui.look.Look;
import hanoi.ui.settings.Settings;
import java.math.BigInteger;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("window")
class WindowPartsTest {
    @BeforeAll
    static void installLook() {
        GuiActionRunner.execute(() -> Look.install(Theme.LIGHT, Zoom.NORMAL));
    }

    private static WindowParts newParts() {
        return new WindowParts(new JPanel(), new Subject.Lesson(Puzzle.of(3)), BigInteger.ZERO, Settings.unsaved());
    }

    @ParameterizedTest
    @EnumSource(Pane.class)
    void eachPaneMakesOneViewOfItsOwn(Pane pane) {
        GuiActionRunner.execute(() -> {
            Workspace workspace = newParts().workspace;

            assertThat(Stream.of(Pane.values())
                            .filter(other -> workspace.viewOf(other).equals(workspace.viewOf(pane))))
                    .containsExactly(pane);
        });
    }
}
