package hanoi.export.picture;

import hanoi.draw.GraphicsSurface;
import hanoi.draw.ShapeRun;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.drawing.DrawnShape;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import org.jspecify.annotations.Nullable;

/** Draws into an image, a preview or a printer's page, with the same fonts as the exported files. */
public final class ImageSurface implements Surface {
    private final Graphics2D graphics;
    private final Surface shapes;
    private final ExportFonts fonts;

    public ImageSurface(Graphics2D graphics, ExportFonts fonts) {
        this.graphics = graphics;
        this.fonts = fonts;
        shapes = new GraphicsSurface(graphics, graphics.getFont(), graphics.getFont());
    }

    public static BufferedImage render(Picture picture, double scale, ExportFonts fonts) {
        return render(picture, scale, fonts, null);
    }

    /** Paints over an earlier image of the same size, so that a film needs only one. */
    static BufferedImage render(Picture picture, double scale, ExportFonts fonts, @Nullable BufferedImage earlier) {
        BufferedImage image = earlier != null
                ? earlier
                : new BufferedImage(
                        (int) (picture.width() * scale), (int) (picture.height() * scale), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(Color.WHITE);
        graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
        graphics.scale(scale, scale);
        picture.painter().accept(new ImageSurface(graphics, fonts));
        graphics.dispose();
        return image;
    }

    @Override
    public void fill(Shape shape, Color colour) {
        shapes.fill(shape, colour);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        shapes.stroke(shape, colour, width, dashed);
    }

    @Override
    public void shape(DrawnShape shape) {
        shapes.shape(shape);
    }

    @Override
    public void shapes(ShapeRun run) {
        shapes.shapes(run);
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        graphics.setColor(style.colour());
        double left = x;
        for (ExportFonts.TextRun run : fonts.runsOf(text, style)) {
            graphics.setFont(run.font().deriveFont((float) style.size()));
            graphics.drawString(run.text(), (float) left, (float) baseline);
            left += run.width() * style.size() / ExportFonts.SIZE;
        }
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        return fonts.widthOf(text, style);
    }
}
