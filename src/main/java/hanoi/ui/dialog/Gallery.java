package hanoi.ui.dialog;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.subject.ExamplePair;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.ScrollablePanel;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** All the examples, each with a picture of its run. The pictures are drawn from real runs, which are made in the background. */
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
    private volatile boolean isOpen = true;

    public Gallery(JComponent owner) {
        this.owner = owner;
        dialog = new JDialog(SwingUtilities.getWindowAncestor(owner), "Examples");
        dialog.setName("gallery");
    }

    /** Adds the pairs that open side by side. */
    public Gallery withPairs(Consumer<ExamplePair> choose) {
        choosePair = Optional.of(choose);
        return this;
    }

    private void addPairs(Consumer<ExamplePair> choose, VerticalPanel groups) {
        JPanel row = Widgets.padded(new JPanel(new RowLayout(8, true)), 0, 16, 6);
        for (ExamplePair pair : ExamplePair.values()) {
            pairs.put(
                    pair.first,
                    add(
                            row,
                            new GalleryCard(
                                    "pair " + pair, pair.title, pair.task, closing(() -> choose.accept(pair)))));
        }
        groups.appendRow(Widgets.padded(Widgets.styled(Widgets.label("Side by Side"), "verdict"), 10, 18, 6));
        groups.appendRow(row);
    }

    /** Opens the gallery. {@code others} become extra buttons, such as New. */
    public void open(Consumer<Example> choose, Runnable lesson, List<Action> others) {
        VerticalPanel groups = new VerticalPanel();
        for (Example.Group group : Example.Group.values()) {
            JPanel row = Widgets.padded(new JPanel(new RowLayout(8, true)), 0, 16, 6);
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
            for (Example example : Example.values()) {
                if (example.group() == group) {
                    cards.put(
                            example,
                            add(
                                    row,
                                    new GalleryCard(
                                            "example " + example,
                                            example.title(),
                                            example.task(),
                                            closing(() -> choose.accept(example)))));
                }
            }
            groups.appendRow(Widgets.padded(Widgets.styled(Widgets.label(group.title()), "verdict"), 10, 18, 6));
            groups.appendRow(row);
            if (group == Example.Group.NUMBERS) {
                choosePair.ifPresent(chosen -> addPairs(chosen, groups));
            }
        }
        JPanel top = Widgets.padded(new JPanel(new RowLayout(8, false)), 10, 16, 6);
        top.add(
                RowLayout.STRETCH,
                Widgets.styled(
                        Widgets.label(
                                others.isEmpty()
                                        ? "Choose an example to write yourself."
                                        : "Choose an example, or bring your own method."),
                        "muted"));
        for (Action action : others) {
            top.add(Widgets.button(
                    "gallery " + action.getValue(Action.ACTION_COMMAND_KEY),
                    String.valueOf(action.getValue(Action.NAME)),
                    closing(() -> action.actionPerformed(new ActionEvent(owner, ActionEvent.ACTION_PERFORMED, "")))));
        }
        ScrollablePanel page = new ScrollablePanel(groups);
        page.add(groups);
        JScrollPane scroller = Scrolling.borderless(new JScrollPane(page));
        JPanel content = new JPanel(new ColumnLayout(scroller));
        content.add(top);
        content.add(scroller);
        Windows.showBeside(dialog, content, SIZE, owner, () -> isOpen = false);
        inOrder.get(0).requestFocusInWindow();
        Thread runs = new Thread(this::runAll, "gallery");
        runs.setDaemon(true);
        runs.start();
    }

    private GalleryCard add(JPanel row, GalleryCard card) {
        int index = inOrder.size();
        inOrder.add(card);
        row.add(card);
        Keys.bind(card, "LEFT", () -> inOrder.get(Math.max(0, index - 1)).requestFocusInWindow());
        Keys.bind(
                card,
                "RIGHT",
                () -> inOrder.get(Math.min(inOrder.size() - 1, index + 1)).requestFocusInWindow());
        Keys.bind(card, "UP", () -> focusNearest(card, -1));
        Keys.bind(card, "DOWN", () -> focusNearest(card, 1));
        return card;
    }

    /** The card in the next row above (-1) or below (1). */
    private void focusNearest(GalleryCard from, int direction) {
        Function<GalleryCard, Point> offset = card -> SwingUtilities.convertPoint(card, 0, 0, from);
        inOrder.stream()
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
