package hanoi.draw;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Properties;

/** The colour schemes. */
public enum Theme {
    LIGHT,
    DARK,
    CONTRAST;

    /** Reads this theme's colours from its properties file. */
    public Palette palette() {
        Properties colours = new Properties();
        try (InputStream file = Theme.class.getResourceAsStream(name().toLowerCase(Locale.ROOT) + ".properties")) {
            colours.load(requireNonNull(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Palette(colours);
    }
}
