package hanoi.drawing;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Where a student's picture differs from the model's. A pixel's number is its y times the width, plus its x.
 *
 * @param extra the pixels of {@code own} whose colour the model has nowhere near
 * @param missing the pixels of {@code wanted} whose colour the student has nowhere near
 */
public record PictureDifference(BufferedImage own, BufferedImage wanted, BitSet extra, BitSet missing) {
    /**
     * Where shapes meet, rounding leaves a single pixel of the background in one picture and not in the other. So pixels
     * count only if this many differ close together.
     */
    private static final int MIN_CLUSTER = 4;

    /** How far red, green or blue may be off. */
    private static final int COLOUR_TOLERANCE = 3;

    private static final int MARK_RADIUS = 3;
    private static final Color MARK = new Color(255, 0, 90, 110);

    /** A pixel may be {@code reach} pixels from its place. */
    static PictureDifference of(BufferedImage own, BufferedImage wanted, int reach) {
        return of(own, wanted, reach, false);
    }

    /** It looks no further than the first mark, since a search for a fix compares thousands of pictures. */
    static boolean isNone(BufferedImage own, BufferedImage wanted, int reach) {
        return of(own, wanted, reach, true).isNone();
    }

    private static PictureDifference of(BufferedImage own, BufferedImage wanted, int reach, boolean stopsAtAMark) {
        PictureDifference found = new PictureDifference(own, wanted, new BitSet(), new BitSet());
        int[] pixels = pixelsOf(own);
        int[] others = pixelsOf(wanted);
        for (int at = nextChange(pixels, others, 0); at >= 0; at = nextChange(pixels, others, at + 1)) {
            boolean isExtra = !isNear(pixels[at], others, at, own.getWidth(), reach);
            boolean isMissing = !isNear(others[at], pixels, at, own.getWidth(), reach);
            found.extra.set(at, isExtra);
            found.missing.set(at, isMissing);
            if (stopsAtAMark && (isExtra || isMissing) && found.isMark(at)) {
                break;
            }
        }
        return found;
    }

    /** The next place at which the two differ, or -1. */
    private static int nextChange(int[] pixels, int[] others, int from) {
        int offset = Arrays.mismatch(pixels, from, pixels.length, others, from, others.length);
        return offset < 0 ? -1 : from + offset;
    }

    static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private static boolean isNear(int colour, int[] pixels, int at, int width, int reach) {
        int lastX = Math.min(width - 1, at % width + reach);
        int lastY = Math.min(pixels.length / width - 1, at / width + reach);
        for (int y = Math.max(0, at / width - reach); y <= lastY; y++) {
            for (int x = Math.max(0, at % width - reach); x <= lastX; x++) {
                if (isAlike(colour, pixels[y * width + x])) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isAlike(int one, int other) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (Math.abs((one >> shift & 0xff) - (other >> shift & 0xff)) > COLOUR_TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    public boolean isNone() {
        return marks().findAny().isEmpty();
    }

    private IntStream marks() {
        return all().stream().filter(this::isMark);
    }

    private BitSet all() {
        BitSet all = (BitSet) extra.clone();
        all.or(missing);
        return all;
    }

    private boolean isMark(int pixel) {
        int count = 0;
        for (int y = -2; y <= 2; y++) {
            for (int x = -2; x <= 2; x++) {
                int other = pixel + y * own.getWidth() + x;
                count += other >= 0 && (extra.get(other) || missing.get(other)) ? 1 : 0;
            }
        }
        return count >= MIN_CLUSTER;
    }

    /** The student's picture, with a pink mark wherever something is too much, missing, or in another colour. */
    public BufferedImage marked() {
        BufferedImage marks = new BufferedImage(own.getWidth(), own.getHeight(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = marks.createGraphics();
        pen.setComposite(AlphaComposite.Src);
        pen.setColor(MARK);
        // Pictures may differ only in single pixels, if those are many.
        IntStream marked = isNone() ? all().stream() : marks();
        marked.forEach(pixel -> pen.fillRect(
                pixel % own.getWidth() - MARK_RADIUS,
                pixel / own.getWidth() - MARK_RADIUS,
                2 * MARK_RADIUS + 1,
                2 * MARK_RADIUS + 1));
        pen.dispose();
        BufferedImage image = new BufferedImage(own.getWidth(), own.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.drawImage(own, 0, 0, null);
        graphics.drawImage(marks, 0, 0, null);
        graphics.dispose();
        return image;
    }
}
