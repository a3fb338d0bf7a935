package hanoi.drawing;

import hanoi.util.Lazy;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is on the canvas when a case ends. Two are compared as they look, so it does not matter how the shapes were put there. */
public final class FinalPicture {
    public static final FinalPicture NONE = new FinalPicture("");

    /** In pixels. Programs that work with ints round in different places. */
    public static final int TOLERANCE = 2;

    private static final int MIN_DEPTH_TO_DRIFT = 5;
    private static final int MAX_DRIFT = 10;

    /** How far red, green or blue may be off. */
    private static final int COLOUR_TOLERANCE = 3;

    /** A larger canvas is compared at this size. */
    private static final int MAX_SIDE = 1200;

    private final String code;
    private final Lazy<ShapeList> shapes = new Lazy<>(this::decode);

    /** The code is the bytes of its shapes, in Base64. */
    public FinalPicture(String code) {
        this.code = code;
    }

    private ShapeList decode() {
        ShapeList list = new ShapeList();
        for (ByteBuffer in = ByteBuffer.wrap(Base64.getDecoder().decode(code)); in.hasRemaining(); ) {
            list.read(in);
        }
        return list;
    }

    public ShapeList shapes() {
        return shapes.get();
    }

    public int figures() {
        return code.isEmpty() ? 0 : shapes().figures();
    }

    /** Where this picture differs from the model's, on the model's canvas. */
    public PictureDifference comparedWith(FinalPicture model) {
        PictureDifference usual = comparedWith(model, TOLERANCE);
        // The last level of a fractal may be smaller than the tolerance, but it takes ink.
        boolean lacksALevel = figures() != model.figures() && usual.isNone() && usual.differsInInk();
        return lacksALevel ? comparedWith(model, 0) : usual;
    }

    /** Whether the two differ no more than cutting to whole pixels can add up to, in a recursion that is this deep. */
    public boolean mayHaveDriftedFrom(FinalPicture model, int depth) {
        return figures() == model.figures()
                && depth >= MIN_DEPTH_TO_DRIFT
                && (isOnWholePixels() || model.isOnWholePixels())
                && comparedWith(model, Math.min(depth, MAX_DRIFT)).isNone();
    }

    /** A shape that is cut by the edge is on none, so nine in ten will do. */
    private boolean isOnWholePixels() {
        long whole = IntStream.range(1, shapes().size())
                .mapToObj(number -> shapes().get(number).path().getBounds2D())
                .filter(box -> box.getWidth() % 1 == 0 && box.getHeight() % 1 == 0)
                .count();
        return whole >= 0.9 * figures();
    }

    private PictureDifference comparedWith(FinalPicture model, int reach) {
        DrawnShape background = (model.code.isEmpty() ? this : model).shapes().get(0);
        Rectangle canvas = background.path().getBounds();
        if (!code.isEmpty()) {
            canvas.add(shapes().get(0).path().getBounds());
        }
        double scale = Math.min(1, MAX_SIDE / (double) Math.max(canvas.width, canvas.height));
        Dimension size = new Dimension((int) Math.ceil(canvas.width * scale), (int) Math.ceil(canvas.height * scale));
        BufferedImage own = rendered(size, scale, background.colour());
        BufferedImage wanted = model.rendered(size, scale, background.colour());
        return new PictureDifference(own, wanted, notIn(wanted, own, reach), notIn(own, wanted, reach));
    }

    public PicturePair beside(FinalPicture model) {
        return new PicturePair(code, model.code);
    }

    public boolean looksLike(FinalPicture model) {
        return code.equals(model.code)
                || (figures() == 0 && model.figures() == 0)
                || comparedWith(model).isNone();
    }

    /** Without smoothing, so that each pixel has the colour of one shape. */
    private BufferedImage rendered(Dimension size, double scale, Color ifEmpty) {
        BufferedImage image = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(code.isEmpty() ? ifEmpty : shapes().get(0).colour());
        graphics.fillRect(0, 0, size.width, size.height);
        graphics.scale(scale, scale);
        for (int i = 1; i < shapes().size(); i++) {
            shapes().get(i).atLeast(1 / scale).paint(graphics);
        }
        graphics.dispose();
        return image;
    }

    /** The pixels of {@code image} whose colour is nowhere near that place in {@code other}. */
    private static BitSet notIn(BufferedImage other, BufferedImage image, int reach) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        int[] others = ((DataBufferInt) other.getRaster().getDataBuffer()).getData();
        BitSet found = new BitSet();
        for (int at = 0; at < pixels.length; at++) {
            if (pixels[at] != others[at] && !isNear(pixels[at], others, at, image.getWidth(), reach)) {
                found.set(at);
            }
        }
        return found;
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

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FinalPicture picture && code.equals(picture.code);
    }

    @Override
    public int hashCode() {
        return code.hashCode();
    }
}
