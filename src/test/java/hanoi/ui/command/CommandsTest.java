package hanoi.ui.command;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ui.widget.Keys;
import java.util.List;
import java.util.Set;
import javax.swing.InputMap;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class CommandsTest {
    private final JPanel window = new JPanel();
    private final Commands commands = new Commands(window, () -> {});

    @Test
    void aSharedKeyGoesToTheCommandThatIsEnabled() {
        commands.add(Menu.FILE, new Command("save", "Save", () -> {}, "F9"));
        commands.add(Menu.RUN, new Command("run", "Run", () -> {}, "F9"));
        InputMap keys = window.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW);
        assertThat(keys.get(Keys.stroke("F9"))).isEqualTo("save");

        commands.suspend(Set.of(Menu.FILE));

        assertThat(keys.get(Keys.stroke("F9"))).isEqualTo("run");
    }

    @Test
    void aCommandThatOnlyHasKeysIsInHelpAndInNoMenu() {
        commands.addKeys(Menu.RUN, new Command("faster", "Faster", () -> {}, "F"));

        assertThat(commands.itemsOf(Menu.RUN)).isEmpty();
        assertThat(commands.keyList()).containsExactly(List.of("Run", "F", "Faster"));
    }
}
