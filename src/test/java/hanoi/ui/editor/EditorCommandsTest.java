package hanoi.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import hanoi.ui.command.Command;
import hanoi.ui.look.Look;
import hanoi.ui.settings.Settings;
import hanoi.ui.shell.WindowParts;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JPanel;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("window")
class EditorCommandsTest {
    @BeforeAll
    static void installLook() {
        GuiActionRunner.execute(() -> Look.install(Theme.LIGHT, Zoom.NORMAL));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theEditorCannotBeOpenedDuringPracticeAndNothingCanBeSavedWithoutIt(boolean isPractising) {
        GuiActionRunner.execute(() -> {
            WindowParts parts = new WindowParts(
                    new JPanel(), new Subject.Lesson(Puzzle.of(3)), BigInteger.ZERO, Settings.unsaved());
            EditorCommands commands = new Editing(parts, () -> isPractising).commands;

            Stream.of(commands.startNew, commands.edit, commands.save).forEach(Command::refresh);

            assertThat(List.of(commands.startNew.isEnabled(), commands.edit.isEnabled()))
                    .containsOnly(!isPractising);
            assertThat(commands.save.isEnabled()).isFalse();
        });
    }
}
