package hanoi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class GifWriterTest {
    private static final int[] COLOURS =
            IntStream.range(0, 255).map(i -> 0xff000000 | i << 16 | 255 - i).toArray();

    @Test
    void imageIoReadsBackEveryPixelWhereverTheCodesEnd() throws IOException {
        Random random = new Random(1);
        // Noise learns a code for nearly each pixel, so these pass each change of the codes' width.
        for (int boundary : new int[] {5, 256, 770, 1800, 3900}) {
            for (int width = Math.max(1, boundary - 50); width < boundary + 70; width++) {
                assertReadBack(width, 1, COLOURS.length, random);
            }
        }
        for (int colours : new int[] {1, 2, 7, COLOURS.length}) {
            assertReadBack(700, 300, colours, random);
        }
    }

    private static void assertReadBack(int width, int height, int colours, Random random) throws IOException {
        int[] pixels = random.ints((long) width * height, 0, colours)
                .map(i -> COLOURS[i])
                .toArray();
        BufferedImage frame = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        frame.setRGB(0, 0, width, height, pixels, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GifWriter gif = new GifWriter(COLOURS, bytes)) {
            gif.add(frame, 1);
        }

        BufferedImage read = ImageIO.read(new ByteArrayInputStream(bytes.toByteArray()));

        assertThat(read.getRGB(0, 0, width, height, null, 0, width)).isEqualTo(pixels);
    }
}
