package hanoi.ui.dialog;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.thumbnail.Thumbnail;
import hanoi.puzzle.Run;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import javax.swing.JButton;
import org.jspecify.annotations.Nullable;

/** A button with a picture of a run, its title and its task. */
final class GalleryCard extends JButton {
    static final Dimension SIZE = new Dimension(204, 164);
    private static final double PICTURE_HEIGHT = 100;
    private static final double PADDING = 10;

    private final String task;
    private @Nullable Run run;

    GalleryCard(String id, String title, String task, Runnable open) {
        super(title);
        this.task = task;
        Widgets.named(this, id, title).getAccessibleContext().setAccessibleDescription(task);
        setContentAreaFilled(false);
        setBorderPainted(false);
        setRolloverEnabled(true);
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        addActionListener(event -> open.run());
        Keys.bind(this, "ENTER", open);
        Widgets.onFocus(
                this,
                () -> scrollRectToVisible(
                        new Rectangle(0, -UIScale.scale(36), getWidth(), getHeight() + UIScale.scale(44))));
    }

    void setRun(Run run) {
        this.run = run;
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(SIZE);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Look.paint(graphics, this::draw);
    }

    private void draw(Surface surface) {
        Palette palette = Look.palette();
        Shape frame = Shapes.rounded(new Rectangle2D.Double(1, 1, SIZE.width - 2, SIZE.height - 2), 8);
        boolean isChosen = isFocusOwner() || getModel().isRollover();
        surface.fill(frame, palette.of(ColourRole.SURFACE));
        if (run != null) {
            new Thumbnail(surface.at(4, 4, 1), palette, SIZE.width - 8, PICTURE_HEIGHT).paint(run);
        }
        surface.stroke(frame, palette.of(isChosen ? ColourRole.ACCENT : ColourRole.BORDER), isChosen ? 2 : 1);
        double room = SIZE.width - 2 * PADDING;
        surface.textLeft(getText(), PADDING, PICTURE_HEIGHT + 16, TextStyle.bold(14, palette.of(ColourRole.TEXT)));
        TextStyle small = TextStyle.plain(12, palette.of(ColourRole.MUTED));
        String first = surface.wrapped(task, room, small).get(0);
        surface.textLeft(first, PADDING, PICTURE_HEIGHT + 35, small);
        surface.textLeft(
                surface.ellipsize(task.substring(first.length()).strip(), room, small),
                PADDING,
                PICTURE_HEIGHT + 50,
                small);
    }
}
