package hanoi.ui;

import static hanoi.Fixtures.run;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Theme;
import hanoi.export.paper.PaperSize;
import hanoi.export.paper.Printout;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.PictureExport;
import hanoi.export.picture.PictureFormat;
import hanoi.export.picture.PictureStyle;
import hanoi.export.picture.View;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.ui.dialog.Printer;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.image.BufferedImage;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;

class OutputTest extends WindowTest {
    private void saveAs(String name) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(home.resolve(name).toString());
        chooser.approve();
    }

    private DialogFixture open(String item, String name) {
        choose(item);
        DialogFixture dialog = WindowFinder.findDialog(name).using(robot);
        await("the preview", () -> previewed() > 0);
        return dialog;
    }

    @Test
    void aWorksheetIsPreviewedAndSavedWithItsKey() {
        DialogFixture dialog = open("worksheetItem", "worksheetDialog");
        int pages = ask(this::previewed);
        dialog.textBox("title").setText("Form 7b");
        dialog.textBox("copies").setText("3");
        await("three versions", () -> previewed() == 3 * pages);
        assertThat(ask(() -> find("seed", JComponent.class).isShowing())).isFalse();
        dialog.checkBox("more").check();
        await("more options", () -> find("seed", JComponent.class).isShowing());
        dialog.comboBox("format").selectItem("HTML");
        dialog.button("saveWorksheet").click();
        saveAs("sheet");
        awaitText("done", "sheet.html and sheet-key.html");
        assertThat(home.resolve("sheet-key.html"))
                .content(UTF_8)
                .contains("Form 7b: answer key", "<b>Move disk 1 from A to C</b>");
        assertThat(home.resolve("sheet.html"))
                .content(UTF_8)
                .contains("Name ___")
                .doesNotContain("Move disk 1");
    }

    @Test
    void aPracticalFileIsPreviewedAndSavedWithTheTypedSamples() {
        DialogFixture dialog = open("practicalItem", "practicalDialog");
        dialog.textBox("student").setText("Ann Lee");
        dialog.textBox("samples").setText("1 | 11");
        dialog.comboBox("format").selectItem(1);
        dialog.button("savePractical").click();
        saveAs("entry");
        awaitText("done", "entry.html");
        assertThat(home.resolve("entry.html"))
                .content(UTF_8)
                .contains("Name: Ann Lee", "(1 to 10): 1\nMove disk 1", "(1 to 10): 11\nInvalid");
    }

    @Test
    void aWebPageIsSavedWithItsQuiz() {
        enter("disks", "2");
        choose("webQuiz");
        saveAs("page");
        await("the file", () -> Files.exists(home.resolve("page.html")));
        assertThat(home.resolve("page.html")).content(UTF_8).contains("Step 17 of 17", "not a secure test");
    }

    @Test
    void theStepOnShowIsExportedAndCopiedAsAPicture() throws Exception {
        goTo(24);
        choose("copyView");
        Clipboard clipboard = Toolkit.getDefaultToolkit().getSystemClipboard();
        await("a picture", () -> clipboard.isDataFlavorAvailable(DataFlavor.imageFlavor));
        assertThat(((Image) clipboard.getData(DataFlavor.imageFlavor)).getWidth(null))
                .isGreaterThan(1000);
        DialogFixture dialog = open("exportItem", "exportDialog");
        dialog.comboBox("format").requireSelection("PDF slides");
        dialog.comboBox("view").requireSelection("All").selectItem("Stack");
        dialog.textBox("steps").requireText("0..37");
        dialog.comboBox("format").selectItem("SVG");
        dialog.button("saveExport").click();
        saveAs("stack.svg");
        awaitText("done", "stack.svg");
        assertThat(home.resolve("stack.svg")).content(UTF_8).contains(">from = B<", ">waits at line 27<");
    }

    @Test
    void theDryRunIsSavedWholeInTheFormatOfItsName() {
        press("shift C");
        choose("saveDryRun");
        saveAs("calls.md");
        await("the file", () -> Files.exists(home.resolve("calls.md")));
        assertThat(home.resolve("calls.md"))
                .content(UTF_8)
                .startsWith("| call | caller |")
                .hasLineCount(17);
        enter("disks", "64");
        choose("saveDryRun");
        awaitText("notice", "at most 20,000,000");
    }

    @Test
    void whatIsPrintedHasAPageForEachStretchOfTheDryRun() throws PrinterException {
        ExportFonts lettering = new ExportFonts();
        Run run = run(4);
        Printer printer = new Printer(
                Printout.pages(
                        Optional.of(new PictureExport(
                                        run,
                                        View.ALL,
                                        Optional.empty(),
                                        PictureStyle.of(PictureFormat.PNG, Theme.LIGHT))
                                .picture()),
                        DryRun.byStep(run.trace()).table(ZERO, run.trace().steps()),
                        PaperSize.LETTER,
                        lettering),
                lettering);
        BufferedImage paper = new BufferedImage(612, 792, BufferedImage.TYPE_INT_RGB);
        assertThat(printer.print(paper.createGraphics(), new PageFormat(), 0)).isEqualTo(Printable.PAGE_EXISTS);
        assertThat(IntStream.of(pixels(paper)).distinct())
                .contains(Theme.LIGHT.palette().disk(4, 4).getRGB());
        assertThat(printer.print(paper.createGraphics(), new PageFormat(), 2)).isEqualTo(Printable.PAGE_EXISTS);
        assertThat(printer.print(paper.createGraphics(), new PageFormat(), 3)).isEqualTo(Printable.NO_SUCH_PAGE);
    }

    private int previewed() {
        String words = find("preview", JComponent.class).getAccessibleContext().getAccessibleDescription();
        return words == null ? 0 : Integer.parseInt(words.replaceAll("\\D", ""));
    }
}
