package hanoi.ui.pane;

import static java.math.BigInteger.ZERO;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.RoleColours;
import hanoi.draw.Surface;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.table.DryRun;
import hanoi.table.NarrowLines;
import hanoi.table.Now;
import hanoi.table.Table;
import hanoi.text.Numbers;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Trace;
import hanoi.ui.table.LongTable;
import hanoi.ui.table.Rows;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** The dry run by step, by call or by line, or the working. It grows with the run, unless it is asked to show all rows. */
public final class DryRunView extends JPanel implements HasLegend {
    private static final List<String> DISPENSABLE =
            List.of("caller", "depth", "method", "base case", "moves", "step", "tests", "event", "call");

    private final Playback playback;
    private final LongTable table = new LongTable("dryRun", "Dry run", "Nothing has happened yet.");
    private final Paragraph remark = Widgets.padded(Widgets.styled(new Paragraph(2), "muted"), 2, 6, 2);
    private Trace trace;
    private DryRun dryRun;
    /** Empty until the user has chosen. */
    private Optional<DryRun.Kind> wanted = Optional.empty();

    private Consumer<DryRun.Kind> onKindChange = kind -> {};
    private boolean isPreview;
    private DryRun.Kind shownKind = DryRun.Kind.STEP;
    /** Whether the lines are in their narrow form. That lasts until the width changes, so that the table does not flip between forms. */
    private boolean isNarrow;

    private int laidOutWidth;
    private boolean allRows;
    private boolean scrolledToHovered;

    public DryRunView(Playback playback, HoveredCall hovered) {
        setLayout(new ColumnLayout(table));
        Widgets.styled(this, "surface");
        this.playback = playback;
        trace = playback.snapshot().trace();
        dryRun = shownKind.live(trace);
        remark.setName("dryRunRemark");
        table.table()
                .addPropertyChangeListener(
                        LEGEND, event -> firePropertyChange(LEGEND, event.getOldValue(), event.getNewValue()));
        table.setMuted(cells -> isPreview);
        table.setRemarks(this::remarkOn);
        showColours(playback.snapshot());
        add(table);
        add(remark);
        table.onChoose(row -> playback.seek(dryRun.positionOf(row)));
        table.setHovered(cells -> hovered.call().equals(Optional.of(new BigInteger(cells.get(dryRun.callColumn())))));
        HoverSupport.connect(
                table.table(),
                hovered,
                point -> table.rowAt(point).map(row -> dryRun.callOf(row).number()));
        hovered.addListener(() -> revealHovered(hovered));
        playback.addListener(this::show);
        Widgets.onResize(this, this::refit);
    }

    private void revealHovered(HoveredCall hovered) {
        if (hovered.call().isPresent() && !hovered.view().equals(Optional.of(table.table()))) {
            table.revealHovered(
                    dryRun.rowOf(Now.at(trace, trace.call(hovered.call().get()).firstStep())));
            scrolledToHovered = true;
        } else if (scrolledToHovered && hovered.view().isEmpty()) {
            scrolledToHovered = false;
            table.returnToCurrent();
        }
    }

    public boolean canShow(DryRun.Kind kind) {
        boolean hasOnlyLines = trace.steps().signum() == 0 && DryRun.Kind.LINE.fits(trace);
        return kind.fits(trace) && (!hasOnlyLines || kind == DryRun.Kind.LINE);
    }

    /** Unless calls or the working were chosen, the table has a row for each step or line that the user takes. */
    public DryRun.Kind kind() {
        DryRun.Kind kind = wanted.orElse(
                playback.snapshot().byLines()
                        ? DryRun.Kind.LINE
                        : DryRun.Kind.suiting(playback.snapshot().run()));
        if (kind != DryRun.Kind.STEP && kind != DryRun.Kind.LINE && canShow(kind)) {
            return kind;
        }
        return playback.snapshot().byLines() ? DryRun.Kind.LINE : DryRun.Kind.STEP;
    }

    /** Calls the listener now, and whenever the kind changes. */
    public void onKindChange(Consumer<DryRun.Kind> listener) {
        onKindChange = listener;
        listener.accept(shownKind);
    }

    private void showColours(Snapshot snapshot) {
        RoleColours colours = RoleColours.of(snapshot.run());
        table.setColours(name -> colours.of(name, ColourRole.TEXT));
    }

    public void setKind(DryRun.Kind kind) {
        wanted = Optional.of(kind);
        if (kind == DryRun.Kind.STEP || kind == DryRun.Kind.LINE) {
            playback.setByLines(kind == DryRun.Kind.LINE);
        }
        show(playback.snapshot());
    }

    public boolean showsAllRows() {
        return allRows;
    }

    public void setAllRows(boolean allRows) {
        this.allRows = allRows;
        table.resetWidths();
        show(playback.snapshot());
    }

    private void show(Snapshot snapshot) {
        boolean isNewRun = !trace.equals(snapshot.trace());
        trace = snapshot.trace();
        if (isNewRun || kind() != shownKind) {
            shownKind = kind();
            dryRun = shownKind.live(trace);
            isNarrow = false;
            table.resetWidths();
            showColours(snapshot);
            onKindChange.accept(shownKind);
        }
        DryRun shown = dryRun;
        Now known = allRows && !snapshot.hidesFuture() ? Now.at(trace, Now.endOf(trace)) : snapshot.now();
        isPreview = shown.rowsAt(known).signum() == 0
                && !snapshot.hidesFuture()
                && trace.steps().signum() > 0;
        remark.setTextOrHide(remarkAt(snapshot));
        table.setHint(isPreview ? "Play or step forward, and the table fills in from this first row." : "");
        BigInteger count = isPreview ? BigInteger.ONE : shown.rowsAt(known);
        BigInteger current = isPreview ? ZERO : shown.rowOf(snapshot.now());
        Now filledTo = isPreview ? Now.at(trace, shown.positionOf(BigInteger.ONE)) : known;
        Rows rows = new Rows(
                shown.columns(),
                count,
                current,
                row -> snapshot.hidesFuture() ? withAnswerHidden(shown, row, filledTo) : shown.row(row, filledTo));
        if (!isNarrow) {
            // The lines have a narrow form, which is better than losing more columns.
            table.setDispensable(shownKind == DryRun.Kind.LINE ? List.of("method") : DISPENSABLE);
            table.show(rows);
            // The table may drop two columns, usually the method and an empty output, before it turns narrow.
            isNarrow = shownKind == DryRun.Kind.LINE && (table.overflows() || table.columnsLeftOut() > 2);
            if (!isNarrow) {
                return;
            }
            table.setDispensable(DISPENSABLE);
            table.resetWidths();
        }
        Detail detail = trace.detail().orElseThrow();
        table.show(new Rows(NarrowLines.COLUMNS, count, current, row -> NarrowLines.rowOf(detail.row(row))), rows);
    }

    /** A line that only calls or returns fills no cell of a trace table. */
    private String remarkOn(BigInteger row) {
        if (shownKind != DryRun.Kind.LINE || isNarrow || playback.snapshot().hidesFuture()) {
            return "";
        }
        List<String> effects =
                NarrowLines.callsAndReturns(trace.detail().orElseThrow().row(row));
        return effects.isEmpty() ? "" : "(" + String.join("; ", effects) + ")";
    }

    /** At another width, a column for each variable may fit again. More height may bring more variables into view. */
    private void refit() {
        if (shownKind == DryRun.Kind.LINE) {
            if (getWidth() != laidOutWidth) {
                isNarrow = false;
                table.resetWidths();
            }
            show(playback.snapshot());
        }
        laidOutWidth = getWidth();
    }

    private String remarkAt(Snapshot snapshot) {
        if (kind() == DryRun.Kind.CALL) {
            return "Each row has the call's arguments as it was called, and the rest as it returns.";
        }
        return snapshot.moment().isPresent()
                ? ""
                : trace.detail().flatMap(Detail::whyItEnds).orElse("");
    }

    /** Hides the cells that would answer a prediction: a returning call's caller, and whether a call is a base case. */
    private static List<String> withAnswerHidden(DryRun dryRun, BigInteger row, Now now) {
        List<String> cells = new ArrayList<>(dryRun.row(row, now));
        if (dryRun.callOf(row).equals(now.step().running().call())) {
            String hidden = now.step().event() == Event.RETURN ? "caller" : "base case";
            IntStream.range(0, cells.size())
                    .filter(column -> dryRun.columns().get(column).name().equals(hidden))
                    .findFirst()
                    .ifPresent(column -> cells.set(column, "?"));
        }
        return cells;
    }

    /** The whole table, of the kind that is shown. */
    public Table wholeTable() {
        return dryRun.table(ZERO, trace.steps());
    }

    @Override
    public Legend legend(Surface surface) {
        List<Legend.Entry> entries = new ArrayList<>();
        int leftOut = table.columnsLeftOut();
        if (leftOut > 0) {
            String columns = Numbers.plural(leftOut, "column");
            entries.add(Legend.Entry.ofWords(columns + " hidden", "+" + columns));
        }
        if (shownKind == DryRun.Kind.LINE) {
            entries.add(
                    Legend.Entry.ofWords("a step such as 9.2 is 2 lines after step 9", "e.g. 9.2 is 2 lines after 9"));
        }
        return new Legend(entries);
    }
}
