package hanoi.ui.bar;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.playback.Playback;
import hanoi.table.StepRange;
import hanoi.trace.Trace;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import hanoi.util.Lazy;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JTextField;

/** The fields that go to a step or a move by its number. */
public final class GoToForm {
    private final JTextField step;
    private final JTextField move;

    private GoToForm(SetupBar bar, Playback playback, Notice notice) {
        Supplier<Trace> trace = () -> playback.snapshot().trace();
        Consumer<String> toStep = typed -> playback.seek(StepRange.parsePosition("The step", typed, trace.get()));
        step = field("goToStep", "Go to step", notice, toStep);
        Consumer<String> toMove = typed -> playback.seek(StepRange.parseMove("The move", typed, trace.get()));
        move = field("goToMove", "Go to move", notice, toMove);
        step.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "step");
        move.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "move");
        playback.addListener(snapshot -> {
            Stream.of(step, move).filter(notice::isOutlined).forEach(field -> empty(field, notice));
            move.setVisible(snapshot.trace().moves().signum() > 0);
        });
        bar.addOnDemand(Widgets.group(
                "Go to", 6, step, move, Widgets.styled(Widgets.label("Type a number, and press Enter."), "muted")));
    }

    /** Adds the commands, and returns the one that asks for a step. */
    public static Command addTo(SetupBar bar, Commands commands, Playback playback, Notice notice) {
        Lazy<GoToForm> form = new Lazy<>(() -> new GoToForm(bar, playback, notice));
        Command toStep = new Command("editStep", "Go to Step…", () -> bar.edit(form.get().step), "menu G");
        commands.add(
                Menu.RUN,
                toStep,
                new Command("editMove", "Go to Move…", () -> bar.edit(form.get().move), "menu shift G")
                        .enabledIf(() -> playback.snapshot().trace().moves().signum() > 0));
        return toStep;
    }

    private static JTextField field(String id, String label, Notice notice, Consumer<String> go) {
        JTextField field = Fields.text(id, label, 5);
        Runnable leave = () -> {
            empty(field, notice);
            Keys.returnFocus(field);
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
        if (notice.isOutlined(field)) {
            notice.clear();
        }
    }
}
