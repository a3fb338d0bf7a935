package hanoi.ui.pane;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.Surface;
import hanoi.draw.data.DataLayout;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Trace;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import javax.accessibility.AccessibleRole;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** The program's arrays, grids, maps and linked objects. They are scaled to the pane, and scroll if that would make them too small. */
public final class DataView extends JScrollPane {
    private static final List<Double> SCALES = List.of(1.75, 1.6, 1.45, 1.3, 1.2, 1.1, 1.0, 0.9, 0.8, 0.7, 0.6, 0.5);
    /** After zoom. A window that is zoomed in can afford the smaller scales. */
    private static final double MIN_SCALE = 0.8;

    private final Playback playback;
    private final Drawing picture = new Drawing();
    private @Nullable DataLayout data;
    /** The index into {@link #SCALES}. The scale only shrinks during a run, so that the picture does not keep changing size. */
    private int scaleIndex;
    /** Whether names are drawn beside their rows instead of above them. Once true, this stays true during the run. */
    private boolean isLow;

    /** The largest that the picture has been at this scale. That is what is centred, so that it stays still. */
    private final Dimension extent = new Dimension();

    private @Nullable Trace trace;

    public DataView(Playback playback) {
        this.playback = playback;
        Scrolling.showPicture(this, picture);
        Widgets.onResize(this, () -> {
            forgetSize();
            refresh();
        });
        playback.addListener(snapshot -> {
            if (!snapshot.trace().equals(trace)) {
                forgetSize();
            }
            trace = snapshot.trace();
            refresh();
        });
    }

    private void forgetSize() {
        scaleIndex = 0;
        isLow = false;
        extent.setSize(0, 0);
    }

    private void refresh() {
        data = null;
        picture.revalidate();
        picture.repaint();
    }

    /** The layout of the current data. It is computed lazily, since the pane is often hidden. */
    private Optional<DataLayout> data() {
        Snapshot snapshot = playback.snapshot();
        Detail detail = snapshot.trace().detail().filter(Detail::hasData).orElse(null);
        if (data == null && detail != null && getWidth() > 0) {
            Optional<Moment> before = snapshot.now().momentBefore(detail, snapshot.byLines());
            double width = Look.unscaled(getWidth() - getVerticalScrollBar().getPreferredSize().width);
            while (true) {
                double scale = SCALES.get(scaleIndex);
                data = new DataLayout(detail, snapshot.dataMoment(), before, width / scale, Look.measurer());
                // A projector has little height, so there the rows close up before they shrink.
                if ((scale <= 1 || UIScale.getUserScaleFactor() > 1) && (isLow || !fits(data, scale, width))) {
                    Optional<DataLayout> low = data.lowered(Look.measurer()).filter(rows -> fits(rows, scale, width));
                    if (low.isPresent() && !isLow) {
                        isLow = true;
                        extent.setSize(0, 0);
                    }
                    data = low.orElse(data);
                }
                if (fits(data, scale, width)
                        || scaleIndex == SCALES.size() - 1
                        || SCALES.get(scaleIndex + 1) * UIScale.getUserScaleFactor() < MIN_SCALE) {
                    break;
                }
                scaleIndex++;
                extent.setSize(0, 0);
            }
            extent.setSize(Math.max(extent.width, data.width()), Math.max(extent.height, data.height()));
            picture.getAccessibleContext().setAccessibleDescription(data.description());
        }
        return Optional.ofNullable(data);
    }

    private boolean fits(DataLayout layout, double scale, double width) {
        return layout.height() * scale <= Look.unscaled(getHeight())
                && layout.width() * scale <= width
                && (scale <= 1 || !layout.isFolded());
    }

    private final class Drawing extends Canvas {
        Drawing() {
            super(AccessibleRole.CANVAS);
            Keys.keepFocusOnClick(Widgets.named(this, "data", "Data"));
        }

        @Override
        public double scale() {
            return data().isPresent() ? SCALES.get(scaleIndex) : 1;
        }

        @Override
        public Dimension getPreferredSize() {
            double height = isShowing() ? data().map(DataLayout::height).orElse(0.0) * scale() : 0;
            return new Dimension(0, (int) UIScale.scale((float) height));
        }

        @Override
        protected void draw(Surface surface, double width, double height) {
            data().ifPresent(layout -> layout.paint(
                    surface.at(
                            Math.floor(Math.max(0, width - extent.width) / 2),
                            Math.floor(Math.max(0, height - extent.height) / 3),
                            1),
                    Look.palette()));
        }
    }
}
