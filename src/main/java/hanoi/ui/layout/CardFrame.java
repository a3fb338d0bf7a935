package hanoi.ui.layout;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.ui.look.Look;
import java.awt.Graphics;

/** Paints a card's rounded frame. Anti-aliasing so large a shape is slow, so only the corners are anti-aliased. */
public final class CardFrame {
    private static final int RADIUS = 8;

    private CardFrame() {}

    public static void paint(Graphics graphics, int width, int height) {
        int edge = UIScale.scale(1);
        graphics.setColor(Look.colour(ColourRole.SURFACE));
        graphics.fillRect(0, 0, width, height);
        graphics.setColor(Look.colour(ColourRole.BORDER));
        graphics.fillRect(0, 0, width, edge);
        graphics.fillRect(0, height - edge, width, edge);
        graphics.fillRect(0, 0, edge, height);
        graphics.fillRect(width - edge, 0, edge, height);
        int size = UIScale.scale(RADIUS);
        for (int x : new int[] {0, width - size}) {
            for (int y : new int[] {0, height - size}) {
                if (graphics.hitClip(x, y, size, size)) {
                    Graphics corner = graphics.create(x, y, size, size);
                    corner.translate(x == 0 ? 0 : -size, y == 0 ? 0 : -size);
                    paintDisc(corner, 2 * size, edge);
                    corner.dispose();
                }
            }
        }
    }

    /** Each corner is a quarter of this circle. */
    private static void paintDisc(Graphics graphics, int size, int edge) {
        graphics.setColor(Look.colour(ColourRole.BACKGROUND));
        graphics.fillRect(0, 0, size, size);
        FlatUIUtils.setRenderingHints(graphics);
        graphics.setColor(Look.colour(ColourRole.BORDER));
        graphics.fillOval(0, 0, size, size);
        graphics.setColor(Look.colour(ColourRole.SURFACE));
        graphics.fillOval(edge, edge, size - 2 * edge, size - 2 * edge);
    }
}
