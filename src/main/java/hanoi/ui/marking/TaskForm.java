package hanoi.ui.marking;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.grading.Criterion;
import hanoi.grading.Rubric;
import hanoi.io.TextFile;
import hanoi.marking.MarkingTask;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Puzzle;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.text.Numbers;
import hanoi.text.Words;
import hanoi.ui.dialog.ExampleMenus;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.io.File;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;

/** The fields that say what a class was asked to do, and how it is scored. */
final class TaskForm {

    private static final int MAX_WEIGHT = 9999;

    final JPanel panel = Widgets.padded(new JPanel(new RowLayout(14, true)), 8, 12, 8);
    private final Map<String, JTextField> fields = new LinkedHashMap<>();
    private final JButton chooser = MenuItems.button("marksExercise", "", this::choices);
    private final JPanel hanoiFields;
    private final JPanel weightFields;
    private final Map<Criterion, JTextField> weights = new EnumMap<>(Criterion.class);
    private final FileDialogs dialogs;
    private final Runnable onChange;
    /** A model solution's path, {@code example:NAME}, or empty for the Tower of Hanoi. */
    private String model = "";

    /** False until the teacher, a saved review or the class itself has said what the task is. */
    private boolean isChosen;

    TaskForm(FileDialogs dialogs, Runnable onChange) {
        this.dialogs = dialogs;
        this.onChange = onChange;

        hanoiFields = Widgets.group(
                "",
                10,
                field("Disks", "Disks", "How many disks the task was set for", 3),
                field("Target", "Target peg", "The peg that the tower must end on", 3));
        weightFields = Widgets.group(
                "Weights:",
                8,
                Stream.of(Criterion.values()).map(this::weightField).toArray(JComponent[]::new));
        Stream.of(
                        Widgets.group("The task:", 2, chooser),
                        hanoiFields,
                        field("Points", "Points", "What a score is out of", 3),
                        weightFields,
                        field(
                                "Encoding",
                                "Encoding, if not UTF-8",
                                "For files that are not UTF-8, such as Shift_JIS",
                                8),
                        Widgets.button("markAgain", "Mark Again", onChange))
                .forEach(panel::add);
        showDefaults();
        showWeights(Rubric.HANOI);
    }

    /** Takes what {@link #asTyped} gave. */
    void show(Map<String, String> typed) {
        model = typed.getOrDefault("exercise", "");
        fields.forEach((name, field) -> field.setText(typed.getOrDefault(name, "")));
        isChosen = true;
        showDefaults();
        showWeights(MarkingTask.usualRubric(model).reweighed(typed.getOrDefault("rubric", "")));
    }

    private JPanel field(String name, String label, String tip, int columns) {
        JTextField field = Fields.text("marks" + name, tip, columns);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "any");
        field.addActionListener(event -> onChange.run());
        fields.put(name.toLowerCase(Locale.ROOT), field);
        return Widgets.group(label, 4, field);
    }

    private JPanel weightField(Criterion criterion) {
        JTextField field = Fields.text("marksWeight " + Words.of(criterion), "The weight of " + Words.of(criterion), 2);
        field.addActionListener(event -> onChange.run());
        weights.put(criterion, field);
        return Widgets.group(Words.of(criterion), 3, field);
    }

    /** Shows the fields of this rubric's criteria, and hides the others. */
    private void showWeights(Rubric rubric) {
        weights.forEach((criterion, field) -> {
            field.setText(Objects.toString(rubric.weights().get(criterion), ""));
            field.getParent().setVisible(rubric.weights().containsKey(criterion));
        });
    }

    /** As {@link Rubric#text} writes them. Throws a {@link UserError} for one that is no whole number. */
    private String weightsAsText() {
        return MarkingTask.usualRubric(model).weights().keySet().stream()
                .map(criterion -> Words.of(criterion) + "="
                        + Numbers.parse(
                                "The weight of " + Words.of(criterion),
                                requireNonNull(weights.get(criterion)).getText().strip(),
                                0,
                                MAX_WEIGHT))
                .collect(Collectors.joining(", "));
    }

    boolean isChosen() {
        return isChosen;
    }

    /** What students were asked, if the task is one of the examples. */
    Optional<String> statement() {
        return MarkingTask.exampleIn(model).map(Example::statement);
    }

    void chooseModelFile() {
        dialogs.toOpen("Choose a Java file with //CALL or //IN lines")
                .ifPresent(file -> choose(file.toAbsolutePath().toString()));
    }

    private void showDefaults() {
        Map.of("points", "10", "encoding", TextFile.DEFAULT_ENCODING.name())
                .forEach((name, usual) ->
                        requireNonNull(fields.get(name)).setText(textOf(name).isEmpty() ? usual : textOf(name)));
        String title = MarkingTask.exampleIn(model)
                .map(Example::title)
                .orElseGet(() -> isHanoi() ? "The Tower of Hanoi" : new File(model).getName());
        chooser.setText(isChosen ? title : "Choose…");
        hanoiFields.setVisible(isChosen && isHanoi());
        weightFields.setVisible(isChosen);
    }

    private List<JComponent> choices() {
        List<JComponent> items = new ArrayList<>(List.of(
                MenuItems.item("taskHanoi", "The Tower of Hanoi", () -> choose("")),
                MenuItems.item("taskFile", "My Own Model Solution…", this::chooseModelFile),
                new JPopupMenu.Separator()));
        items.addAll(ExampleMenus.of("task", example -> choose(MarkingTask.EXAMPLE + Words.of(example))));
        return items;
    }

    private void choose(String next) {
        if (next.isEmpty() != isHanoi()) {
            showWeights(MarkingTask.usualRubric(next));
        }
        model = next;
        isChosen = true;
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
        Map<String, String> typed = new HashMap<>(Map.of("exercise", model, "rubric", weightsAsText()));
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
                MarkingTask.usualRubric(model).reweighed(weightsAsText()).withPoints(textOf("points")),
                options());
    }
}
