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

    /** The frame may be painted over once this has returned. */
    public void add(BufferedImage frame, int hundredths) throws IOException {
        int[] pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
        int width = frame.getWidth();
        boolean isFirst = before.length == 0;
        Rectangle changed = isFirst ? new Rectangle(width, frame.getHeight()) : changed(pixels, width);
        if (isFirst) {
            before = new int[pixels.length];
            Arrays.setAll(before, at -> ~pixels[at]);
        }
        BufferedImage part = new BufferedImage(changed.width, changed.height, BufferedImage.TYPE_BYTE_INDEXED, model);
        byte[] indices = ((DataBufferByte) part.getRaster().getDataBuffer()).getData();
        Arrays.fill(indices, (byte) UNCHANGED);
        for (int y = 0; y < changed.height; y++) {
            copyChanges(pixels, (changed.y + y) * width + changed.x, indices, y * changed.width, changed.width);
        }
        ImageWriteParam inOrder = writer.getDefaultWriteParam();
        inOrder.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.writeToSequence(
                new IIOImage(part, null, metadata(part, changed, hundredths, isFirst, inOrder)), inOrder);
        stream.flush();
    }

    /** Gives each pixel of a row that has changed the index of its colour. */
    private void copyChanges(int[] pixels, int from, byte[] indices, int to, int length) {
        int last = pixels[from];
        byte index = nearest.computeIfAbsent(last, this::nearestTo);
        for (int i = 0; i < length; i++) {
            int pixel = pixels[from + i];
            if (pixel != before[from + i]) {
                if (pixel != last) {
                    last = pixel;
                    index = nearest.computeIfAbsent(pixel, this::nearestTo);
                }
                indices[to + i] = index;
                before[from + i] = pixel;
            }
        }
    }

    @Override
    public void close() throws IOException {
        writer.endWriteSequence();
        stream.close();
        writer.dispose();
    }

    private Rectangle changed(int[] pixels, int width) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int start = 0; start < pixels.length; start += width) {
            int first = Arrays.mismatch(pixels, start, start + width, before, start, start + width);
            if (first >= 0) {
                int last = width - 1;
                while (pixels[start + last] == before[start + last]) {
                    last--;
                }
                changed.add(first, start / width);
                changed.add(last, start / width);
            }
        }
        return new Rectangle(changed.x, changed.y, Math.max(0, changed.width) + 1, Math.max(0, changed.height) + 1);
    }

    private IIOMetadata metadata(
            BufferedImage part, Rectangle place, int hundredths, boolean isFirst, ImageWriteParam param)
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
                        isFirst ? "FALSE" : "TRUE",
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
        if (isFirst) {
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
