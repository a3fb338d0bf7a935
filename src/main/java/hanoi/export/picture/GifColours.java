package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.drawing.ShapeList;
import hanoi.puzzle.Run;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses the colours that all the frames of a GIF share. */
public final class GifColours {
    private static final int MAX_DISK_COLOURS = 16;
    private static final int MAX_DRAWN_COLOURS = 40;

    private GifColours() {}

    /** The theme's and the drawing's colours, and then their blends with what lies behind them, for smooth edges and faint shapes. */
    public static int[] of(Palette palette, Run run) {
        int disks = Math.min(
                MAX_DISK_COLOURS, run.game().map(game -> game.puzzle().disks()).orElse(0));
        List<Color> pure = new ArrayList<>(List.of(Color.BLACK, Color.WHITE));
        Arrays.stream(ColourRole.values()).map(palette::of).forEach(pure::add);
        IntStream.rangeClosed(1, disks)
                .mapToObj(size -> palette.disk(size, disks))
                .forEach(pure::add);
        pure.add(palette.mutedDisk());
        List<Color> all = new ArrayList<>(pure);
        run.drawing().ifPresent(drawing -> all.addAll(coloursOf(drawing.shapes())));
        for (double share : List.of(0.5, 0.25, 0.75)) {
            for (ColourRole other : List.of(ColourRole.SURFACE, ColourRole.TEXT)) {
                pure.forEach(colour -> all.add(Palette.mix(colour, palette.of(other), share)));
            }
        }
        return all.stream()
                .mapToInt(Color::getRGB)
                .distinct()
                .limit(GifWriter.UNCHANGED)
                .toArray();
    }

    /** Of many colours, it takes some from all over the drawing. */
    private static List<Color> coloursOf(ShapeList shapes) {
        List<Color> used = IntStream.range(0, shapes.size())
                .mapToObj(number -> shapes.get(number).colour())
                .distinct()
                .toList();
        Color background = shapes.get(shapes.pageAt(shapes.size()).from()).colour();
        List<Color> colours = new ArrayList<>(List.of(background));
        int count = Math.min(used.size(), MAX_DRAWN_COLOURS);
        for (int i = 0; i < count; i++) {
            for (double share :
                    count > 10 ? List.of(1.0, 0.55, 0.16) : List.of(1.0, 0.8, 0.55, 0.38, 0.25, 0.16, 0.06)) {
                colours.add(Palette.mix(used.get(i * used.size() / count), background, share));
            }
        }
        return colours;
    }
}
