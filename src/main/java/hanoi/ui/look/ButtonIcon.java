package hanoi.ui.look;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.Shapes;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import javax.swing.Icon;
import javax.swing.UIManager;

/** The icons of the controls, drawn on a grid of 16 by 16 in the colour of the button's text. */
public enum ButtonIcon implements Icon {
    START,
    BACK,
    PLAY,
    PAUSE,
    FORWARD,
    OVER,
    OUT,
    PLUS,
    MINUS,
    MORE,
    CLOSE,
    DOWN,
    TICK;

    private static final int SIZE = 16;

    @Override
    public int getIconWidth() {
        return UIScale.scale(SIZE);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(SIZE);
    }

    @Override
    public void paintIcon(Component component, Graphics graphics, int x, int y) {
        Color colour = component.isEnabled() ? component.getForeground() : UIManager.getColor("Button.disabledText");
        graphics.translate(x, y);
        Look.paint(graphics, surface -> {
            lines().forEach(line -> surface.stroke(line, colour, 1.6));
            solids().forEach(solid -> surface.fill(solid, colour));
        });
        graphics.translate(-x, -y);
    }

    private List<Shape> lines() {
        return switch (this) {
            case START -> List.of(Shapes.line(3, 2.5, 3, 13.5));

            case BACK -> List.of(Shapes.line(10, 3.5, 5.5, 8, 10, 12.5));
            case FORWARD -> List.of(Shapes.line(6, 3.5, 10.5, 8, 6, 12.5));

            case OVER -> List.of(new Arc2D.Double(1.5, 2.5, 11.5, 12, 10, 170, Arc2D.OPEN));
            case OUT -> List.of(Shapes.line(8, 10, 8, 4));
            case PLUS -> List.of(Shapes.line(3.5, 8, 12.5, 8), Shapes.line(8, 3.5, 8, 12.5));
            case MINUS -> List.of(Shapes.line(3.5, 8, 12.5, 8));

            case DOWN -> List.of(Shapes.line(4.5, 6.5, 8, 10, 11.5, 6.5));
            case CLOSE -> List.of(Shapes.line(4.5, 4.5, 11.5, 11.5), Shapes.line(11.5, 4.5, 4.5, 11.5));
            case TICK -> List.of(Shapes.line(3.5, 8.5, 6.5, 11.5, 12.5, 4.5));
            case PLAY, PAUSE, MORE -> List.of();
        };
    }

    private List<Shape> solids() {
        Shape call = new Ellipse2D.Double(5.5, 11, 4.5, 4.5);
        return switch (this) {
            case START -> List.of(Shapes.polygon(13.5, 2.5, 5, 8, 13.5, 13.5));
            case MORE ->
                DoubleStream.of(2, 6.75, 11.5)
                        .<Shape>mapToObj(x -> new Ellipse2D.Double(x, 6.75, 2.5, 2.5))
                        .toList();
            case PLAY -> List.of(Shapes.polygon(3.5, 2, 14, 8, 3.5, 14));
            case PAUSE -> List.of(new Rectangle2D.Double(3, 2.5, 3.5, 11), new Rectangle2D.Double(9.5, 2.5, 3.5, 11));
            case OVER -> List.of(call, Shapes.polygon(9.3, 7, 16, 6.2, 13.2, 11));
            case OUT -> List.of(call, Shapes.polygon(4, 5, 8, 0.5, 12, 5));
            default -> List.of();
        };
    }
}
