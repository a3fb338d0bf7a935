package hanoi.draw;

import java.awt.Color;

/** How a piece of text is written. */
public record Pen(double size, boolean bold, Color colour) {
    public static Pen plain(double size, Color colour) {
        return new Pen(size, false, colour);
    }

    public static Pen bold(double size, Color colour) {
        return new Pen(size, true, colour);
    }
}
