package hanoi.export.picture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a GIF that loops. All its frames share the theme's colours, so none flickers, and each holds only what changed. */
public final class GifWriter implements AutoCloseable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int MAX_COLOURS = 256;
    /** The last index, which lets the frame before show through. */
    static final int UNCHANGED = MAX_COLOURS - 1;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final int[] colours;
    private final IndexColorModel model;
    private final Map<Integer, Byte> nearest = new HashMap<>();
    private int[] before = new int[0];

    /** It takes at most 255 colours. */
    public GifWriter(int[] colours, OutputStream out) throws IOException {
        this.colours = colours;
        model = new IndexColorModel(
                8, MAX_COLOURS, Arrays.copyOf(colours, MAX_COLOURS), 0, false, -1, DataBuffer.TYPE_BYTE);
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    public void add(BufferedImage frame, int hundredths) throws IOException {
        int[] pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
        Rectangle changed = before.length == 0
                ? new Rectangle(frame.getWidth(), frame.getHeight())
                : changed(pixels, frame.getWidth());
        BufferedImage part = new BufferedImage(changed.width, changed.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) part.getRaster().getDataBuffer()).getData();
        int last = 0;
        byte index = nearestTo(last);
        for (int i = 0; i < indices.length; i++) {
            int at = (changed.y + i / changed.width) * frame.getWidth() + changed.x + i % changed.width;
            boolean unchanged = before.length > 0 && before[at] == pixels[at];
            if (!unchanged && pixels[at] != last) {
                last = pixels[at];
                index = nearest.computeIfAbsent(last, this::nearestTo);
            }
            indices[i] = unchanged ? (byte) UNCHANGED : index;
        }
        ImageWriteParam inOrder = writer.getDefaultWriteParam();
        inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(new IIOImage(part, null, metadata(part, changed, hundredths, inOrder)), inOrder);
        stream.flush();
        before = pixels;
    }

    @Override
    public void close() throws IOException {
        writer.endWriteSequence();
        stream.close();
        writer.dispose();
    }

    private Rectangle changed(int[] pixels, int width) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != before[i]) {
                changed.add(i % width, i / width);
            }
        }
        return new Rectangle(changed.x, changed.y, Math.max(0, changed.width) + 1, Math.max(0, changed.height) + 1);
    }

    private IIOMetadata metadata(BufferedImage part, Rectangle place, int hundredths, ImageWriteParam param)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(part), param);
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        add(
                root,
                "ImageDescriptor",
                Map.of(
                        "imageLeftPosition", place.x,
                        "imageTopPosition", place.y,
                        "imageWidth", place.width,
                        "imageHeight", place.height,
                        "interlaceFlag", "FALSE"));
        add(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        before.length > 0 ? "TRUE" : "FALSE",
                        "transparentColorIndex",
                        UNCHANGED,
                        "delayTime",
                        hundredths));
        IIOMetadataNode table =
                add(root, "LocalColorTable", Map.of("sizeOfLocalColorTable", MAX_COLOURS, "sortFlag", "FALSE"));
        for (int i = 0; i < MAX_COLOURS; i++) {
            add(
                    table,
                    "ColorTableEntry",
                    Map.of("index", i, "red", model.getRed(i), "green", model.getGreen(i), "blue", model.getBlue(i)));
        }
        if (before.length == 0) {
            add(
                            add(root, "ApplicationExtensions", Map.of()),
                            "ApplicationExtension",
                            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode add(IIOMetadataNode parent, String name, Map<String, Object> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
        parent.appendChild(node);
        return node;
    }

    private byte nearestTo(int pixel) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < colours.length; index++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = (pixel >> shift & 0xff) - (colours[index] >> shift & 0xff);
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return (byte) best;
    }
}
