package hanoi.draw;

import hanoi.io.Resources;
import java.util.Locale;

/** The colour schemes. */
public enum Theme {
    LIGHT,
    DARK,
    CONTRAST;

    /** Reads this theme's colours from its properties file. */
    public Palette palette() {
        return new Palette(Resources.properties(Theme.class, name().toLowerCase(Locale.ROOT) + ".properties"));
    }
}
