package hanoi.ui.pane;

import hanoi.draw.Legend;
import hanoi.draw.Surface;
import hanoi.draw.pegs.MovingDisks;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.pegs.PegsPainter;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.table.Wording;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import javax.accessibility.AccessibleRole;
import org.jspecify.annotations.Nullable;

/** The pegs, with the disks and badges gliding to where the snapshot has them. */
public final class PegsView extends Canvas implements Animation, HasLegend {
    private static final double BADGE_SECONDS = 0.3;
    private static final double DISK_SECONDS = 0.55;
    private static final double BLOCK_SECONDS = 1.0;
    // Less than a few frames would only flicker.
    private static final double MIN_SECONDS = 0.09;

    private final Playback playback;
    private @Nullable PegScene before;
    private @Nullable PegScene scene;
    private boolean animated = true;
    private double duration;
    private double elapsed;

    public PegsView(Playback playback) {
        super(AccessibleRole.CANVAS);
        this.playback = playback;
        Keys.keepFocusOnClick(Widgets.named(this, "pegs", "Pegs"));
        playback.addListener(this::show);
    }

    public boolean isAnimated() {
        return animated;
    }

    public void setAnimated(boolean animated) {
        this.animated = animated;
    }

    private void show(Snapshot snapshot) {
        before = scene;

        scene = snapshot.run()
                .game()
                .map(game -> PegScene.at(game, snapshot.step(), snapshot.hidesFuture()))
                .orElse(null);

        elapsed = 0;
        duration = !animated || before == null || scene == null ? 0 : secondsBetween(before, scene);
        getAccessibleContext()
                .setAccessibleDescription(
                        scene == null ? "" : Wording.scene(scene.puzzle().names(), scene.board(), scene.job()));
        repaint();
    }

    private double secondsBetween(PegScene from, PegScene to) {
        if (!from.puzzle().equals(to.puzzle()) || from.equals(to)) {
            return 0;
        }
        double seconds = MovingDisks.between(from.board(), to.board())
                .map(moving -> moving.disks().size() > 1 ? BLOCK_SECONDS : DISK_SECONDS)
                .orElse(BADGE_SECONDS);
        if (playback.isPlaying()) {
            seconds = Math.min(seconds, 0.9 / playback.speed().stepsPerSecond());
        }
        return seconds < MIN_SECONDS ? 0 : seconds;
    }

    @Override
    public boolean isMoving() {
        return elapsed < duration;
    }

    @Override
    public void advance(double seconds) {
        if (isMoving()) {
            elapsed += seconds;
            repaint();
        }
    }

    @Override
    public void finish() {
        advance(duration);
    }

    @Override
    protected void draw(Surface surface, double width, double height) {
        if (scene == null) {
            return;
        }
        new PegsPainter(surface, Look.palette(), width, height, scene)
                .paint(before == null ? scene : before, isMoving() ? elapsed / duration : 1);
    }

    @Override
    public Legend legend(Surface surface) {
        return scene == null ? Legend.NONE : PegsPainter.legend(surface, Look.palette(), scene);
    }
}
