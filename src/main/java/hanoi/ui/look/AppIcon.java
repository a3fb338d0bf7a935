package hanoi.ui.look;

import hanoi.draw.GraphicsSurface;
import hanoi.draw.IconPainter;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;

/** The application's icon as images. It needs no Swing, so it can be drawn while Swing starts. */
public final class AppIcon {
    private static final List<Image> ALL_SIZES = List.of(sized(16), sized(32), sized(48), sized(128));

    private AppIcon() {}

    public static List<Image> allSizes() {
        return ALL_SIZES;
    }

    public static Image sized(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        IconPainter.paint(new GraphicsSurface(graphics, graphics.getFont(), graphics.getFont()), size);
        graphics.dispose();
        return image;
    }
}
