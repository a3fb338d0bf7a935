package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.export.player.Player;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.table.StepRange;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class DrawingCommandsTest extends PaperTest {
    @Test
    void theShapesSoFarAreCountedWithoutTheBackground() {
        assertThat(hanoi("at example:triangle --step 16 --format json").out()).containsPattern("\"shapes\" ?: ?5\\b");
        assertThat(hanoi("at 3 --step 16 --format json").out()).containsPattern("\"shapes\" ?: ?0\\b");
    }

    @Test
    void withNoStepTheDrawingIsWholeAndInItsOwnColours() throws IOException {
        hanoi("export example:triangle --view drawing -o d.svg");

        assertThat(Files.readAllLines(folder.resolve("d.svg")).stream().filter(line -> line.contains("#095aa6")))
                .hasSize(27)
                .noneMatch(line -> line.contains("opacity"));
    }

    @Test
    void aWholeTreeOnASlideHasACaptionAndSaysWhatItsShortLabelsAre() throws IOException {
        hanoi("export example:branching-tree --view tree --aspect 16:9 -o t.svg");

        assertThat(Files.readString(folder.resolve("t.svg"))).contains("The tree of 31 calls.", "boxes show n");
    }

    @Test
    void aGifHasTheDrawingsColours() throws IOException {
        hanoi("export example:triangle --view drawing --steps 80..80 -o d.gif");
        BufferedImage image = ImageIO.read(folder.resolve("d.gif").toFile());

        assertThat(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .contains(0xff095aa6);
    }

    @Test
    void oneLevelSaysWhatEachCallDraws() {
        assertThat(hanoi("explain example:ruler").out())
                .contains("This call itself draws 1 shape.", "ruler(2, 0.0, 0.5) draws 3 shapes.", "draws 7 shapes");
        assertThat(hanoi("at example:triangle --step 4").out()).contains("the base case, which draws 1 shape.");
    }

    @Test
    void thePracticalFileHasEachRunsPicture() throws IOException {
        hanoi("practical example:snowflake -o p.html");

        assertThat(Files.readString(folder.resolve("p.html"))).doesNotContain("Turtle@");
        assertThat(Files.readString(folder.resolve("p.html")).split("data:image/png;base64,", -1))
                .hasSize(4);
    }

    @Test
    void aWebPageHasTheDrawingUnlessThatIsTooLarge() throws IOException {
        hanoi("export example:triangle -o t.html");

        assertThat(Files.readString(folder.resolve("t.html"))).contains("\"Drawing\"", "#095aa6");
        assertThatThrownBy(() -> new Player(
                        Subject.open(Example.TRIANGLE.submission(), RunOptions.DEFAULT.withCall("triangle(9, 0, 0, 1)"))
                                .run(),
                        new StepRange(BigInteger.ZERO, BigInteger.ONE)))
                .hasMessageContaining("at most 10,000 shapes");
    }
}
