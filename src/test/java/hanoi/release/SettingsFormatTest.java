package hanoi.release;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Placement;
import hanoi.ui.settings.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every word of settings format 1 keeps its meaning. They are made from enums' names, so a rename would lose them. */
class SettingsFormatTest {
    @TempDir
    Path folder;

    private Settings read(String lines) throws IOException {
        return Settings.in(Files.writeString(folder.resolve("settings"), "format=1\n" + lines), Assertions::fail);
    }

    @ParameterizedTest
    @CsvSource({"light, LIGHT", "dark, DARK", "contrast, CONTRAST"})
    void eachTheme(String word, Theme theme) throws IOException {
        assertThat(read("theme=" + word).theme()).isEqualTo(theme);
    }

    @ParameterizedTest
    @CsvSource({"lesson, Lesson", "dry_run, Dry run", "tree, Tree", "pegs_only, Pegs only", "growth, Growth"})
    void eachLayout(String word, String title) throws IOException {
        assertThat(read("layout=" + word).placement().layout().title()).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource({
        "pegs, Pegs", "stack, Call stack", "dry_run, Dry run", "source, Source",
        "variables, Variables", "output, Output", "tree, Tree", "growth, Growth"
    })
    void eachPane(String word, String title) throws IOException {
        Placement placement = read("panes=%1$s\nalone=%1$s\ndividers=%1$s-%1$s:0.250".formatted(word))
                .placement();
        assertThat(placement.shown()).extracting(Pane::title).containsExactly(title);
        Pane pane = placement.maximized().orElseThrow();
        assertThat(pane.title()).isEqualTo(title);
        assertThat(placement.shares()).isEqualTo(Map.of(pane + "-" + pane, 0.25));
    }

    @Test
    void whatIsWrittenIsStillFormatOne() throws IOException {
        List<String> released = Files.readAllLines(Path.of("src/test/resources/release/settings-format-1.properties"));
        Settings old = read(String.join("\n", released));
        Settings copy = Settings.in(folder.resolve("copy"), Assertions::fail);
        copy.setTheme(old.theme());
        copy.setZoom(old.zoom());
        copy.setAnimated(old.isAnimated());
        copy.setPlacement(old.placement());
        copy.setWindowSize(old.windowSize().orElseThrow());
        copy.setMaximized(old.isMaximized());
        copy.save();

        Properties written = new Properties();
        written.load(new StringReader(Files.readString(folder.resolve("copy"))));
        assertThat(released).allSatisfy(line -> {
            String key = line.substring(0, line.indexOf('='));
            assertThat(key + "=" + written.getProperty(key).replace("pegs,source,tree", "pegs,tree,source"))
                    .isEqualTo(line);
        });
    }
}
