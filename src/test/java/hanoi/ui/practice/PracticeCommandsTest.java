package hanoi.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import hanoi.ui.look.Look;
import hanoi.ui.settings.Settings;
import hanoi.ui.shell.WindowParts;
import java.math.BigInteger;
import javax.swing.Action;
import javax.swing.JPanel;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("window")
class PracticeCommandsTest {
    @BeforeAll
    static void installLook() {
        GuiActionRunner.execute(() -> Look.install(Theme.LIGHT, Zoom.NORMAL));
    }

    @Test
    void aModesCommandsAreEnabledOnlyWhileItIsOn() {
        GuiActionRunner.execute(() -> {
            JPanel window = new JPanel();
            WindowParts parts =
                    new WindowParts(window, new Subject.Lesson(Puzzle.of(3)), BigInteger.ZERO, Settings.unsaved());
            Practice practice = new Practice(parts);
            window.add(practice.bar());
            Action hint = window.getActionMap().get("bestMove");
            assertThat(hint.isEnabled()).isFalse();

            practice.play();
            assertThat(hint.isEnabled()).isTrue();
            assertThat(window.getActionMap().get("finishDrill").isEnabled()).isFalse();

            practice.stop();
            assertThat(hint.isEnabled()).isFalse();
        });
    }
}
