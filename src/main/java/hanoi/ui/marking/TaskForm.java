package hanoi.ui.marking;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.io.TextFile;
import hanoi.marking.MarkingTask;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.text.Numbers;
import hanoi.text.Words;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;

/** The fields that say what a class was asked to do, and how it is scored. */
final class TaskForm {

    final JPanel panel = Widgets.padded(new JPanel(new RowLayout(14, true)), 8, 12, 8);
    private final Map<String, JTextField> fields = new LinkedHashMap<>();
    private final JButton chooser = MenuItems.button("marksExercise", "", this::choices);
    private final JPanel hanoiFields;
    private final FileDialogs dialogs;
    private final Runnable onChange;
    /** A model solution's path, {@code example:NAME}, or empty for the Tower of Hanoi. */
    private String model = "";

    TaskForm(FileDialogs dialogs, Runnable onChange) {
        this.dialogs = dialogs;
        this.onChange = onChange;

        hanoiFields = Widgets.group(
                "",
                10,
                field("Disks", "Disks", "How many disks the task was set for", 3),
                field("Target", "Target peg", "The peg that the tower must end on", 3));
        Stream.of(
                        Widgets.group("The task:", 2, chooser),
                        hanoiFields,
                        field("Points", "Points", "What a score is out of", 3),
                        field("Rubric", "Rubric", "The weight of each part of the score", 28),
                        field(
                                "Encoding",
                                "Encoding, if not UTF-8",
                                "For files that are not UTF-8, such as Shift_JIS",
                                8),
                        Widgets.button("markAgain", "Mark Again", onChange))
                .forEach(panel::add);
        showDefaults();
    }

    /** Takes what {@link #asTyped} gave. */
    void show(Map<String, String> typed) {
        model = typed.getOrDefault("exercise", "");
        fields.forEach((name, field) -> field.setText(typed.getOrDefault(name, "")));
        showDefaults();
    }

    private JPanel field(String name, String label, String tip, int columns) {
        JTextField field = Fields.text("marks" + name, tip, columns);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "any");
        field.addActionListener(event -> onChange.run());
        fields.put(name.toLowerCase(Locale.ROOT), field);
        return Widgets.group(label, 4, field);
    }

    private void showDefaults() {
        Map.of(
                        "points",
                        "10",
                        "rubric",
                        MarkingTask.usualRubric(model).text(),
                        "encoding",
                        TextFile.DEFAULT_ENCODING.name())
                .forEach((name, usual) ->
                        requireNonNull(fields.get(name)).setText(textOf(name).isEmpty() ? usual : textOf(name)));
        chooser.setText(
                isHanoi()
                        ? "The Tower of Hanoi"
                        : MarkingTask.exampleIn(model).map(Example::title).orElseGet(() -> new File(model).getName()));
        hanoiFields.setVisible(isHanoi());
    }

    private List<JComponent> choices() {
        List<JComponent> items = new ArrayList<>(List.of(
                MenuItems.item("taskHanoi", "The Tower of Hanoi", () -> choose("")),
                MenuItems.item(
                        "taskFile",
                        "My Own Model Solution…",
                        () -> dialogs.toOpen("Choose a Java file with //CALL or //IN lines")
                                .ifPresent(file -> choose(file.toAbsolutePath().toString()))),
                new JPopupMenu.Separator()));
        for (Example.Group group : Example.Group.values()) {
            items.add(MenuItems.menu(
                    group.title(),
                    () -> Stream.of(Example.values())
                            .filter(example -> example.group() == group)
                            .<JComponent>map(example -> MenuItems.item(
                                    "task " + example,
                                    example.title(),
                                    () -> choose(MarkingTask.EXAMPLE + Words.of(example))))
                            .toList()));
        }
        return items;
    }

    private void choose(String next) {
        if (next.isEmpty() != isHanoi()) {
            requireNonNull(fields.get("rubric")).setText("");
        }
        model = next;
        showDefaults();
        onChange.run();
    }

    private boolean isHanoi() {
        return model.isEmpty();
    }

    private String textOf(String name) {
        return requireNonNull(fields.get(name)).getText().strip();
    }

    Map<String, String> asTyped() {
        Map<String, String> typed = new HashMap<>(Map.of("exercise", model));
        fields.keySet().forEach(name -> typed.put(name, textOf(name)));
        return typed;
    }

    private RunOptions options() {
        RunOptions options = RunOptions.DEFAULT.withEncoding(TextFile.encodingNamed(textOf("encoding")));
        if (!isHanoi()) {
            return options;
        }
        return options.withConstraints(new PuzzleConstraints(
                textOf("disks").isEmpty()
                        ? OptionalInt.empty()
                        : OptionalInt.of(Numbers.parseDisks(textOf("disks"), Puzzle.MOST_DISKS)),
                Optional.empty(),
                textOf("target").isEmpty() ? Optional.empty() : Optional.of(textOf("target"))));
    }

    /** Throws a {@link UserError} for a field that makes no sense. */
    MarkingTask task() {
        return new MarkingTask(
                model,
                MarkingTask.usualRubric(model).reweighed(textOf("rubric")).withPoints(textOf("points")),
                options());
    }
}
