package hanoi.ui.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.draw.Zoom;
import hanoi.ui.layout.Layout;
import hanoi.ui.layout.Pane;
import hanoi.ui.layout.Placement;
import java.awt.Dimension;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/release/settings-format-1.properties");

    private final List<String> complaints = new ArrayList<>();

    @TempDir
    Path folder;

    private Settings holding(byte[] bytes) throws IOException {
        return Settings.in(Files.write(folder.resolve("settings"), bytes), complaints::add);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
    void formatOneOpensWholeHoweverAnEditorSavedIt(String charset, boolean windows) throws IOException {
        String text = Files.readString(FORMAT_1);
        Settings settings =
                holding((windows ? "\uFEFF" + text.replace("\n", "\r\n") : text).getBytes(Charset.forName(charset)));
        assertThat(settings.theme()).isEqualTo(Theme.CONTRAST);
        assertThat(settings.zoom()).isEqualTo(new Zoom(150));
        assertThat(settings.isAnimated()).isFalse();
        assertThat(settings.placement())
                .isEqualTo(new Placement(
                        Layout.TREE,
                        Set.of(Pane.PEGS, Pane.TREE, Pane.SOURCE),
                        Optional.of(Pane.SOURCE),
                        Map.of("TREE-PEGS", 0.45)));
        assertThat(settings.windowSize()).contains(new Dimension(1200, 700));
        assertThat(settings.isMaximized()).isTrue();
    }

    @Test
    void aDamagedLineCostsOnlyItselfAndUnknownKeysAreKept() throws IOException {
        Settings settings =
                holding("zoom=\\uZZ\nlayout=cinema\nwindow=-4x9e9\ntheme=dark\nlater=yes\n".getBytes(UTF_8));
        assertThat(settings.theme()).isEqualTo(Theme.DARK);
        assertThat(settings.zoom()).isEqualTo(Zoom.NORMAL);
        assertThat(settings.placement()).isEqualTo(Placement.of(Layout.LESSON));
        assertThat(settings.windowSize()).isEmpty();
        settings.setZoom(new Zoom(200));
        settings.save();
        assertThat(Files.readAllLines(folder.resolve("settings")))
                .contains("later=yes", "theme=dark", "zoom=200", "format=1");
    }

    @Test
    void anyDamageStillGivesUsableSettings() throws IOException {
        Random random = new Random(10);
        for (int round = 0; round < 300; round++) {
            byte[] bytes = Files.readAllBytes(FORMAT_1);
            for (int hits = 1 + random.nextInt(20); hits > 0; hits--) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            Settings settings = holding(bytes);
            assertThat(settings.zoom().percent()).isBetween(Zoom.MIN, Zoom.MAX);
            assertThat(settings.placement().shown()).isNotEmpty();
            assertThat(settings.windowSize().orElse(new Dimension()).width).isNotNegative();
        }
    }

    @Test
    void aFileThatCannotBeWrittenIsMentionedOnceAndTheChoiceStillHolds() throws IOException {
        Settings settings = Settings.in(Files.createFile(folder.resolve("file")).resolve("settings"), complaints::add);
        for (Theme theme : List.of(Theme.CONTRAST, Theme.DARK)) {
            settings.setTheme(theme);
            settings.save();
        }
        assertThat(settings.theme()).isEqualTo(Theme.DARK);
        assertThat(complaints).singleElement().asString().contains("cannot be saved");
    }
}
