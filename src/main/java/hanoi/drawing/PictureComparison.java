package hanoi.drawing;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;

/** A student's picture beside the model's. They are compared as they look, so it does not matter how the shapes were put there. */
public final class PictureComparison {
    public enum Likeness {
        SAME,
        /** The difference is so small that rounding may be its only cause. */
        NEARLY,
        DIFFERENT
    }

    /** In pixels. Programs that work with ints round in different places. */
    private static final int TOLERANCE = 2;

    private static final int MIN_DEPTH_TO_DRIFT = 5;
    private static final int MAX_DRIFT = 10;

    /** Shares of the ink. Corners alone stay below the first, and rounding below the second. */
    private static final double DOUBTFUL_INK = 0.005;

    private static final double WRONG_INK = 0.05;

    /** A larger canvas is compared at this size. */
    private static final int MAX_SIDE = 1200;

    private final FinalPicture own;
    private final FinalPicture model;
    private final BufferedImage ownImage;
    private final BufferedImage modelImage;

    /** One of the two must have a canvas. */
    PictureComparison(FinalPicture own, FinalPicture model) {
        this.own = own;
        this.model = model;
        DrawnShape background = (model.hasCanvas() ? model : own).shapes().get(0);
        Rectangle canvas = background.path().getBounds();
        if (own.hasCanvas()) {
            canvas.add(own.shapes().get(0).path().getBounds());
        }
        double scale = Math.min(1, MAX_SIDE / (double) Math.max(canvas.width, canvas.height));
        Color paper = background.colour();
        ownImage = own.rendered(canvas, scale, paper);
        modelImage = model.rendered(canvas, scale, paper);
    }

    /** {@code depth} is that of the recursion, since cutting to whole pixels adds up from call to call. */
    public static Likeness of(FinalPicture own, FinalPicture model, int depth) {
        return own.equals(model) || (own.figures() == 0 && model.figures() == 0)
                ? Likeness.SAME
                : new PictureComparison(own, model).likeness(depth);
    }

    private Likeness likeness(int depth) {
        boolean hasAsManyShapes = own.figures() == model.figures();
        if (areAlikeWithin(TOLERANCE)) {
            return hasAsManyShapes ? Likeness.SAME : likenessOfInk();
        }
        boolean mayDrift =
                hasAsManyShapes && depth >= MIN_DEPTH_TO_DRIFT && (own.isOnWholePixels() || model.isOnWholePixels());
        return mayDrift && areAlikeWithin(Math.min(depth, MAX_DRIFT)) ? Likeness.NEARLY : Likeness.DIFFERENT;
    }

    private boolean areAlikeWithin(int reach) {
        if (!PictureDifference.isNone(ownImage, modelImage, reach)) {
            return false;
        }
        Letters written = new Letters(own.shapes());
        Letters wanted = new Letters(model.shapes());
        // If every pixel is the same, a text that differs has been painted over.
        return (written.areAllIn(wanted, reach) && wanted.areAllIn(written, reach))
                || within(0).extra().isEmpty();
    }

    /** The last level of a fractal may be smaller than the tolerance. But rounding only moves ink, and a missing part takes it away. */
    private Likeness likenessOfInk() {
        PictureDifference exact = within(0);
        long ownInk = inkOf(ownImage);
        long modelInk = inkOf(modelImage);
        long lost = Math.abs(ownInk - modelInk);
        double share = lost / (double) Math.max(1, Math.max(ownInk, modelInk));
        if (share <= DOUBTFUL_INK) {
            return Likeness.SAME;
        }
        if (share > WRONG_INK && !exact.isNone()) {
            return Likeness.DIFFERENT;
        }
        return 2 * lost > exact.extra().cardinality() ? Likeness.NEARLY : Likeness.SAME;
    }

    /** The pixels that are not of the colour in the model's first corner. */
    private long inkOf(BufferedImage image) {
        int paper = PictureDifference.pixelsOf(modelImage)[0];
        return IntStream.of(PictureDifference.pixelsOf(image))
                .filter(pixel -> pixel != paper)
                .count();
    }

    /** What to show of two pictures that are not the same. */
    PictureDifference difference() {
        PictureDifference usual = within(TOLERANCE);
        return usual.isNone() ? within(0) : usual;
    }

    private PictureDifference within(int reach) {
        return PictureDifference.of(ownImage, modelImage, reach);
    }
}
