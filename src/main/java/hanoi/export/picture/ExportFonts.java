package hanoi.export.picture;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.text.UserError;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.io.IOException;
import java.io.InputStream;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The fonts of every export. Text uses our bundled fonts, so that it measures the same everywhere. System fonts fill in
 * the letters that ours lack. Characters that no font has are collected for a warning.
 */
public final class ExportFonts implements TextMeasurer {
    static final float SIZE = 1000;
    static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    private static final String FOLDER = "/com/formdev/flatlaf/fonts/";
    private static final int MAX_NAMED = 8;
    private static final int MAX_CACHED = 20_000;

    /** A piece of text in one font and one direction. Its width is at {@link #SIZE}. */
    record TextRun(String text, Font font, boolean isBundled, boolean rightToLeft, double width) {
        Shape outline() {
            return new TextLayout(text, font, UNHINTED).getOutline(null);
        }
    }

    private record Key(String text, TextStyle.Face face) {}

    private final Map<TextStyle.Face, Font> bundled = new EnumMap<>(TextStyle.Face.class);
    private final Map<Key, List<TextRun>> cache = new HashMap<>();
    private final Map<Integer, Optional<Font>> fallbacks = new HashMap<>();
    private final Set<Integer> missing = new TreeSet<>();

    static InputStream fileOf(TextStyle.Face face) {
        return requireNonNull(ExportFonts.class.getResourceAsStream(FOLDER
                + switch (face) {
                    case PLAIN -> "roboto/Roboto-Regular.ttf";
                    case BOLD -> "roboto/Roboto-Bold.ttf";
                    case CODE -> "jetbrains_mono/JetBrainsMono-Regular.ttf";
                }));
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        double width = 0;
        for (TextRun run : runsOf(text, style)) {
            width += run.width();
        }
        return width * style.size() / SIZE;
    }

    /** A sentence about the characters that came out as boxes, if any did. */
    public synchronized Optional<String> warning() {
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        Stream<String> named = missing.stream().limit(MAX_NAMED).map(c -> "%c (U+%04X)".formatted(c, c));
        String more = missing.size() > MAX_NAMED ? " and " + (missing.size() - MAX_NAMED) + " more" : "";
        return Optional.of("No font on this computer has " + named.collect(joining(", ")) + more
                + ", so a box is drawn in its place. Install a font for that script, or use SVG or HTML.");
    }

    /** From left to right on the page. */
    synchronized List<TextRun> runsOf(String text, TextStyle style) {
        if (cache.size() > MAX_CACHED) {
            cache.clear();
        }
        return cache.computeIfAbsent(
                new Key(text, style.face()), key -> split(text.replaceAll("\\p{Cc}", " "), style.face()));
    }

    private List<TextRun> split(String text, TextStyle.Face face) {
        if (text.isEmpty()) {
            return List.of();
        }
        Bidi bidi = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT);
        byte[] levels = new byte[bidi.getRunCount()];
        Integer[] order = new Integer[levels.length];
        for (int index = 0; index < levels.length; index++) {
            levels[index] = (byte) bidi.getRunLevel(index);
            order[index] = index;
        }
        Bidi.reorderVisually(levels, 0, order, 0, levels.length);
        List<TextRun> runs = new ArrayList<>();
        for (int index : order) {
            String part = text.substring(bidi.getRunStart(index), bidi.getRunLimit(index));
            if (levels[index] % 2 == 1) {
                part.codePoints().forEach(c -> fontOf(c, face));
                runs.add(run(part, fallbackFont(part.codePointAt(0), face), face, true));
            } else {
                splitByFont(part, face, runs);
            }
        }
        return runs;
    }

    private void splitByFont(String text, TextStyle.Face face, List<TextRun> into) {
        int start = 0;
        Font font = fontOf(text.codePointAt(0), face);
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            Font next = Character.getType(c) == Character.FORMAT && !font.equals(bundledFont(face))
                    ? font
                    : fontOf(c, face);
            if (!next.equals(font)) {
                into.add(run(text.substring(start, at), font, face, false));
                start = at;
                font = next;
            }
        }
        into.add(run(text.substring(start), font, face, false));
    }

    private TextRun run(String text, Font font, TextStyle.Face face, boolean rightToLeft) {
        boolean isBundled = font.equals(bundledFont(face));
        // A PDF sets our fonts one glyph after another, so that is how they are measured.
        double width = isBundled
                ? font.createGlyphVector(UNHINTED, text).getLogicalBounds().getWidth()
                : new TextLayout(text, font, UNHINTED).getAdvance();
        return new TextRun(text, font, isBundled, rightToLeft, width);
    }

    private Font fontOf(int c, TextStyle.Face face) {
        return Character.getType(c) != Character.FORMAT && bundledFont(face).canDisplay(c) && c != 0x2028 && c != 0x2029
                ? bundledFont(face)
                : fallbackFont(c, face);
    }

    private Font fallbackFont(int c, TextStyle.Face face) {
        Font usual = new Font(Font.DIALOG, Font.PLAIN, (int) SIZE);
        Optional<Font> found =
                fallbacks.computeIfAbsent(c, key -> canDraw(usual, c) ? Optional.of(usual) : systemFontFor(c));
        if (found.isEmpty()) {
            missing.add(c);
        }
        return found.orElse(usual).deriveFont(face == TextStyle.Face.BOLD ? Font.BOLD : Font.PLAIN);
    }

    /** A font of coloured emoji claims its characters, but has no outlines for them. */
    private static boolean canDraw(Font font, int c) {
        boolean isInvisible =
                Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT || (c >= 0xfe00 && c <= 0xfe0f);
        Shape outline = font.createGlyphVector(UNHINTED, Character.toString(c)).getOutline();
        return isInvisible || (font.canDisplay(c) && !outline.getBounds2D().isEmpty());
    }

    private static Optional<Font> systemFontFor(int c) {
        Font[] all = GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts();
        return Stream.of(all)
                .filter(font -> font.canDisplay(c))
                .map(font -> font.deriveFont(SIZE))
                .filter(font -> canDraw(font, c))
                .findFirst();
    }

    private Font bundledFont(TextStyle.Face face) {
        return bundled.computeIfAbsent(face, key -> {
            try (InputStream file = fileOf(face)) {
                return Font.createFont(Font.TRUETYPE_FONT, file).deriveFont(SIZE);
            } catch (IOException | FontFormatException e) {
                throw new UserError(
                        "Java cannot draw text here. It needs fontconfig, one installed font, and a folder for temporary files.");
            }
        });
    }
}
