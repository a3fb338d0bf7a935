package hanoi.ui.look;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.fonts.jetbrains_mono.FlatJetBrainsMonoFont;
import com.formdev.flatlaf.fonts.roboto.FlatRobotoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;

/** The bundled fonts, so that text has the same size everywhere. They load slowly, so any thread may start that. */
public final class Fonts {
    static final String TEXT = FlatRobotoFont.FAMILY;
    static final String CODE = FlatJetBrainsMonoFont.FAMILY;

    private static boolean loaded;

    private Fonts() {}

    /** Blocks until the fonts are loaded. */
    public static synchronized void load() {
        if (!loaded) {
            FlatRobotoFont.installStyle(FlatRobotoFont.STYLE_REGULAR);
            FlatRobotoFont.installStyle(FlatRobotoFont.STYLE_BOLD);
            FlatJetBrainsMonoFont.installStyle(FlatJetBrainsMonoFont.STYLE_REGULAR);
            loaded = true;
        }
    }

    /** The plain font, without the fallback for other scripts. Any thread may ask for it. */
    public static Font text(int style) {
        return new Font(TEXT, style, 13);
    }

    /** Makes them FlatLaf's fonts. FlatLaf loads them when it first needs one. */
    static void prefer() {
        FontUtils.registerFontFamilyLoader(TEXT, Fonts::load);
        FontUtils.registerFontFamilyLoader(CODE, Fonts::load);
        FlatLaf.setPreferredFontFamily(TEXT);
        FlatLaf.setPreferredMonospacedFontFamily(CODE);
    }
}
