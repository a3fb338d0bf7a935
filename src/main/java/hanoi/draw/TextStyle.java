package hanoi.draw;

import java.awt.Color;

/** How a piece of text is written. */
public record TextStyle(double size, Face face, Color colour) {
    public enum Face {
        PLAIN,
        BOLD,
        /** For code on paper. The window has a text area for that. */
        CODE
    }

    public TextStyle(double size, boolean bold, Color colour) {
        this(size, bold ? Face.BOLD : Face.PLAIN, colour);
    }

    public static TextStyle plain(double size, Color colour) {
        return new TextStyle(size, Face.PLAIN, colour);
    }

    public static TextStyle bold(double size, Color colour) {
        return new TextStyle(size, Face.BOLD, colour);
    }

    public boolean bold() {
        return face == Face.BOLD;
    }
}
