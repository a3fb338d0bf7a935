package hanoi.ui.look;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.util.FontUtils;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.GraphicsSurface;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The theme, zoom and fonts of every window. Ask for a colour when painting: one kept in a field goes stale. */
public final class Look {

    private static final int FONT_SIZE = 13;
    private static final Map<String, ColourRole> NAMED_COLOURS = Map.ofEntries(
            Map.entry("@background", ColourRole.BACKGROUND),
            Map.entry("@componentBackground", ColourRole.SURFACE),
            Map.entry("@buttonBackground", ColourRole.SURFACE),
            Map.entry("@menuBackground", ColourRole.SURFACE),
            Map.entry("@foreground", ColourRole.TEXT),
            Map.entry("@accentColor", ColourRole.ACCENT),
            Map.entry("@selectionBackground", ColourRole.SELECTION),
            Map.entry("@selectionForeground", ColourRole.TEXT),
            Map.entry("@selection", ColourRole.SELECTION),
            Map.entry("@muted", ColourRole.MUTED),
            Map.entry("@border", ColourRole.BORDER),
            Map.entry("@outline", ColourRole.OUTLINE),
            Map.entry("@right", ColourRole.STRING),
            Map.entry("@error", ColourRole.ERROR));

    static {
        Fonts.prefer();
        FlatLaf.registerCustomDefaultsSource(Look.class.getPackageName());
    }

    private static @Nullable Theme theme;
    private static @Nullable Palette palette;

    private Look() {}

    /** Sets the theme and zoom, and updates every open window. */
    public static void install(Theme chosen, Zoom zoom) {
        boolean isFirst = !isInstalled();
        Palette colours = chosen.palette();
        Map<String, String> defaults = new HashMap<>();
        NAMED_COLOURS.forEach((name, role) -> defaults.put(name, Palette.hex(colours.of(role))));
        FlatLaf laf = colours.isDark() ? new FlatDarkLaf() : new FlatLightLaf();
        laf.setExtraDefaults(defaults);
        theme = chosen;
        palette = colours;
        // FlatLaf zooms the font that it finds, so start from the system's own each time. The first time, asking would
        // load Swing's own look.
        if (!isFirst) {
            UIScale.setZoomFactor(1);
            UIManager.put("defaultFont", null);
        }
        FlatLaf.setup(laf);
        // Keep the system's size if it asks for large text. Otherwise controls get the same size as painted panes.
        if (UIScale.getUserScaleFactor() <= 1) {
            UIManager.put("defaultFont", FontUtils.getCompositeFont(Fonts.TEXT, Font.PLAIN, FONT_SIZE));
        }
        UIScale.setZoomFactor(zoom.factor());
        FlatLaf.updateUI();
    }

    public static boolean isInstalled() {
        return palette != null && UIManager.getLookAndFeel() instanceof FlatLaf;
    }

    public static Theme theme() {
        return requireNonNull(theme);
    }

    public static Zoom zoom() {
        return new Zoom(Math.round(UIScale.getZoomFactor() * 100));
    }

    public static Palette palette() {
        return requireNonNull(palette);
    }

    /** Ask at each paint, since a colour that is kept in a field goes stale with the theme. */
    public static Color colour(ColourRole role) {
        return palette().of(role);
    }

    /** The font of labels. Like the others here, it falls back on the system's fonts for scripts that it lacks. */
    public static Font font(int style) {
        return FontUtils.getCompositeFont(Fonts.TEXT, style, UIScale.scale(FONT_SIZE));
    }

    /** The font of code, at a size before zoom. */
    public static Font mono(int size) {
        return FontUtils.getCompositeFont(Fonts.CODE, Font.PLAIN, UIScale.scale(size));
    }

    /** Lets a painter draw in sizes before zoom. */
    public static void paint(Graphics graphics, Consumer<Surface> painter) {
        Graphics2D scaled = (Graphics2D) graphics.create();
        try {
            UIScale.scaleGraphics(scaled);
            painter.accept(new ScreenSurface(scaled, new GraphicsSurface(scaled, font(Font.PLAIN), font(Font.BOLD))));
        } finally {
            scaled.dispose();
        }
    }

    /** Measures text as {@link #paint} draws it, for layouts that are needed between paintings. */
    public static TextMeasurer measurer() {
        return new GraphicsSurface(
                new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics(),
                font(Font.PLAIN),
                font(Font.BOLD));
    }

    public static double unscaled(int pixels) {
        return UIScale.unscale((float) pixels);
    }

    /** Outlines what has the keyboard's focus. The area is in pixels. */
    public static void markFocus(Surface surface, Rectangle area) {
        outline(surface, area, ColourRole.ACCENT);
    }

    public static void outline(Surface surface, Rectangle area, ColourRole role) {
        surface.stroke(inside(area), colour(role), 2);
    }

    /** Highlights a hovered row. The area is in pixels. */
    public static void markHovered(Surface surface, Rectangle area, boolean filled) {
        if (filled) {
            surface.fill(inside(area), colour(ColourRole.HOVER));
        }
        surface.stroke(inside(area), colour(ColourRole.HOVER_MARK), 1.5);
    }

    private static Shape inside(Rectangle area) {
        return Shapes.rounded(
                new Rectangle2D.Double(
                        unscaled(area.x) + 1,
                        unscaled(area.y) + 1,
                        unscaled(area.width) - 2,
                        unscaled(area.height) - 2),
                3);
    }
}
