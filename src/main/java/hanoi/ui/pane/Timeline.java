package hanoi.ui.pane;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.DepthProfile;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.TimelinePainter;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.text.Numbers;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.LastResultCache;
import hanoi.ui.widget.Widgets;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import javax.accessibility.AccessibleRole;

/** The stack's depth along the run, to click or drag. A {@code JSlider} could not count that many steps. */
public final class Timeline extends Canvas {
    private static final int EDGE = 7;
    private static final int NAME_WIDTH = 30;
    private static final int DIGIT_WIDTH = 6;
    private static final int SCALE_GAP = 4;
    private static final int MIN_WIDTH_WITH_NAME = 105;
    private static final int PIXELS_PER_BAR = 2;
    private static final BigInteger SKIPS_PER_RUN = BigInteger.valueOf(16);

    private record Inputs(Trace trace, int bars) {}

    private final Playback playback;
    private final LastResultCache<Inputs, DepthProfile> profiles =
            new LastResultCache<>(in -> DepthProfile.of(in.trace(), in.bars()));

    public Timeline(Playback playback) {
        super(AccessibleRole.SLIDER);
        this.playback = playback;
        Keys.keepFocusOnClick(Widgets.named(this, "timeline", "Timeline"));
        setToolTipText("The depth of the stack along the run. Click or drag to go there.");
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                seekTo(event.getX());
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                seekTo(event.getX());
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        Keys.bind(this, "UP", () -> skip(1));
        Keys.bind(this, "DOWN", () -> skip(-1));
        playback.addListener(snapshot -> {
            getAccessibleContext()
                    .setAccessibleDescription("Step " + snapshot.position() + " of "
                            + snapshot.trace().steps());
            repaint();
        });
    }

    // Each step, step 0 too, has an equal share of the width.
    private void seekTo(int x) {
        int length = Math.max(1, getWidth() - UIScale.scale(left() + EDGE));
        BigInteger shares = last().add(ONE);
        seek(shares.multiply(BigInteger.valueOf(x - (long) UIScale.scale(left())))
                .divide(BigInteger.valueOf(length)));
    }

    private int left() {
        int scale = DIGIT_WIDTH * greatestDepth().length() + SCALE_GAP;
        return EDGE + scale + (Look.unscaled(getWidth()) >= MIN_WIDTH_WITH_NAME ? NAME_WIDTH : 0);
    }

    private String greatestDepth() {
        return Numbers.withCommas(playback.snapshot().trace().greatestDepth());
    }

    private void skip(int direction) {
        BigInteger skip = last().divide(SKIPS_PER_RUN).max(ONE);
        seek(current().add(skip.multiply(BigInteger.valueOf(direction))));
    }

    private void seek(BigInteger wanted) {
        BigInteger place = wanted.max(ZERO).min(last());
        if (playback.isPlaying() || !place.equals(current())) {
            playback.seek(countsLines() ? new Position(ZERO, place.intValue() + 1) : Position.of(place));
        }
    }

    /** A run without steps is measured by its lines. */
    private boolean countsLines() {
        return playback.snapshot().byLines()
                && playback.snapshot().trace().steps().signum() == 0;
    }

    private BigInteger current() {
        Position position = playback.snapshot().position();
        return countsLines() ? BigInteger.valueOf(position.line() - 1L) : position.step();
    }

    private BigInteger last() {
        Trace trace = playback.snapshot().trace();
        return countsLines() ? trace.detail().orElseThrow().rows().subtract(ONE) : trace.steps();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(90, 36));
    }

    @Override
    protected void draw(Surface surface, double width, double height) {
        Snapshot snapshot = playback.snapshot();
        Rectangle2D area = new Rectangle2D.Double(left(), 3, width - left() - EDGE, height - 10);
        int pixels = Math.max(PIXELS_PER_BAR, (int) area.getWidth());
        // With a power of two, the bars line up with the halves of the recursion, so the pattern stays sharp.
        int bars = snapshot.trace().steps().compareTo(BigInteger.valueOf(pixels)) < 0
                ? pixels
                : Integer.highestOneBit(pixels / PIXELS_PER_BAR);
        DepthProfile profile = profiles.of(new Inputs(snapshot.trace(), bars));
        double share = last().signum() == 0 ? 0 : (current().doubleValue() + 0.5) / (last().doubleValue() + 1);
        new TimelinePainter(surface, Look.palette(), profile, area).paint(share, !snapshot.hidesFuture());
        TextStyle style = TextStyle.plain(11, Look.colour(ColourRole.MUTED));
        surface.textRight(greatestDepth(), area.getX() - EDGE, area.getY() + 3, style);
        surface.textRight("0", area.getX() - EDGE, area.getMaxY(), style);
        if (width >= MIN_WIDTH_WITH_NAME) {
            boolean isLogarithmic = profile.greatest() > TimelinePainter.MAX_LINEAR_DEPTH;
            surface.textLeft("depth", 0, height / 2 - (isLogarithmic ? 7 : 1), style);
            surface.textLeft(isLogarithmic ? "(log)" : "", 0, height / 2 + 6, style);
        }
    }
}
