package hanoi.ui.growth;

import static java.util.stream.Collectors.joining;

import hanoi.draw.Plot;
import hanoi.draw.Surface;
import hanoi.playback.Playback;
import hanoi.puzzle.Puzzle;
import hanoi.table.Growth;
import hanoi.ui.look.Look;
import hanoi.ui.table.LongTable;
import hanoi.ui.table.Rows;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.ScrollablePanel;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleRole;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;

/** Why 64 disks are hopeless: the cost against n as a table and a plot, the recurrence, and the time needed. */
final class TowerGrowth extends JPanel {
    private static final int MIN_PLOTTED = 6;
    private static final int MIN_HEIGHT_WITH_RULE = 220;

    private final Map<Integer, Growth> known = new HashMap<>();
    private final LongTable table = new LongTable("growth", "Growth", "");
    private final Paragraph recurrence = Widgets.padded(Widgets.styled(new Paragraph(5), "sentence"), 2, 12, 2);
    private final Paragraph timeNeeded = Widgets.padded(Widgets.styled(new Paragraph(3), "verdict"), 2, 12, 4);
    private final Chart plot = new Chart();
    private final JCheckBox log;
    private final IntConsumer chooseDisks;
    private int disks;

    /** A click on a row asks {@code chooseDisks} for that many disks. */
    TowerGrowth(Playback playback, IntConsumer chooseDisks, JCheckBox log) {
        super(new BorderLayout());
        this.chooseDisks = chooseDisks;
        this.log = log;
        JPanel figures = new Figures(table, plot);
        JPanel page = new ScrollablePanel(figures);
        add(Scrolling.borderless(new JScrollPane(
                page,
                ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
                ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER)));
        Paragraph rule = Widgets.padded(Widgets.styled(new Paragraph(3), "muted"), 8, 12, 2);
        rule.setText(
                "n disks take T(n) = 2T(n - 1) + 1 moves: the smaller tower twice, and one disk between. T(0) = 0.");
        Widgets.onResize(this, () -> rule.setVisible(Look.unscaled(getHeight()) >= MIN_HEIGHT_WITH_RULE));
        table.setDispensable(List.of("depth", "calls"));
        recurrence.setName("recurrence");
        timeNeeded.setName("verdict");
        Stream.of(rule, recurrence, timeNeeded, figures).forEach(page::add);
        table.onChoose(row -> chooseDisks.accept(row.intValue()));
        playback.addListener(snapshot -> snapshot.run().lessonPuzzle().ifPresent(puzzle -> show(puzzle.disks())));
    }

    private Growth growth(int n) {
        return known.computeIfAbsent(n, Growth::of);
    }

    private void show(int n) {
        if (n == disks) {
            return;
        }
        disks = n;
        // Lines break only before an equals sign.
        recurrence.resetHeight();
        recurrence.setText(growth(n).unrolled().stream()
                .map(form -> ("= " + form).replace(' ', '\u00a0'))
                .collect(joining("  ", "Moves: T(" + n + ") ", "")));
        timeNeeded.setText(growth(n).timeSentence());
        BigInteger rows = BigInteger.valueOf(Puzzle.MOST_DISKS);
        table.show(new Rows(
                Growth.COLUMNS,
                rows,
                BigInteger.valueOf(n),
                row -> growth(row.intValue()).cells()));
        plot.getAccessibleContext()
                .setAccessibleDescription("Moves and calls double with each disk, while the depth grows by one.");
        plot.repaint();
    }

    private final class Chart extends Canvas {
        Chart() {
            super(AccessibleRole.CANVAS);
            Widgets.named(this, "growthPlot", "Plot of moves, calls and greatest depth against n");
            Widgets.onClick(
                    this,
                    point -> plot().hitAt(new Point2D.Double(Look.unscaled(point.x), Look.unscaled(point.y)))
                            .ifPresent(hit -> chooseDisks.accept(hit.n())));
        }

        private Plot plot() {
            List<Plot.Series> curves = List.of(
                    series("calls", Growth::calls), series("moves", Growth::moves), series("depth", Growth::depth));
            Rectangle2D area =
                    new Rectangle2D.Double(12, 6, Look.unscaled(getWidth()) - 18, Look.unscaled(getHeight()) - 10);
            return new Plot(curves, log.isSelected(), Growth::roughly, area, Look.measurer());
        }

        @Override
        protected void draw(Surface surface, double width, double height) {
            plot().paint(surface, Look.palette(), OptionalInt.of(disks));
        }

        private Plot.Series series(String name, Function<Growth, Number> count) {
            NavigableMap<Integer, Double> values = new TreeMap<>();
            IntStream.rangeClosed(1, Math.max(MIN_PLOTTED, disks))
                    .forEach(n -> values.put(n, count.apply(growth(n)).doubleValue()));
            return new Plot.Series(name, values);
        }
    }
}
