package hanoi.ui.growth;

import hanoi.draw.Plot;
import hanoi.draw.Surface;
import hanoi.explain.Comparison;
import hanoi.export.picture.GrowthChart;
import hanoi.growth.Count;
import hanoi.growth.Curve;
import hanoi.growth.SizedCall;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.subject.ProgramSubject;
import hanoi.table.Column;
import hanoi.table.Growth;
import hanoi.text.Numbers;
import hanoi.text.Words;
import hanoi.ui.compare.Comparing;
import hanoi.ui.look.Look;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.table.LongTable;
import hanoi.ui.table.Rows;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.ScrollablePanel;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import hanoi.values.ValueText;
import java.awt.BorderLayout;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleRole;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingUtilities;

/** The counts of any method against n, as a table and a chart. It counts only while it is in view. */
final class CountedGrowth extends JPanel {
    /** A longer run has more calls than can be recorded, or than anybody can watch. */
    private static final BigInteger MAX_CALLS_TO_OPEN = BigInteger.valueOf(StopReason.MAX_CALLS);

    private final JTextField call = Fields.text(
            "growthCall",
            "A call with n in it. random(n), sorted(n), reversed(n) and letters(n) make an array, a list or a string.",
            12);
    private final JTextField sizes = Fields.text("growthSizes", "Such as 1..30 or 4,8,16", 14);
    private final JButton countButton = Widgets.framed(Widgets.button("count", "Count", this::countOrStop));
    private final JComboBox<Curve.Cost> cost =
            Fields.comboBox("growthCost", "What is plotted", Curve.Cost.values(), Words::title);
    private final Paragraph pattern = Widgets.padded(new Paragraph(5), 2, 12, 4);
    private final LongTable table = new LongTable("counts", "Counts", "");
    private final Chart chart = new Chart();
    private final GrowthJob job = new GrowthJob();

    private final SubjectOpener opener;
    private final Comparing comparing;
    private final JCheckBox log;
    private GrowthJob.Progress progress = GrowthJob.Progress.NONE;
    private List<Object> countedFor = List.of();
    private String remark = "";
    private String callOfAPoint = "";
    private OptionalInt opened = OptionalInt.empty();

    CountedGrowth(SubjectOpener opener, Comparing comparing, JCheckBox log) {
        super(new BorderLayout());
        this.opener = opener;
        this.comparing = comparing;
        this.log = log;
        JPanel form = Widgets.padded(new JPanel(new RowLayout(10, true)), 2, 12, 2);
        form.setOpaque(false);
        Stream.of(Widgets.group("Call", 4, call), Widgets.group("n", 4, sizes), countButton, cost)
                .forEach(form::add);
        JPanel figures = new Figures(table, chart);
        JPanel page = new ScrollablePanel(figures);
        Stream.of(form, pattern, figures).forEach(page::add);
        add(Scrolling.borderless(new JScrollPane(
                page,
                ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
                ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER)));
        pattern.setName("growthPattern");
        for (JTextField field : List.of(call, sizes)) {
            field.addActionListener(event -> {
                Keys.returnFocus(field);
                count();
            });
            Keys.bind(field, "ESCAPE", () -> Keys.returnFocus(field));
        }
        cost.addActionListener(event -> showCounts());
        table.setDispensable(List.of("result", "depth"));
        table.onChoose(row -> open(sizesCounted().get(row.intValue() - 1)));
        addHierarchyListener(event -> SwingUtilities.invokeLater(this::countIfNew));
        opener.addListener(any -> SwingUtilities.invokeLater(this::countIfNew));
        comparing.addListener(() -> SwingUtilities.invokeLater(this::countIfNew));
    }

    private List<ProgramSubject> programs() {
        return Stream.concat(
                        opener.shown().map(SubjectOpener.Opened::subject).stream(),
                        comparing.now().map(Comparison::second).stream())
                .takeWhile(ProgramSubject.class::isInstance)
                .map(ProgramSubject.class::cast)
                .filter(program -> program.recorded().isPresent())
                .toList();
    }

    /** Another call of the same method does not start it again, since a click on a point opens one. */
    private void countIfNew() {
        List<Object> now = programs().stream()
                .<Object>map(program -> List.of(
                        program.sources(), program.compiled().call().orElse("").replaceFirst("(?s)\\(.*", "")))
                .toList();
        if (!now.isEmpty() && programs().get(0).options().call().equals(Optional.of(callOfAPoint))) {
            callOfAPoint = "";
            countedFor = now;
        } else if (!isShowing() && job.isBusy()) {
            job.stop();
            countedFor = List.of();
        } else if (isShowing() && !now.equals(countedFor) && opener.shown().isPresent()) {
            countedFor = now;
            call.setText("");
            sizes.setText("");
            count();
        }
    }

    private void countOrStop() {
        if (job.isBusy()) {
            job.stop();
            remark = "You stopped the counting.";
            showCounts();
        } else {
            count();
        }
    }

    private void count() {
        List<ProgramSubject> programs = programs();
        List<String> titles = comparing
                .now()
                .map(both -> List.of(both.firstTitle(), both.secondTitle()))
                .orElse(List.of(""));
        List<GrowthJob.Order> orders = IntStream.range(0, programs.size())
                .mapToObj(i -> new GrowthJob.Order(titles.get(i), programs.get(i), i == 0 ? call.getText() : ""))
                .toList();
        progress = GrowthJob.Progress.NONE;
        opened = OptionalInt.empty();
        remark = orders.isEmpty() ? "There is no program to count, since it does not run." : "";
        if (orders.isEmpty()) {
            job.stop();
        } else {
            job.start(orders, sizes.getText(), this::showProgress, failure -> {
                remark = failure;
                showCounts();
            });
        }
        table.resetWidths();
        showCounts();
    }

    private void showProgress(GrowthJob.Progress next) {
        if (progress.calls().isEmpty()) {
            call.setText(next.calls().get(0));
            sizes.setText(next.sizes());
            Stream.of(call, sizes).forEach(field -> field.setCaretPosition(0));
            // A loop makes no calls to plot.
            if (programs().stream().anyMatch(program -> !program.recursive())) {
                cost.setSelectedItem(Curve.Cost.LINES);
            }
        }
        progress = next;
        showCounts();
    }

    private List<Integer> sizesCounted() {
        return progress.curves().stream()
                .flatMap(curve -> curve.counts().stream())
                .map(Count::n)
                .distinct()
                .sorted()
                .toList();
    }

    private void showCounts() {
        List<Curve> curves = progress.curves();
        countButton.setText(job.isBusy() ? "Stop" : "Count");
        Stream<String> patterns = curves.stream()
                .filter(curve -> !curve.counts().isEmpty())
                .map(curve -> (curves.size() > 1 ? curve.subject() + ": " : "") + curve.inWords());
        pattern.resetHeight();
        pattern.setText(
                job.isBusy()
                        ? "Counting…"
                        : Stream.concat(patterns, Stream.of(remark))
                                .collect(Collectors.joining(" "))
                                .strip());
        List<Integer> all = sizesCounted();
        Curve.Cost chosen = Fields.selected(cost);
        Stream<String> names = curves.size() > 1
                ? curves.stream().map(curve -> ValueText.shortened(curve.subject(), 20))
                : Stream.of("calls", "depth", "lines", "result");
        table.show(new Rows(
                Stream.concat(Stream.of("n"), names)
                        .map(name -> new Column(name, !name.equals("result"), 0))
                        .toList(),
                BigInteger.valueOf(all.size()),
                BigInteger.valueOf(all.indexOf(opened.orElse(-1)) + 1L),
                row -> cellsOf(curves, all.get(row.intValue() - 1), chosen)));
        chart.getAccessibleContext().setAccessibleDescription(pattern.getText());
        revalidate();
        repaint();
    }

    private static List<String> cellsOf(List<Curve> curves, int n, Curve.Cost chosen) {
        if (curves.size() == 1) {
            Count count = curves.get(0).at(n).orElseThrow();
            return List.of(
                    Numbers.withCommas(n),
                    Numbers.withCommas(count.calls()),
                    Numbers.withCommas(count.depth()),
                    Numbers.withCommas(count.lines()),
                    count.result());
        }
        return Stream.concat(
                        Stream.of(Numbers.withCommas(n)),
                        curves.stream()
                                .map(curve -> curve.at(n)
                                        .map(chosen::of)
                                        .map(Numbers::withCommas)
                                        .orElse("")))
                .toList();
    }

    private void open(int n) {
        boolean isTooLong = progress.curves().stream()
                .flatMap(each -> each.at(n).stream())
                .anyMatch(count -> count.calls().compareTo(MAX_CALLS_TO_OPEN) > 0);
        remark = isTooLong ? "The run for n = " + n + " is too long to watch. Choose a smaller one." : "";
        if (!isTooLong) {
            opened = OptionalInt.of(n);
            String written =
                    new SizedCall(progress.calls().get(0), programs().get(0).sources()).written(n);
            opener.reopen(options -> options.withCall(written));
            callOfAPoint = written;
        }
        showCounts();
    }

    private final class Chart extends Canvas {
        Chart() {
            super(AccessibleRole.CANVAS);
            Widgets.named(this, "countsPlot", "Plot of the counts against n")
                    .setToolTipText("Click a point to watch that run.");
            Widgets.onClick(
                    this,
                    point -> plot().hitAt(new Point2D.Double(Look.unscaled(point.x), Look.unscaled(point.y)))
                            .ifPresent(hit -> open(hit.n())));
        }

        private Plot plot() {
            Rectangle2D area =
                    new Rectangle2D.Double(12, 6, Look.unscaled(getWidth()) - 18, Look.unscaled(getHeight()) - 10);
            return new Plot(
                    GrowthChart.seriesOf(progress.curves(), Fields.selected(cost)),
                    log.isSelected(),
                    Growth::roughly,
                    area,
                    Look.measurer());
        }

        @Override
        protected void draw(Surface surface, double width, double height) {
            if (!sizesCounted().isEmpty()) {
                plot().paint(surface, Look.palette(), opened);
            }
        }
    }
}
