package hanoi.ui.pane;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.Ink;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.Widgets;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.math.BigInteger;
import javax.accessibility.AccessibleRole;

/** The whole run from left to right, to click or drag along. A {@code JSlider} could not count its steps. */
public final class Timeline extends Canvas {
    private static final int EDGE = 7;

    private final Playback playback;

    public Timeline(Playback playback) {
        super(AccessibleRole.SLIDER);
        this.playback = playback;
        Keys.releasedByClick(Widgets.named(this, "timeline", "Timeline"));
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter seeker = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                seekTo(event.getX());
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                seekTo(event.getX());
            }
        };
        addMouseListener(seeker);
        addMouseMotionListener(seeker);
        playback.follow(snapshot -> {
            getAccessibleContext()
                    .setAccessibleDescription("Step " + snapshot.step().number() + " of "
                            + snapshot.trace().steps());
            repaint();
        });
    }

    private void seekTo(int x) {
        int length = Math.max(1, getWidth() - 2 * UIScale.scale(EDGE));
        int along = Math.max(0, Math.min(length, x - UIScale.scale(EDGE)));
        BigInteger step = playback.snapshot()
                .trace()
                .steps()
                .multiply(BigInteger.valueOf(along))
                .add(BigInteger.valueOf(length / 2))
                .divide(BigInteger.valueOf(length));
        if (playback.isPlaying() || !step.equals(playback.snapshot().step().number())) {
            playback.seek(step);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(140, 32));
    }

    @Override
    protected void draw(Surface surface, double width, double height) {
        Snapshot snapshot = playback.snapshot();
        double share = snapshot.step().number().doubleValue()
                / Math.max(1, snapshot.trace().steps().doubleValue());
        double x = EDGE + share * (width - 2 * EDGE);
        surface.stroke(Shapes.line(EDGE, height / 2, width - EDGE, height / 2), Look.colour(Ink.OUTLINE), 3);
        surface.stroke(Shapes.line(EDGE, height / 2, x, height / 2), Look.colour(Ink.ACCENT), 3);
        surface.fill(Shapes.rounded(Shapes.around(x, height / 2, 12, 12), 6), Look.colour(Ink.ACCENT));
    }
}
