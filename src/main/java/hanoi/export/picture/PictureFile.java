package hanoi.export.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.text.Words;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes one picture as a file. */
public final class PictureFile {
    private static final double PNG_SCALE = 2;
    private static final double MAX_PIXELS = 24e6;

    private PictureFile() {}

    public static void write(Picture picture, PictureFormat format, ExportFonts fonts, OutputStream out)
            throws IOException {
        switch (format) {
            case SVG -> out.write(SvgSurface.of(picture, fonts).getBytes(UTF_8));
            case PDF -> PdfSurface.write(List.of(picture), "Hanoi", fonts, share -> {}, out);
            case PNG, GIF -> {
                try (ImageOutputStream image = new MemoryCacheImageOutputStream(out)) {
                    ImageIO.write(imageOf(picture, fonts), Words.of(format), image);
                }
            }
        }
    }

    static BufferedImage imageOf(Picture picture, ExportFonts fonts) {
        return ImageSurface.render(
                picture, Math.min(PNG_SCALE, Math.sqrt(MAX_PIXELS / (picture.width() * picture.height()))), fonts);
    }

    /** A PNG that can stand inside a web page. */
    public static String asDataUri(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
