package hanoi.export.player;

import hanoi.draw.Palette;
import hanoi.draw.ShapeRun;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.drawing.DrawnShape;
import hanoi.drawing.ShapeList;
import hanoi.export.picture.PathSegments;
import hanoi.export.picture.SvgSurface;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * The pictures of a page. A scene is a list of marks, and a mark is a shape or a text with its place and colour. One step differs little
 * from the next, so each shape, mark and scene is stored once, and serves every theme.
 */
final class Scenes {
    /** Another font's letters are squeezed to our widths, which would tear a joined script apart. */
    private static final int LAST_LATIN_LETTER = 0x24f;

    private final List<Palette> palettes;
    private final TextMeasurer measurer;
    private final Pool<List<String>> colours = new Pool<>();
    private final Pool<List<Object>> shapes = new Pool<>();
    private final Pool<List<Object>> marks = new Pool<>();
    private final Pool<List<Object>> scenes = new Pool<>();
    private final Map<ShapeRun, int[]> shapeMarks = new HashMap<>();

    Scenes(List<Palette> palettes, TextMeasurer measurer) {
        this.palettes = palettes;
        this.measurer = measurer;
    }

    /** Returns the scene's number. The painter is run for each theme, and may change only its colours. */
    int add(double width, double height, String description, BiConsumer<Surface, Palette> painter) {
        List<RecordingSurface> themes = new ArrayList<>();
        for (Palette palette : palettes) {
            RecordingSurface surface = new RecordingSurface(themes.isEmpty());
            painter.accept(surface, palette);
            themes.add(surface);
        }
        // Marks that were first drawn in a row have numbers in a row. Each run of them is its first number and its
        // length.
        List<Integer> runs = new ArrayList<>();
        for (int i = 0; i < themes.get(0).places.size(); i++) {
            int index = i;
            List<Object> mark = new ArrayList<>(themes.get(0).places.get(i));
            if (mark.get(0) instanceof ShapeRun run) {
                appendShapes(run, runs);
                continue;
            }
            mark.add(colours.indexOf(themes.stream()
                    .map(theme -> Palette.hex(theme.painted.get(index)))
                    .toList()));
            append(marks.indexOf(mark), runs);
        }
        return scenes.indexOf(List.of(rounded(width), rounded(height), description, runs));
    }

    /** A drawing's shapes get their marks all at once, so that each scene names any number of them with two numbers. */
    private void appendShapes(ShapeRun run, List<Integer> runs) {
        ShapeList.Range page = run.shapes().pageAt(run.range().to());
        ShapeRun whole = new ShapeRun(run.shapes(), page, run.x(), run.y(), run.scale(), run.opacity(), run.tint());
        int[] numbers = shapeMarks.computeIfAbsent(
                whole,
                any -> IntStream.range(page.from(), page.to())
                        .map(number -> markOf(whole.get(number)))
                        .toArray());
        for (int number = run.range().from(); number < run.range().to(); number++) {
            append(numbers[number - page.from()], runs);
        }
    }

    private static List<Object> outlineOf(DrawnShape shape) {
        return List.of("drawn", PathSegments.svgPathOf(shape.path()), SvgSurface.attributesOf(shape));
    }

    private int markOf(DrawnShape shape) {
        int outline = shapes.indexOf(outlineOf(shape));
        return marks.indexOf(List.of(
                outline, 0, 0, colours.indexOf(Collections.nCopies(palettes.size(), Palette.hex(shape.colour())))));
    }

    private static void append(int mark, List<Integer> runs) {
        int last = runs.size() - 1;
        if (!runs.isEmpty() && runs.get(last - 1) + runs.get(last) == mark) {
            runs.set(last, runs.get(last) + 1);
        } else {
            runs.addAll(List.of(mark, 1));
        }
    }

    Map<String, Object> data() {
        return Map.of(
                "colours",
                colours.values(),
                "shapes",
                shapes.values(),
                "marks",
                marks.values(),
                "scenes",
                scenes.values());
    }

    private static double rounded(double value) {
        return Math.round(value * 10) / 10.0;
    }

    /** Notes what is drawn on it. Only the first theme needs more than the colours. */
    private final class RecordingSurface implements Surface {
        private final boolean keepsShapes;
        private final List<List<Object>> places = new ArrayList<>();
        private final List<Color> painted = new ArrayList<>();

        RecordingSurface(boolean keepsShapes) {
            this.keepsShapes = keepsShapes;
        }

        @Override
        public void fill(Shape shape, Color colour) {
            stroke(shape, colour, 0, false);
        }

        /** A width of 0 means that the shape is filled. */
        @Override
        public void stroke(Shape shape, Color colour, double width, boolean dashed) {
            painted.add(colour);
            if (keepsShapes) {
                Rectangle2D box = shape.getBounds2D();
                Shape atOrigin = AffineTransform.getTranslateInstance(-box.getX(), -box.getY())
                        .createTransformedShape(shape);
                place(
                        List.of("path", PathSegments.svgPathOf(atOrigin), rounded(width), dashed),
                        box.getX(),
                        box.getY());
            }
        }

        @Override
        public void shape(DrawnShape shape) {
            painted.add(shape.colour());
            if (keepsShapes) {
                place(outlineOf(shape), 0, 0);
            }
        }

        @Override
        public void shapes(ShapeRun run) {
            painted.add(Color.BLACK);
            places.add(List.of(run));
        }

        @Override
        public void text(String text, double x, double baseline, TextStyle style) {
            if (text.isBlank()) {
                return;
            }
            painted.add(style.colour());
            if (keepsShapes) {
                double length = text.chars().allMatch(letter -> letter <= LAST_LATIN_LETTER) ? widthOf(text, style) : 0;
                place(List.of("text", text, rounded(style.size()), style.bold(), rounded(length)), x, baseline);
            }
        }

        private void place(List<Object> shape, double x, double y) {
            places.add(List.of(shapes.indexOf(shape), rounded(x), rounded(y)));
        }

        @Override
        public double widthOf(String text, TextStyle style) {
            return measurer.widthOf(text, style);
        }
    }
}
