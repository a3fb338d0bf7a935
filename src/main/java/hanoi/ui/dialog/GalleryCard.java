package hanoi.ui.dialog;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.thumbnail.Thumbnail;
import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.puzzle.Run;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.JButton;
import org.jspecify.annotations.Nullable;

/** A button with a picture of a run, its title and its task. */
final class GalleryCard extends JButton {
    static final Dimension SIZE = new Dimension(204, 164);
    private static final double PICTURE_HEIGHT = 100;
    private static final double PADDING = 10;

    private static final int STEPS_HEIGHT = 34;

    private final String task;
    private boolean hasSteps;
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

    String words() {
        return getText() + " " + task;
    }

    /** Adds a small button for each step of the path, which shows its tick and starts it. */
    void showSteps(List<PathStep> steps, Predicate<PathStep> isTicked, Consumer<PathStep> start) {
        hasSteps = true;
        setLayout(null);
        double width = (SIZE.width - PADDING) / Activity.values().length;
        for (PathStep step : steps) {
            StepButton button = new StepButton(step, isTicked.test(step));
            button.addActionListener(event -> start.accept(step));
            add(button)
                    .setBounds(
                            UIScale.scale((int) (PADDING / 2 + width * steps.indexOf(step))),
                            UIScale.scale(SIZE.height - 4),
                            UIScale.scale((int) width),
                            UIScale.scale(STEPS_HEIGHT));
        }
    }

    void setRun(Run run) {
        this.run = run;
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        return UIScale.scale(new Dimension(SIZE.width, height()));
    }

    private int height() {
        return SIZE.height + (hasSteps ? STEPS_HEIGHT : 0);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Look.paint(graphics, this::draw);
    }

    private void draw(Surface surface) {
        Palette palette = Look.palette();
        Shape frame = Shapes.rounded(new Rectangle2D.Double(1, 1, SIZE.width - 2, height() - 2), 8);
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

    private static final class StepButton extends JButton {
        private final boolean isTicked;

        StepButton(PathStep step, boolean isTicked) {
            super(step.activity().title);
            this.isTicked = isTicked;
            String label = step.activity().title + ": " + step.example().title() + (isTicked ? ", done" : "");
            Widgets.named(this, "step " + step.example() + " " + step.activity(), label)
                    .setToolTipText(label);
            setContentAreaFilled(false);
            setBorderPainted(false);
            setRolloverEnabled(true);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Look.paint(graphics, surface -> {
                double x = Look.unscaled(getWidth()) / 2;
                boolean isChosen = isFocusOwner() || getModel().isRollover();
                Color colour = Look.colour(isTicked || isChosen ? ColourRole.ACCENT : ColourRole.OUTLINE);
                Shape ring = new Ellipse2D.Double(x - 7, 3, 14, 14);
                surface.fill(ring, isTicked ? colour : Look.colour(ColourRole.SURFACE));
                surface.stroke(ring, colour, isChosen ? 2 : 1);
                if (isTicked) {
                    surface.stroke(Shapes.line(x - 3.5, 10, x - 1, 13, x + 3.5, 7), Palette.textOn(colour), 1.8);
                }
                surface.textCentred(
                        getText(),
                        x,
                        26,
                        new TextStyle(10, isChosen, Look.colour(isChosen ? ColourRole.TEXT : ColourRole.MUTED)));
            });
        }
    }
}
