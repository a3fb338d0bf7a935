package hanoi.drawing;

import hanoi.util.Lazy;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is on the canvas when a case ends. */
public final class FinalPicture {
    public static final FinalPicture NONE = new FinalPicture("");

    private final String code;
    private final Lazy<ShapeList> shapes = new Lazy<>(this::decode);

    /** The code is the bytes of its shapes, in Base64. */
    public FinalPicture(String code) {
        this.code = code;
    }

    /** Bytes that are no picture may also cause an unchecked exception. */
    public static FinalPicture fromBytes(byte[] shapes) throws IOException {
        FinalPicture picture = new FinalPicture(Base64.getEncoder().encodeToString(shapes));
        DrawnShape background = picture.shapes().get(0);
        if (background.kind() != DrawnShape.Kind.BACKGROUND
                || background.path().getBounds().isEmpty()) {
            throw new IOException("A picture starts with its background.");
        }
        return picture;
    }

    /** If nothing was drawn, it is a white canvas. */
    public byte[] toBytes() {
        return hasCanvas()
                ? Base64.getDecoder().decode(code)
                : new DrawnShape(DrawnShape.Kind.BACKGROUND, new Rectangle(1, 1), Color.WHITE, null).toBytes();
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

    public boolean hasText() {
        return !new Letters(shapes()).isEmpty();
    }

    public int figures() {
        return shapes().figures();
    }

    public boolean hasCanvas() {
        return !code.isEmpty();
    }

    /** A shape that is cut by the edge is on none, so nine in ten will do. */
    boolean isOnWholePixels() {
        long whole = IntStream.range(1, shapes().size())
                .mapToObj(number -> shapes().get(number).path().getBounds2D())
                .filter(box -> box.getWidth() % 1 == 0 && box.getHeight() % 1 == 0)
                .count();
        return whole >= 0.9 * figures();
    }

    public PicturePair beside(FinalPicture model) {
        return new PicturePair(code, model.code);
    }

    /** A smooth picture whose longer side has this many pixels. It must have a canvas. */
    public BufferedImage thumbnail(int side) {
        Rectangle canvas = shapes().get(0).path().getBounds();
        double scale = side / (double) Math.max(canvas.width, canvas.height);
        return rendered(canvas, scale, Color.WHITE, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Without smoothing, so that each pixel has the colour of one shape. */
    BufferedImage rendered(Rectangle canvas, double scale, Color ifEmpty) {
        return rendered(canvas, scale, ifEmpty, RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    private BufferedImage rendered(Rectangle canvas, double scale, Color ifEmpty, Object smoothing) {
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(canvas.width * scale),
                (int) Math.ceil(canvas.height * scale),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, smoothing);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setColor(hasCanvas() ? shapes().get(0).colour() : ifEmpty);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(scale, scale);
        for (int i = 1; i < shapes().size(); i++) {
            shapes().get(i).atLeast(1 / scale).paint(graphics);
        }
        graphics.dispose();
        return image;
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
