package hanoi.ui.pane;

import hanoi.draw.Legend;
import hanoi.draw.Surface;
import hanoi.draw.drawing.DrawingPainter;
import hanoi.draw.drawing.DrawingScene;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.math.BigInteger;
import java.util.Optional;
import java.util.OptionalInt;
import javax.accessibility.AccessibleRole;

/** What the program draws, in step with the stack. Pointing at a shape or at a call lights the other, and a click goes to the shape's call. */
public final class DrawingView extends Canvas implements HasLegend {
    private final Playback playback;
    private final HoveredCall hovered;

    public DrawingView(Playback playback, HoveredCall hovered) {
        super(AccessibleRole.CANVAS);
        this.playback = playback;
        this.hovered = hovered;
        Keys.keepFocusOnClick(Widgets.named(this, "drawing", "Drawing"));
        HoverSupport.connect(this, hovered, this::callAt);
        Widgets.onClick(
                this,
                point -> callAt(point)
                        .filter(any -> !playback.snapshot().hidesFuture())
                        .ifPresent(number -> playback.seek(
                                playback.snapshot().trace().call(number).firstStep())));
        playback.addListener(now -> {
            getAccessibleContext()
                    .setAccessibleDescription(
                            scene().map(DrawingScene::description).orElse(""));
            repaint();
        });
    }

    private Optional<DrawingScene> scene() {
        Snapshot now = playback.snapshot();
        return now.run()
                .drawing()
                .map(any -> DrawingScene.at(
                        now.run(), now.position(), now.step().running().call(), now.hidesFuture()));
    }

    /** Empty on the background, and on what main draws. */
    private Optional<BigInteger> callAt(Point point) {
        return scene().flatMap(scene -> {
            OptionalInt shape = new DrawingPainter(scene, Look.unscaled(getWidth()), Look.unscaled(getHeight()))
                    .shapeAt(new Point2D.Double(Look.unscaled(point.x), Look.unscaled(point.y)));
            return shape.stream()
                    .mapToObj(scene.drawing()::callOf)
                    .filter(call -> call.signum() > 0)
                    .findFirst();
        });
    }

    @Override
    protected void draw(Surface surface, double width, double height) {
        scene().map(scene -> hovered.call()
                        .map(playback.snapshot().trace()::call)
                        .filter(call -> !call.isMain())
                        .map(scene::pointingAt)
                        .orElse(scene))
                .ifPresent(scene -> new DrawingPainter(scene, width, height).paint(surface, Look.palette()));
    }

    @Override
    public Legend legend(Surface surface) {
        return scene().map(DrawingScene::description)
                .map(text -> Legend.ofWords(
                        text + (playback.snapshot().hidesFuture() ? "" : ". Click one to go to its call"), text))
                .orElse(Legend.NONE);
    }
}
