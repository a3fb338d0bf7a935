package hanoi.ui.look;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.GraphicsSurface;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenSurfaceTest {
    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void aStampedBoxLooksLikeADrawnOne(int scale, boolean dashed) {
        int[] drawn = pixelsOf(scale, dashed, (graphics, plain) -> plain);
        int[] stamped = pixelsOf(scale, dashed, ScreenSurface::new);
        assertThat(IntStream.of(drawn).distinct().count()).isGreaterThan(3);
        assertThat(IntStream.range(0, drawn.length)
                        .map(i -> Math.abs((drawn[i] & 0xff) - (stamped[i] & 0xff)))
                        .max()
                        .orElseThrow())
                .isLessThan(8);
    }

    private static int[] pixelsOf(int scale, boolean dashed, BiFunction<Graphics2D, Surface, Surface> wrap) {
        BufferedImage image = new BufferedImage(200, 120, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(3, 5);
        graphics.scale(scale, scale);
        Surface surface = wrap.apply(graphics, new GraphicsSurface(graphics, graphics.getFont(), graphics.getFont()));
        java.awt.Shape box = Shapes.rounded(new Rectangle2D.Double(10, 8, 60.5, 36), 6);
        surface.fill(box, Color.GRAY);
        surface.stroke(box, Color.WHITE, 2.5, dashed);
        return image.getRGB(0, 0, 200, 120, null, 0, 200);
    }
}
