package hanoi.draw.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.draw.ShapeRun;
import hanoi.draw.Theme;
import hanoi.drawing.Drawing;
import hanoi.drawing.ShapeList;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.ImageSurface;
import hanoi.export.picture.Picture;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.trace.Position;
import java.awt.image.BufferedImage;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DrawingPainterTest {
    private static final int SIDE = 520;

    private static BufferedImage paint(DrawingScene scene) {
        Picture picture = new Picture(
                SIDE, SIDE, surface -> new DrawingPainter(scene, SIDE, SIDE).paint(surface, Theme.LIGHT.palette()));
        return ImageSurface.render(picture, 1, new ExportFonts());
    }

    private static DrawingScene at(Run run, BigInteger step, boolean hidesFuture) {
        return DrawingScene.at(
                run, Position.of(step), run.trace().stepAt(step).running().call(), hidesFuture);
    }

    private static int greyAt(BufferedImage image, int x) {
        return image.getRGB(4 + x, 400) & 255;
    }

    @Test
    void theRunningCallStandsOutAndWhatIsToComeIsFaintOrHidden() {
        Run run = Recordings.of(Example.RULER).run();
        BigInteger inSecondCall = BigInteger.valueOf(3);
        BufferedImage image = paint(at(run, inSecondCall.add(BigInteger.valueOf(5)), false));

        assertThat(List.of(greyAt(image, 64), greyAt(image, 256), greyAt(image, 384)))
                .containsExactly(0, 114, 214);
        assertThat(greyAt(paint(at(run, inSecondCall, true)), 384)).isEqualTo(255);
        assertThat(greyAt(paint(at(run, run.trace().steps(), false)), 384)).isZero();
    }

    @Test
    void aLargeDrawingLooksTheSameFromItsLayers() {
        Drawing drawing = Subject.open(
                        Example.TRIANGLE.submission(), RunOptions.DEFAULT.withCall("triangle(8, 0, 0, 1)"))
                .run()
                .drawing()
                .orElseThrow();
        ShapeRun some = new ShapeRun(drawing.shapes(), new ShapeList.Range(70, 6000), 0, 0, 1, 1, null);
        ExportFonts fonts = new ExportFonts();
        BufferedImage layered = ImageSurface.render(new Picture(512, 512, surface -> surface.shapes(some)), 1, fonts);
        BufferedImage plain =
                ImageSurface.render(new Picture(512, 512, surface -> some.forEach(surface::shape)), 1, fonts);

        assertThat(IntStream.range(0, 512 * 512)
                        .map(at -> Math.abs(
                                (layered.getRGB(at % 512, at / 512) & 255) - (plain.getRGB(at % 512, at / 512) & 255)))
                        .max()
                        .orElseThrow())
                .isLessThan(8);
    }
}
