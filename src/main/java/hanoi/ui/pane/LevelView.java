package hanoi.ui.pane;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.Legend;
import hanoi.draw.Surface;
import hanoi.draw.level.LevelLayout;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.HasTools;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.LastResultCache;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import hanoi.values.ValueText;
import java.awt.Dimension;
import java.awt.geom.Point2D;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import javax.accessibility.AccessibleRole;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JScrollPane;

/** One call, with the calls that it makes closed. It follows the run, and a click on a card goes into that call. */
public final class LevelView extends JScrollPane implements HasTools, HasLegend {
    private static final double MAX_SCALE = 1.6;

    /** After zoom. With less, it scrolls. */
    private static final double MIN_SCALE = 0.95;

    private record Inputs(Run run, Call call, BigInteger step, boolean hidesFuture, Dimension size, float zoom) {}

    private final Playback playback;
    private final Cards picture = new Cards();
    private final JButton out =
            Widgets.styled(Widgets.flat(Widgets.button("levelOut", "Back out", this::backOut)), "tab");
    private final LastResultCache<Run, Explanation> explanations =
            new LastResultCache<>(run -> new Explanation(run, Explanation.QUICK));
    private final LastResultCache<Inputs, LevelLayout.Fitted> layouts = new LastResultCache<>(this::fit);
    private Optional<Call> call = Optional.empty();

    public LevelView(Playback playback) {
        this.playback = playback;
        Scrolling.showPicture(this, picture);
        Widgets.onResize(this, picture::revalidate);
        playback.addListener(this::show);
    }

    private void show(Snapshot now) {
        Optional<Call> before = call;
        // While Predict asks about one call, the calls that it makes stay closed.
        boolean staysClosed = now.hidesFuture()
                && call.filter(held -> held.holds(now.step().running().call().number()))
                        .isPresent();
        if (!staysClosed) {
            call = Explanation.fits(now.trace())
                    ? Optional.of(Level.callAt(now.trace(), now.step()))
                    : Optional.empty();
        }
        out.setEnabled(
                !now.hidesFuture() && call.filter(shown -> shown.depth() > 1).isPresent());
        if (!before.equals(call)) {
            Scrolling.scrollTo(getViewport(), 0);
            firePropertyChange(LEGEND, false, true);
        }
        picture.revalidate();
        picture.repaint();
    }

    /** The call that is open. */
    public Optional<Call> call() {
        return call;
    }

    private void backOut() {
        call.filter(shown -> shown.depth() > 1)
                .ifPresent(shown -> playback.seek(
                        playback.snapshot().trace().call(shown.caller()).firstStep()));
    }

    @Override
    public List<JComponent> tools() {
        return List.of(out);
    }

    @Override
    public Legend legend(Surface surface) {
        return call.map(shown -> ValueText.shortened(shown.written(), 40))
                .map(text -> Legend.ofWords("of " + text + ". Click a call to go into it", "of " + text))
                .orElse(Legend.NONE);
    }

    private Optional<LevelLayout.Fitted> fitted() {
        Snapshot now = playback.snapshot();
        return call.filter(any -> isShowing() && getWidth() > 0)
                .map(shown -> layouts.of(new Inputs(
                        now.run(),
                        shown,
                        now.step().number(),
                        now.hidesFuture(),
                        getSize(),
                        UIScale.getUserScaleFactor())));
    }

    private LevelLayout.Fitted fit(Inputs in) {
        Level level = Level.of(in.run(), in.call());
        Explanation whole = explanations.of(in.run());
        LevelLayout.Scene scene = new LevelLayout.Scene(in.run(), whole, level, in.step(), in.hidesFuture());
        picture.getAccessibleContext().setAccessibleDescription(in.hidesFuture() ? "" : whole.inWords(level));
        double width = Look.unscaled(in.size().width - getVerticalScrollBar().getPreferredSize().width);
        Dimension room = new Dimension((int) width, (int) Look.unscaled(in.size().height));
        return LevelLayout.fit(scene, room, Math.max(0.7, MIN_SCALE / in.zoom()), MAX_SCALE, Look.measurer());
    }

    private final class Cards extends Canvas {
        Cards() {
            super(AccessibleRole.CANVAS);
            Keys.keepFocusOnClick(Widgets.named(this, "oneLevel", "One level"));
            Widgets.onClick(
                    this,
                    point -> fitted().filter(any -> !playback.snapshot().hidesFuture())
                            .flatMap(now -> now.layout()
                                    .callAt(new Point2D.Double(
                                            Look.unscaled(point.x) / now.scale(),
                                            Look.unscaled(point.y) / now.scale())))
                            .ifPresent(inner -> playback.seek(inner.firstStep())));
        }

        @Override
        public double scale() {
            return fitted().map(LevelLayout.Fitted::scale).orElse(1.0);
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(
                    0,
                    fitted().map(now ->
                                    (int) UIScale.scale((float) (now.layout().height() * now.scale())))
                            .orElse(0));
        }

        @Override
        protected void draw(Surface surface, double width, double height) {
            fitted().ifPresent(now -> now.layout().paint(surface, Look.palette()));
        }
    }
}
