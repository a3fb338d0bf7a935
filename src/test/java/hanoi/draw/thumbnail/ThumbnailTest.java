package hanoi.draw.thumbnail;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.draw.Theme;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.ImageSurface;
import hanoi.puzzle.Run;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;

class ThumbnailTest {
    @Test
    void aLongChainOfCallsFillsItsPictureAndStaysInsideIt() {
        Run run = Recordings.of(Programs.program("static int f(int n) { return n == 0 ? 1 : n * f(n - 1); }", "f(13);"))
                .run();
        BufferedImage image = new BufferedImage(300, 200, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(50, 50);

        new Thumbnail(new ImageSurface(graphics, new ExportFonts()), Theme.LIGHT.palette(), 200, 100).paint(run);

        Rectangle painted = new Rectangle(-1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) != 0) {
                    painted.add(x, y);
                }
            }
        }
        assertThat(new Rectangle(50, 50, 200, 100).contains(painted))
                .as("%s lies inside", painted)
                .isTrue();
        assertThat(painted.height).isGreaterThan(50);
    }
}
