package hanoi.ui;

import static hanoi.Fixtures.big;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.ColourRole;
import hanoi.export.MoveStream;
import hanoi.export.MoveStyle;
import hanoi.puzzle.Puzzle;
import hanoi.ui.look.Look;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.TransferHandler;
import org.assertj.swing.finder.JFileChooserFinder;
import org.junit.jupiter.api.Test;

class MoveListTest extends WindowTest {
    private static final File ILLEGAL = new File("src/test/resources/moves/skipped-line.txt").getAbsoluteFile();

    private void paste(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        press("menu V");
    }

    @Test
    void aFileIsPlayedToItsFirstIllegalMoveWhoseLineIsMarked() {
        choose("open");
        JFileChooserFinder.findFileChooser()
                .withTimeout(10_000)
                .using(robot)
                .selectFile(ILLEGAL)
                .approve();
        awaitText("report", "Illegal.");
        assertThat(text("assumptions")).startsWith("Move 10, on line 11");
        assertThat(text("assumptions")).contains("taken from line 1");
        assertThat(panesInView()).containsExactly("pegs", "dryRun", "source");

        chooseUnder("speed", "speed 11");

        awaitStep(10);
        window.button("play").requireText("Play");
        assertThat(text("sentence")).endsWith("is refused. A disk can never be put on a smaller one.");
        assertThat(description("source")).isEqualTo("Line 11 is refused.");
        BufferedImage picture = picture(visualizer);
        assertThat(IntStream.of(pixels(picture))
                        .filter(pixel ->
                                pixel == Look.colour(ColourRole.ILLEGAL).getRGB())
                        .count())
                .isGreaterThan(3000);

        press("menu B");
        window.label("stepCount").requireText("Step 0 of 37");
        assertThat(panesInView()).contains("stack");
        assertThat(ask(find("report", JLabel.class)::isShowing)).isFalse();
    }

    @Test
    void aDroppedFileOpens() {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(ILLEGAL);
            }
        };
        assertThat(ask(() -> visualizer
                        .getTransferHandler()
                        .importData(new TransferHandler.TransferSupport(visualizer, files))))
                .isTrue();
        awaitText("report", "Illegal.");
        window.button("title").requireText("skipped-line.txt");
    }

    @Test
    void pastedTextOpensFromAnyLayoutAndWhatIsUnreadableLeavesTheRunAlone() {
        press("3");
        goTo(5);
        paste("My answer is in the photo.");
        awaitText("notice", "Pasted text: No moves were found");
        assertThat(ask(this::step)).isEqualTo(big(5));
        paste("1->2, 1->3, 2->3");
        awaitText("report", "Optimal.");
        assertThat(panesInView()).containsExactly("pegs", "dryRun", "source");
        awaitStep(3);
        assertThat(description("pegs")).endsWith("1: empty. 2: empty. 3: 2 1.");
    }

    @Test
    void aLongListShowsTheStretchOfItsTextThatHoldsTheMove() throws IOException {
        ByteArrayOutputStream moves = new ByteArrayOutputStream();
        MoveStream.write(Puzzle.of(12), MoveStyle.ARROW, moves);
        paste(moves.toString(UTF_8));
        awaitText("report", "4,095 moves");
        press("SPACE");
        goTo(2048);
        assertThat(text("sentence")).isEqualTo("Move 2048, on line 2048, takes disk 12 from A to C.");
        assertThat(text("sourceRemark")).isEqualTo("Lines 2001 to 3000 of 4095.");
    }
}
