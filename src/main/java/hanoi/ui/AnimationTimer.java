package hanoi.ui;

import hanoi.playback.Playback;
import hanoi.ui.pane.Animation;
import java.awt.Toolkit;
import java.util.List;
import javax.swing.Timer;

/** The window's only timer. It drives the playback and the animation, and stops when neither needs it. */
final class AnimationTimer {
    private static final int FRAME_MILLIS = 15;

    private final Playback playback;
    private final List<Animation> animations;
    private final Timer timer = new Timer(FRAME_MILLIS, event -> tick());
    private long lastTick;

    AnimationTimer(Playback playback, List<Animation> animations) {
        this.playback = playback;
        this.animations = animations;
        playback.addListener(snapshot -> wake());
        playback.addSpeedListener(this::wake);
    }

    boolean isRunning() {
        return timer.isRunning();
    }

    private boolean isNeeded() {
        return playback.isPlaying() || animations.stream().anyMatch(Animation::isMoving);
    }

    void wake() {
        if (isNeeded() && !timer.isRunning()) {
            lastTick = System.nanoTime();
            timer.start();
        }
    }

    private void tick() {
        long now = System.nanoTime();
        double seconds = (now - lastTick) / 1e9;
        lastTick = now;
        animations.forEach(animation -> animation.advance(seconds));
        playback.advance(seconds);
        if (!isNeeded()) {
            timer.stop();
        }
        // X11 holds drawing back until its queue fills, which would make the disks stutter.
        Toolkit.getDefaultToolkit().sync();
    }
}
