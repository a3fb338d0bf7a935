package hanoi.ui;

import hanoi.playback.Playback;
import hanoi.table.Numbers;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The fields that go to a step or a move by its number. */
final class GoToForm {
    private GoToForm() {}

    static JPanel create(Playback playback, Notice notice, Commands commands) {
        JTextField step =
                field("goToStep", "Go to step", notice, typed -> playback.seek(Numbers.parse("The step", typed)));
        JTextField move = field(
                "goToMove",
                "Go to move",
                notice,
                typed -> playback.seek(playback.snapshot().trace().stepOfMove(Numbers.parse("The move", typed))));
        commands.add(
                "Run",
                new Command("editStep", "Go to Step…", step::requestFocusInWindow, "menu G"),
                new Command("editMove", "Go to Move…", move::requestFocusInWindow, "menu shift G"));
        playback.follow(
                snapshot -> Stream.of(step, move).filter(notice::blames).forEach(field -> empty(field, notice)));
        return Widgets.group("", 8, Widgets.group("Go to step", 4, step), Widgets.group("or move", 4, move));
    }

    private static JTextField field(String id, String spoken, Notice notice, Consumer<String> go) {
        JTextField field = Fields.text(id, spoken, 7);
        Runnable leave = () -> {
            empty(field, notice);
            Keys.release(field);
        };
        field.addActionListener(event -> {
            if (notice.attempt(() -> go.accept(field.getText()), field)) {
                leave.run();
            } else {
                field.selectAll();
            }
        });
        Keys.bind(field, "ESCAPE", leave);
        return field;
    }

    private static void empty(JTextField field, Notice notice) {
        field.setText("");
        if (notice.blames(field)) {
            notice.clear();
        }
    }
}
