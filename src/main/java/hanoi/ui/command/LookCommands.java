package hanoi.ui.command;

import com.formdev.flatlaf.util.SystemInfo;
import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.ui.look.Look;
import hanoi.ui.pane.PegsView;
import hanoi.ui.settings.Settings;
import java.util.function.Consumer;

/** The commands for zoom, theme, animation and full screen. What they change is remembered. */
public final class LookCommands {
    private LookCommands() {}

    public static void addTo(Commands commands, Settings settings, PegsView pegs, FullScreen fullScreen) {
        Consumer<Zoom> zoomTo = zoom -> {
            Look.install(Look.theme(), zoom);
            settings.setZoom(zoom);
        };
        Runnable larger = () -> zoomTo.accept(Look.zoom().larger());
        Runnable smaller = () -> zoomTo.accept(Look.zoom().smaller());
        String fullScreenKey = SystemInfo.isMacOS ? "meta ctrl F" : "F11";
        commands.add(
                Menu.VIEW,
                new Command("zoomIn", "Zoom In", larger, "menu EQUALS", "menu shift EQUALS", "menu PLUS", "menu ADD")
                        .enabledIf(() -> Look.zoom().percent() < Zoom.MAX),
                new Command("zoomOut", "Zoom Out", smaller, "menu MINUS", "menu SUBTRACT")
                        .enabledIf(() -> Look.zoom().percent() > Zoom.MIN),
                new Command("zoomReset", "Usual Size", () -> zoomTo.accept(Zoom.NORMAL), "menu 0", "menu NUMPAD0"),
                new Command("fullScreen", "Full Screen", fullScreen::toggle, fullScreenKey, "F5")
                        .asCheckBox(fullScreen::isOn));
        commands.add(
                Menu.VIEW,
                theme(Theme.LIGHT, "Light Theme", "shift L", settings),
                theme(Theme.DARK, "Dark Theme", "shift D", settings),
                theme(Theme.CONTRAST, "High-Contrast Theme", "shift H", settings));
        pegs.setAnimated(settings.isAnimated());
        Runnable toggleAnimation = () -> {
            pegs.setAnimated(!pegs.isAnimated());
            settings.setAnimated(pegs.isAnimated());
        };
        commands.add(
                Menu.VIEW, new Command("animation", "Animation", toggleAnimation, "A").asCheckBox(pegs::isAnimated));
    }

    private static Command theme(Theme theme, String name, String key, Settings settings) {
        Runnable choose = () -> {
            Look.install(theme, Look.zoom());
            settings.setTheme(theme);
        };
        return new Command("theme " + theme, name, choose, key).asRadioButton(() -> Look.theme() == theme);
    }
}
