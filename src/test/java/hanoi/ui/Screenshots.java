package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.cli.Terminal;
import hanoi.draw.Theme;
import hanoi.export.picture.GifColours;
import hanoi.export.picture.GifWriter;
import hanoi.playback.Jump;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.ui.pane.PegsView;
import java.awt.Component;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextArea;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.junit.jupiter.api.Test;

/** Makes the manual's pictures again: {@code ./mvnw test -Dtest=Screenshots}. No usual test run includes it. */
class Screenshots extends WindowTest {
    private void save(String name, Component part) throws IOException {
        await(
                "a key's message to go",
                () -> all(visualizer.getRootPane(), JLabel.class)
                        .noneMatch(label -> "toast".equals(label.getName()) && label.isVisible()));
        assertThat(ImageIO.write(picture(part), "png", new File("docs/" + name + ".png")))
                .isTrue();
    }

    /** The window itself, through three disks and then a merge sort. */
    @Test
    void theAnimation() throws IOException {
        PegsView pegs = find("pegs", PegsView.class);
        try (OutputStream out = Files.newOutputStream(Path.of("docs/window.gif"));
                GifWriter gif = new GifWriter(GifColours.of(Theme.LIGHT.palette(), Run.solving(Puzzle.of(3))), out)) {
            gif.add(picture(visualizer), 120);
            for (int step = 1; step <= 20; step++) {
                for (BufferedImage frame : ask(() -> framesOfNextStep(pegs))) {
                    gif.add(frame, 7);
                }
                gif.add(picture(visualizer), 45);
            }
            openExample(Example.MERGE_SORT);
            for (int step = 0; step <= 18; step++) {
                gif.add(picture(visualizer), step == 18 ? 200 : 50);
                press("RIGHT");
            }
        }
    }

    /** The clock cannot move the disks meanwhile, since this runs on the event thread. */
    private List<BufferedImage> framesOfNextStep(PegsView pegs) {
        visualizer.playback().jump(Jump.FORWARD);
        visualizer.validate();
        List<BufferedImage> frames = new ArrayList<>();
        while (pegs.isMoving()) {
            pegs.advance(0.07);
            BufferedImage frame =
                    new BufferedImage(visualizer.getWidth(), visualizer.getHeight(), BufferedImage.TYPE_INT_RGB);
            visualizer.paint(frame.getGraphics());
            frames.add(frame);
        }
        return frames;
    }

    @Test
    void theEditor() throws IOException {
        openExample(Example.FIBONACCI_MEMOISED);
        goTo(13);
        press("E");
        awaitText("report", "returns");
        save("editor", visualizer.getRootPane());
    }

    @Test
    void theLesson() throws IOException {
        save("first", visualizer.getRootPane());
        goTo(10);
        save("lesson", visualizer.getRootPane());
        enter("disks", "64");
        enter("goToMove", BigInteger.TWO.pow(63).toString());
        save("large", visualizer.getRootPane());
    }

    @Test
    void theDrill() throws IOException {
        press("menu DOWN", "D");
        save("drill", visualizer.getRootPane());
    }

    @Test
    void aTaskFile() throws IOException {
        writeIt(Example.SUM_OF_DIGITS);
        JTextArea editor = find("editor", JTextArea.class);
        GuiActionRunner.execute(() -> editor.replaceSelection("return n < 10 ? 1 : n % 10 + sumOfDigits(n / 10);"));
        await(
                "the cases",
                () -> all(visualizer, JLabel.class)
                        .anyMatch(label -> label.getText().contains("should be")));
        await("the run", () -> !visualizer.isWorking());
        press("ESCAPE", "RIGHT", "RIGHT", "RIGHT", "RIGHT", "RIGHT");
        save("write-it", visualizer.getRootPane());
    }

    @Test
    void aListOfMoves() throws IOException {
        choose("open");
        JFileChooserFinder.findFileChooser()
                .using(robot)
                .selectFile(new File("src/test/resources/moves/skipped-line.txt").getAbsoluteFile())
                .approve();
        awaitText("report", "Illegal");
        press("END");
        save("moves", visualizer.getRootPane());
        window.button("details").click();
        save("assumed", visualizer.getRootPane());
    }

    @Test
    void aWorksheet() throws IOException {
        choose("worksheet");
        DialogFixture dialog = WindowFinder.findDialog("worksheetDialog").using(robot);
        await(
                "the preview",
                () -> "2 pages"
                        .equals(find("preview", JComponent.class)
                                .getAccessibleContext()
                                .getAccessibleDescription()));
        save("worksheet", ((JDialog) dialog.target()).getRootPane());
    }

    @Test
    void aSlide() {
        assertThat(new Terminal()
                        .run("export 3 --step 10 --aspect 16:9 -o docs/slide.png --force")
                        .code())
                .isZero();
    }

    @Test
    void predict() throws IOException {
        goTo(10);
        press("P");
        awaitFocusOn("answer0");
        List<String> answer = List.of("0", "C", "B", "A");
        IntStream.range(0, 4).forEach(i -> window.textBox("answer" + i).setText(answer.get(i)));
        press("ENTER");
        save("predict", visualizer.getRootPane());
    }

    @Test
    void aBug() throws IOException {
        openExample(Example.BUG_ONE);
        awaitText("report", "Illegal");
        press("T", "T");
        save("bug", visualizer.getRootPane());
    }

    @Test
    void lines() throws IOException {
        openExample(Example.MERGE_SORT);
        press("L");
        enter("goToStep", "10.10");
        save("lines", visualizer.getRootPane());
    }

    @Test
    void marks() throws IOException {
        choose("markClass");
        JFileChooserFinder.findFileChooser()
                .using(robot)
                .selectFile(Programs.SAMPLES.toAbsolutePath().toFile())
                .approve();
        FrameFixture marks = WindowFinder.findFrame("marksWindow").using(robot);
        await("the marks", () -> marks.label("marksSummary").target().getText().contains("solved"));
        marks.table("marks").selectRows(5);
        save("marks", ((JFrame) marks.target()).getRootPane());
    }

    @Test
    void gradebook() throws IOException {
        Path book = Programs.write(home, "Grades.csv", """
            Student,ID,Section,Tower of Hanoi (4711)
            Points Possible,,,20
            "Lee, Ann",1001,7b,
            "Roy, Bob",1002,7b,EX
            "Wu, Cy",1003,7b,
            "Young, Di",1004,7b,
            """);
        choose("markClass");
        JFileChooserFinder.findFileChooser()
                .using(robot)
                .selectFile(new File("src/test/resources/classes/canvas.zip").getAbsoluteFile())
                .approve();
        FrameFixture marks = WindowFinder.findFrame("marksWindow").using(robot);
        await("the marks", () -> marks.label("marksSummary").target().getText().contains("solved"));
        marks.button("saveGradebook").click();
        JFileChooserFinder.findFileChooser()
                .using(robot)
                .selectFile(book.toFile())
                .approve();
        DialogFixture dialog = WindowFinder.findDialog("gradebookDialog").using(robot);
        save("gradebook", ((JDialog) dialog.target()).getRootPane());
    }

    @Test
    void drawing() throws IOException {
        openExample(Example.TRIANGLE);
        GuiActionRunner.execute(() -> visualizer.playback().seek(BigInteger.valueOf(37)));
        save("drawing", visualizer.getRootPane());
    }

    @Test
    void oneLevel() throws IOException {
        openExample(Example.MERGE_SORT);
        press("6");
        save("one-level", visualizer.getRootPane());
    }

    @Test
    void theGallery() throws IOException {
        press("F4");
        awaitText("pathWords", "press Play");
        await("the run", () -> !visualizer.isWorking());
        press("END");
        window.button("title").click();
        JDialog gallery =
                (JDialog) WindowFinder.findDialog("gallery").using(robot).target();
        await(
                "the pictures",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().equals("gallery")));
        save("gallery", gallery.getRootPane());
    }
}
