package hanoi.drawing;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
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

    private static final double INK_TOLERANCE = 0.05;
    private static final int MARK_RADIUS = 3;
    private static final Color MARK = new Color(255, 0, 90, 110);

    public boolean isNone() {
        return marks().findAny().isEmpty();
    }

    /** Whether one picture has clearly more pixels than the other that are not of the colour in their first corner. */
    boolean differsInInk() {
        long one = inkOf(own);
        long other = inkOf(wanted);
        return Math.abs(one - other) > INK_TOLERANCE * Math.max(one, other);
    }

    private long inkOf(BufferedImage image) {
        int paper = wanted.getRGB(0, 0);
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .filter(pixel -> pixel != paper)
                .count();
    }

    private IntStream marks() {
        BitSet all = (BitSet) extra.clone();
        all.or(missing);
        return all.stream().filter(pixel -> neighboursOf(pixel, all) >= MIN_CLUSTER);
    }

    private int neighboursOf(int pixel, BitSet all) {
        int count = 0;
        for (int y = -2; y <= 2; y++) {
            for (int x = -2; x <= 2; x++) {
                int other = pixel + y * own.getWidth() + x;
                count += other >= 0 && all.get(other) ? 1 : 0;
            }
        }
        return count;
    }

    /** The student's picture, with a pink mark wherever something is too much, missing, or in another colour. */
    public BufferedImage marked() {
        BufferedImage marks = new BufferedImage(own.getWidth(), own.getHeight(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = marks.createGraphics();
        pen.setComposite(AlphaComposite.Src);
        pen.setColor(MARK);
        marks().forEach(pixel -> pen.fillRect(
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
