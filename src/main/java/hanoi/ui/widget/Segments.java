package hanoi.ui.widget;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.ui.look.Look;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.geom.Rectangle2D;
import javax.swing.Action;
import javax.swing.JPanel;
import javax.swing.JToggleButton;

/** Buttons of which one is chosen, side by side in one rounded strip. */
public final class Segments extends JPanel {
    public Segments() {
        super(new RowLayout(0, false));
        setOpaque(false);
        Widgets.padded(this, 2, 2, 2);
    }

    /** The action says whether it is the chosen one. */
    public JToggleButton addSegment(Action action, String text) {
        JToggleButton button = Widgets.styled(Widgets.labelled(new JToggleButton(action), text), "segment");
        add(button);
        return button;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Rectangle2D strip = new Rectangle2D.Double(0, 0, Look.unscaled(getWidth()), Look.unscaled(getHeight()));
        Color fill = Palette.mix(Look.colour(ColourRole.SELECTION), Look.colour(ColourRole.BACKGROUND), 0.55);
        Look.paint(graphics, surface -> surface.fill(Shapes.rounded(strip, 7), fill));
    }
}
