package hanoi.ui.pane;

import static java.util.stream.Collectors.joining;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.PlotPainter;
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
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleRole;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;

/** Why 64 disks are hopeless: the cost against n as a table and a plot, the recurrence, and the time needed. */
public final class GrowthView extends JPanel {
    private static final int MIN_PLOTTED = 6;
    private static final int SIDE_BY_SIDE_WIDTH = 560;
    private static final int FIGURE_HEIGHT = 120;
    private static final int MIN_HEIGHT_WITH_RULE = 220;

    private final Map<Integer, Growth> known = new HashMap<>();
    private final LongTable table = new LongTable("growth", "Growth", "");
    private final Paragraph recurrence = Widgets.padded(Widgets.styled(new Paragraph(5), "sentence"), 2, 12, 2);
    private final Paragraph timeNeeded = Widgets.padded(Widgets.styled(new Paragraph(3), "verdict"), 2, 12, 4);
    private final Plot plot = new Plot();
    private int disks;

    /** A click on a row asks {@code chooseDisks} for that many disks. */
    public GrowthView(Playback playback, IntConsumer chooseDisks) {
        super(new BorderLayout());
        JPanel figures = new Figures();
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
        playback.addListener(snapshot ->
                snapshot.run().game().ifPresent(game -> show(game.puzzle().disks())));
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

    /** The table beside the plot, or under it where the pane is narrow. */
    private final class Figures extends JPanel {
        Figures() {
            super(null);
            setOpaque(false);
            add(table);
            add(plot);
            Stream.of(table, plot)
                    .forEach(figure -> Widgets.onFocus(
                            figure instanceof LongTable rows ? rows.table() : figure,
                            () -> scrollRectToVisible(figure.getBounds())));
        }

        private boolean isNarrow() {
            return Look.unscaled(GrowthView.this.getWidth()) < SIDE_BY_SIDE_WIDTH;
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(0, UIScale.scale(FIGURE_HEIGHT) * (isNarrow() ? 2 : 1));
        }

        @Override
        public void doLayout() {
            if (isNarrow()) {
                plot.setBounds(0, 0, getWidth(), getHeight() / 2);
                table.setBounds(0, getHeight() / 2, getWidth(), getHeight() / 2);
            } else {
                int tableWidth = Math.min(getWidth() * 3 / 5, UIScale.scale(640));
                table.setBounds(0, 0, tableWidth, getHeight());
                plot.setBounds(tableWidth, 0, getWidth() - tableWidth, getHeight());
            }
        }
    }

    private final class Plot extends Canvas {
        Plot() {
            super(AccessibleRole.CANVAS);
            Widgets.named(this, "growthPlot", "Plot of moves, calls and greatest depth against n");
        }

        @Override
        protected void draw(Surface surface, double width, double height) {
            List<PlotPainter.Series> curves = List.of(
                    series("calls", Growth::calls), series("moves", Growth::moves), series("depth", Growth::depth));
            Rectangle2D area = new Rectangle2D.Double(12, 6, width - 18, height - 10);
            new PlotPainter(surface, Look.palette(), area).paint(curves, disks, Growth::roughly);
        }

        private PlotPainter.Series series(String name, Function<Growth, Number> count) {
            return new PlotPainter.Series(
                    name,
                    IntStream.rangeClosed(1, Math.max(MIN_PLOTTED, disks))
                            .mapToObj(n -> count.apply(growth(n)).doubleValue())
                            .toList());
        }
    }
}
