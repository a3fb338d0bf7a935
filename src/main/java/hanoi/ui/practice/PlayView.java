package hanoi.ui.practice;

import hanoi.draw.Surface;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.pegs.PegsPainter;
import hanoi.puzzle.Peg;
import hanoi.table.Wording;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.accessibility.AccessibleRole;

/** The pegs of a puzzle that is solved by hand. A peg is picked by the mouse or the keys: first to lift, then to put down. */
final class PlayView extends Canvas {
    private static final int MIN_DRAG = 8;

    private final Consumer<Peg> pick;
    private PegScene before;
    private PegScene scene;
    private Optional<Peg> lifted = Optional.empty();
    private Peg aimedAt = Peg.LEFT;
    private boolean hasAimed;
    private Optional<Point2D> pointer = Optional.empty();
    private double time = 1;

    PlayView(PegScene start, Consumer<Peg> pick) {
        super(AccessibleRole.CANVAS);
        this.pick = pick;
        before = start;
        scene = start;
        Widgets.named(this, "playPegs", "Pegs to play on");
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        for (Peg peg : Peg.values()) {
            Stream.of("", "NUMPAD").forEach(pad -> Keys.bindInWindow(this, pad + (peg.index() + 1), () -> pickAt(peg)));
        }
        Keys.bindInWindow(this, "LEFT", () -> aimAt(Peg.at((aimedAt.index() + 2) % 3)));
        Keys.bindInWindow(this, "RIGHT", () -> aimAt(Peg.at((aimedAt.index() + 1) % 3)));
        Stream.of("SPACE", "ENTER").forEach(key -> Keys.bindInWindow(this, key, () -> pickAt(aimedAt)));
        DragListener hand = new DragListener();
        addMouseListener(hand);
        addMouseMotionListener(hand);
    }

    Optional<Peg> lifted() {
        return lifted;
    }

    /** A lifted disk is put down at once. Any other move is animated. */
    void show(PegScene next, Optional<Peg> nowLifted) {
        time = lifted.isPresent() ? 1 : 0;
        before = scene;
        scene = next;
        lifted = nowLifted;
        getAccessibleContext()
                .setAccessibleDescription(Wording.pegs(scene.puzzle().names(), scene.board()));
        repaint();
    }

    boolean isGliding() {
        return time < 1 && !before.board().equals(scene.board());
    }

    /** Advances the animation by this share of its length. */
    void glide(double share) {
        time += share;
        repaint();
    }

    @Override
    protected void draw(Surface surface, double width, double height) {
        PegsPainter painter = new PegsPainter(surface, Look.palette(), width, height, scene);
        painter.paintTargetAndAim(Optional.of(aimedAt).filter(peg -> hasAimed));
        if (lifted.isPresent()) {
            painter.paintHolding(lifted.get(), aimedAt, pointer);
        } else {
            painter.paint(before, isGliding() ? time : 1);
        }
    }

    private void pickAt(Peg peg) {
        aimAt(peg);
        pick.accept(peg);
    }

    private void aimAt(Peg peg) {
        aimedAt = peg;
        hasAimed = true;
        repaint();
    }

    private final class DragListener extends MouseAdapter {
        private Point pressedAt = new Point();

        @Override
        public void mousePressed(MouseEvent event) {
            pressedAt = event.getPoint();
            Keys.returnFocus(PlayView.this);
            pickAt(pegAt(event));
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (pointer.isPresent() || pressedAt.distance(event.getPoint()) >= MIN_DRAG) {
                pointer = Optional.of(new Point2D.Double(Look.unscaled(event.getX()), Look.unscaled(event.getY())));
                aimAt(pegAt(event));
            }
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            aimAt(pegAt(event));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (pointer.isPresent() && lifted.isPresent()) {
                pickAt(pegAt(event));
            }
            pointer = Optional.empty();
        }

        private Peg pegAt(MouseEvent event) {
            return Peg.at(Math.max(0, Math.min(2, 3 * event.getX() / Math.max(1, getWidth()))));
        }
    }
}
