package hanoi.ui.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.progress.Progress;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.subject.ExamplePair;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.ScrollablePanel;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** All the examples from easy to hard, each with a picture of its run and its ticks. The pictures are drawn from real runs, which are made in the background. */
public final class Gallery {
    private static final Dimension SIZE = new Dimension(1110, 680);
    /** The examples never change, so each is run once. */
    private static final Map<Example, Run> RUNS = new ConcurrentHashMap<>();

    private final JDialog dialog;
    private final Map<Example, GalleryCard> cards = new EnumMap<>(Example.class);
    private final Map<Example, GalleryCard> pairs = new EnumMap<>(Example.class);
    private Optional<Consumer<ExamplePair>> choosePair = Optional.empty();
    private final List<GalleryCard> inOrder = new ArrayList<>();
    private final JComponent owner;
    private final Progress progress;
    private final Consumer<PathStep> start;
    private final VerticalPanel groups = new VerticalPanel();
    private final Map<JPanel, JLabel> headings = new HashMap<>();
    private final JTextField search = Fields.text("gallerySearch", "Search the examples", 12);
    private volatile boolean isOpen = true;

    /** {@code start} begins a step of the path. */
    public Gallery(JComponent owner, Progress progress, Consumer<PathStep> start) {
        this.owner = owner;
        this.progress = progress;
        this.start = step -> closing(() -> start.accept(step)).run();
        dialog = new JDialog(SwingUtilities.getWindowAncestor(owner), "Examples");
        dialog.setName("gallery");
    }

    /** Adds the pairs that open side by side. */
    public Gallery withPairs(Consumer<ExamplePair> choose) {
        choosePair = Optional.of(choose);
        return this;
    }

    /** Opens the gallery. {@code others} become extra buttons, such as New. */
    public void open(Consumer<Example> choose, Runnable lesson, List<Action> others) {
        for (Example.Group group : Example.Group.values()) {
            JPanel row = addGroup((List.of(Example.Group.values()).indexOf(group) + 1) + ". " + group.title());
            if (group == Example.Group.HANOI) {
                add(
                                row,
                                new GalleryCard(
                                        "example lesson",
                                        "The Lesson",
                                        "Move a tower of up to 64 disks, one disk at a time.",
                                        closing(lesson)))
                        .setRun(Run.solving(Puzzle.of(4)));
            }
            PathStep.EXAMPLES.stream()
                    .filter(example -> example.group() == group)
                    .forEach(example -> addExample(row, example, closing(() -> choose.accept(example))));
            if (group == Example.Group.NUMBERS) {
                choosePair.ifPresent(this::addPairs);
            }
        }
        List<JComponent> buttons = new ArrayList<>();
        progress.firstOpen()
                .ifPresent(step -> buttons.add(Widgets.styled(
                        Widgets.button(
                                "galleryOnward",
                                progress.ticks() == 0 ? "Start the Path" : "Go On",
                                () -> start.accept(step)),
                        "primary")));
        for (Action action : others) {
            buttons.add(Widgets.button(
                    "gallery " + action.getValue(Action.ACTION_COMMAND_KEY),
                    String.valueOf(action.getValue(Action.NAME)),
                    closing(() -> action.actionPerformed(new ActionEvent(owner, ActionEvent.ACTION_PERFORMED, "")))));
        }
        show(
                progress.ticks() == 0
                        ? "From easy to hard."
                        : progress.ticks() + " of " + PathStep.ALL.size() + " steps done.",
                buttons);
        search.requestFocusInWindow();
    }

    /** Opens it with only the examples that can be written. */
    public void openToWrite(Optional<Example> first) {
        Map<Example.Group, JPanel> rows = new EnumMap<>(Example.Group.class);
        for (PathStep step : PathStep.ALL) {
            if (step.activity() == Activity.WRITE) {
                addExample(
                        rows.computeIfAbsent(step.example().group(), group -> addGroup(group.title())),
                        step.example(),
                        () -> start.accept(step));
            }
        }
        dialog.setTitle("Write It");
        show("Choose one to write yourself.", List.of());
        first.<JComponent>map(cards::get).orElse(search).requestFocusInWindow();
    }

    private JPanel addGroup(String title) {
        JPanel row = Widgets.padded(new JPanel(new RowLayout(8, true)), 0, 16, 6);
        JLabel heading = Widgets.padded(Widgets.styled(Widgets.label(title), "verdict"), 10, 18, 6);
        groups.appendRow(heading);
        groups.appendRow(row);
        headings.put(row, heading);
        return row;
    }

    private void addExample(JPanel row, Example example, Runnable open) {
        GalleryCard card = add(row, new GalleryCard("example " + example, example.title(), example.task(), open));
        card.showSteps(PathStep.allOf(example), progress::isTicked, start);
        cards.put(example, card);
    }

    private void addPairs(Consumer<ExamplePair> choose) {
        JPanel row = addGroup("Side by Side");
        for (ExamplePair pair : ExamplePair.values()) {
            pairs.put(
                    pair.first,
                    add(
                            row,
                            new GalleryCard(
                                    "pair " + pair, pair.title, pair.task, closing(() -> choose.accept(pair)))));
        }
    }

    private void show(String words, List<JComponent> buttons) {
        JLabel note = Widgets.styled(Widgets.label(words), "muted");
        note.setName("galleryNote");
        search.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Search");
        Widgets.onEdit(search, () -> {
            filter();
            note.setText(shownCards().isEmpty() ? "No example has those words." : words);
        });
        search.addActionListener(event -> shownCards().stream().findFirst().ifPresent(card -> card.doClick(0)));
        Keys.bind(search, "DOWN", () -> shownCards().stream().findFirst().ifPresent(GalleryCard::requestFocusInWindow));
        JPanel top = Widgets.padded(new JPanel(new RowLayout(8, false)), 10, 16, 6);
        top.add(search);
        top.add(RowLayout.STRETCH, note);
        buttons.forEach(top::add);
        ScrollablePanel page = new ScrollablePanel(groups);
        page.add(groups);
        JScrollPane scroller = Scrolling.borderless(new JScrollPane(page));
        JPanel content = new JPanel(new ColumnLayout(scroller));
        content.add(top);
        content.add(scroller);
        Windows.showBeside(dialog, content, SIZE, owner, () -> isOpen = false);
        Thread runs = new Thread(this::runAll, "gallery");
        runs.setDaemon(true);
        runs.start();
    }

    /** A card stays if its title, its task and its group have all the words between them. */
    private void filter() {
        List<String> wanted =
                List.of(search.getText().toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
        headings.forEach((row, heading) -> {
            for (Component card : row.getComponents()) {
                String text = heading.getText() + " " + ((GalleryCard) card).words();
                card.setVisible(wanted.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains));
            }
            row.setVisible(Stream.of(row.getComponents()).anyMatch(Component::isVisible));
            heading.setVisible(row.isVisible());
        });
    }

    private List<GalleryCard> shownCards() {
        return inOrder.stream().filter(GalleryCard::isVisible).toList();
    }

    private GalleryCard add(JPanel row, GalleryCard card) {
        inOrder.add(card);
        row.add(card);
        Keys.bind(card, "LEFT", () -> focusBeside(card, -1));
        Keys.bind(card, "RIGHT", () -> focusBeside(card, 1));
        Keys.bind(card, "UP", () -> focusNearest(card, -1));
        Keys.bind(card, "DOWN", () -> focusNearest(card, 1));
        return card;
    }

    private void focusBeside(GalleryCard from, int direction) {
        List<GalleryCard> shown = shownCards();
        shown.get(Math.max(0, Math.min(shown.size() - 1, shown.indexOf(from) + direction)))
                .requestFocusInWindow();
    }

    /** The card in the next row above (-1) or below (1). */
    private void focusNearest(GalleryCard from, int direction) {
        Function<GalleryCard, Point> offset = card -> SwingUtilities.convertPoint(card, 0, 0, from);
        shownCards().stream()
                .filter(card -> offset.apply(card).y * direction > 0)
                .min(Comparator.comparingInt((GalleryCard card) -> Math.abs(offset.apply(card).y))
                        .thenComparingInt(card -> Math.abs(offset.apply(card).x)))
                .ifPresent(GalleryCard::requestFocusInWindow);
    }

    private Runnable closing(Runnable then) {
        return () -> {
            dialog.dispose();
            then.run();
        };
    }

    private void runAll() {
        try (WarmJvm jvm = new WarmJvm()) {
            cards.forEach((example, card) -> {
                if (isOpen) {
                    Run run = RUNS.computeIfAbsent(
                            example,
                            any -> jvm.run(example.submission(), RunOptions.DEFAULT)
                                    .run());
                    SwingUtilities.invokeLater(
                            () -> Stream.concat(Stream.of(card), Stream.ofNullable(pairs.get(example)))
                                    .forEach(each -> each.setRun(run)));
                }
            });
        }
    }
}
