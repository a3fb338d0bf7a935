package hanoi.export.player;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.TextMeasurer;
import hanoi.draw.data.DataLayout;
import hanoi.draw.drawing.DrawingPainter;
import hanoi.draw.drawing.DrawingScene;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.stack.StackOutline;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeOptions;
import hanoi.draw.tree.TreePainter;
import hanoi.export.picture.Glide;
import hanoi.export.picture.RunPainter;
import hanoi.export.picture.View;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.table.Wording;
import hanoi.trace.Event;
import hanoi.trace.Step;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws the pegs or the data, the stack and the tree of each step into {@link Scenes}. */
final class FramePictures {
    private static final Dimension PICTURE = new Dimension(400, 240);
    private static final Dimension DRAWING = new Dimension(400, 340);
    private static final Dimension WIDE_TREE = new Dimension(900, 260);
    /** For a phone, and for a chain of calls. */
    private static final Dimension NARROW_TREE = new Dimension(350, 300);

    private static final double STACK_WIDTH = 280;
    private static final double MAX_TREE_SCALE = 1.3;
    private static final double MIN_TREE_SCALE = 0.85;
    private static final int GLIDING_FRAMES = 12;

    private final Run run;
    private final List<View> parts;
    private final Scenes scenes;
    private final TextMeasurer measurer;
    /** The painter that computes layouts, for which the theme's colours do not matter. */
    private final RunPainter layouts;

    private final Map<Dimension, Double> treeScales = new HashMap<>();
    /** The lines between two steps mostly share a tree. */
    private final Map<List<Object>, Integer> trees = new HashMap<>();

    FramePictures(Run run, List<Palette> palettes, TextMeasurer measurer) {
        this.run = run;
        this.measurer = measurer;
        parts = View.ALL.partsOf(run);
        scenes = new Scenes(palettes, measurer);
        layouts = new RunPainter(run, palettes.get(0), measurer);
    }

    Scenes scenes() {
        return scenes;
    }

    /** Whether no call makes more than one. */
    boolean isChain() {
        return run.game().isEmpty()
                && run.trace().calls().equals(BigInteger.valueOf(run.trace().greatestDepth()));
    }

    /** The numbers of the scenes, by the names that the script knows them by. */
    Map<String, Object> of(Snapshot now) {
        Map<String, Object> frame = new HashMap<>();
        if (parts.contains(View.PEGS)) {
            frame.put("picture", pegs(now.step(), now, 1));
            if (now.step().event() == Event.MOVE) {
                Step before = run.trace().stepAt(now.step().number().subtract(BigInteger.ONE));
                frame.put(
                        "glide",
                        IntStream.range(1, GLIDING_FRAMES)
                                .mapToObj(i -> pegs(before, now, i / (double) GLIDING_FRAMES))
                                .toList());
            }
        } else if (parts.contains(View.DRAWING)) {
            frame.put("picture", drawing(now));
        } else if (parts.contains(View.DATA)) {
            DataLayout data = layouts.dataAt(now, PICTURE.width);
            frame.put("picture", scenes.add(data.width(), data.height(), data.description(), data::paint));
        }
        if (parts.contains(View.SOURCE)) {
            frame.put("stack", stack(now));
        }
        if (parts.contains(View.TREE)) {
            frame.put("tree", tree(now, isChain() ? NARROW_TREE : WIDE_TREE));
            frame.put("narrowTree", tree(now, NARROW_TREE));
        }
        return frame;
    }

    private int pegs(Step before, Snapshot now, double time) {
        PegScene scene = PegScene.at(run.game().orElseThrow(), now.step(), now.hidesFuture());
        return scenes.add(
                PICTURE.width,
                PICTURE.height,
                time < 1 ? "" : Wording.scene(scene.puzzle().names(), scene.board(), scene.job()),
                (surface, palette) -> new RunPainter(run, palette, measurer)
                        .paintPegs(surface, PICTURE.width, PICTURE.height, new Glide(before, now, time)));
    }

    private int drawing(Snapshot now) {
        DrawingScene scene = layouts.drawingAt(now);
        return scenes.add(
                DRAWING.width,
                DRAWING.height,
                scene.description(),
                (surface, palette) -> new DrawingPainter(scene, DRAWING.width, DRAWING.height).paint(surface, palette));
    }

    private int stack(Snapshot now) {
        StackOutline stack = layouts.stackAt(now);
        String description = stack.frames().get(stack.frames().size() - 1).description();
        return scenes.add(
                STACK_WIDTH,
                stack.height(STACK_WIDTH, measurer),
                description,
                (surface, palette) -> stack.paint(surface, palette, STACK_WIDTH));
    }

    private int tree(Snapshot now, Dimension size) {
        Step step = now.step();
        return trees.computeIfAbsent(
                List.of(step.number(), step.event(), step.depth(), now.hidesFuture(), now.hidesCallers(), size),
                key -> drawTree(now, size));
    }

    private int drawTree(Snapshot now, Dimension size) {
        boolean hasRepeats = TreePainter.hasRepeats(run.trace());
        double height = size.height - (hasRepeats || size.equals(WIDE_TREE) ? TreePainter.LEGEND_HEIGHT : 0);
        double scale = treeScales.computeIfAbsent(size, any -> {
            double whole = TreeLayout.scaleToFit(run, TreeOptions.DEFAULT, size.width, height, measurer);
            return whole < MIN_TREE_SCALE ? 1 : Math.min(MAX_TREE_SCALE, whole);
        });
        TreeLayout layout = layouts.treeAt(now, size.width / scale, height / scale);
        return scenes.add(size.width, size.height, "The recursion tree", (surface, palette) -> {
            new TreePainter(surface.at(0, 0, scale), palette, run).paint(layout);
            surface.fill(
                    new Rectangle2D.Double(0, height, size.width, size.height - height),
                    palette.of(ColourRole.SURFACE));
            double middle = height + TreePainter.LEGEND_HEIGHT / 2;
            if (size.equals(WIDE_TREE)) {
                new TreePainter(surface, palette, run).legend().paint(surface, palette, 14, middle);
            }
            if (hasRepeats) {
                new TreePainter(surface.at(size.width - NARROW_TREE.width, 0, 1), palette, run)
                        .paintRepeats(
                                now.hidesFuture()
                                        ? now.step().calls()
                                        : run.trace().calls(),
                                middle);
            }
        });
    }
}
