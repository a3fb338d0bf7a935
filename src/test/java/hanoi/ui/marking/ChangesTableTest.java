package hanoi.ui.marking;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.export.gradebook.GradeChanges;
import hanoi.grading.Mark;
import hanoi.text.Message;
import hanoi.ui.look.Look;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicHTML;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("window")
class ChangesTableTest {
    @BeforeAll
    static void installLook() {
        GuiActionRunner.execute(() -> Look.install(Theme.LIGHT, Zoom.NORMAL));
    }

    @Test
    void anUnmatchedStudentsReasonNamesNoFlagAndTheNameStaysText() {
        Message reason = Message.of("no row").flag("--encoding");
        GuiActionRunner.execute(() -> {
            ChangesTable table = new ChangesTable(() -> {});
            table.show(
                    List.of(),
                    List.of(new GradeChanges.Unmatched(
                            "<html><b>Ada", new Mark(Optional.empty(), BigDecimal.TEN), reason)));

            JLabel name = (JLabel) table.prepareRenderer(table.getCellRenderer(0, 0), 0, 0);

            assertThat(name.getText()).isEqualTo("<html><b>Ada");
            assertThat(name.getClientProperty(BasicHTML.propertyKey)).isNull();
            assertThat(table.getValueAt(0, 4)).isEqualTo("Not matched: no row");
        });
    }
}
