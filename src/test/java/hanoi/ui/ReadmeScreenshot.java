package hanoi.ui;

import static hanoi.Fixtures.big;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.assertj.swing.edt.GuiActionRunner;
import org.junit.jupiter.api.Test;

/** Makes the README's picture again: {@code ./mvnw test -Dtest=ReadmeScreenshot}. No usual test run includes it. */
class ReadmeScreenshot extends WindowTest {
    @Test
    void save() throws IOException {
        GuiActionRunner.execute(() -> visualizer.playback().seek(big(28)));
        assertThat(ImageIO.write(picture(visualizer.getRootPane()), "png", new File("docs/window.png")))
                .isTrue();
    }
}
