package hanoi.cli;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.Outcome;
import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Theme;
import hanoi.export.picture.PictureExport;
import hanoi.export.picture.PictureFormat;
import hanoi.export.picture.PictureStyle;
import hanoi.export.picture.View;
import hanoi.io.WholeFile;
import hanoi.table.StepRange;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ExportCommandTest extends PaperTest {
    private List<String> textsOf(String svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve(svg).toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    @Test
    void aWideTreeGetsShortLabelsAndKeepsEveryCall() throws Exception {
        hanoi("export example:fibonacci --call fib(8) --view tree -o t.svg");
        assertThat(textsOf("t.svg").stream().filter(text -> text.matches("[0-7]")))
                .hasSizeGreaterThanOrEqualTo(66);
        assertThat(textsOf("t.svg")).contains("fib(8)").doesNotContain("fib(7)");
    }

    @Test
    void withNoStepTheTreeIsWhole() throws Exception {
        hanoi("export 5 --view tree --aspect fit -o t.svg");
        assertThat(textsOf("t.svg").stream().filter(text -> text.startsWith("hanoi(") || text.equals("d=0")))
                .hasSize(63);
        List<String> texts = textsOf("t.svg");
        assertThat(IntStream.range(1, texts.size())
                        .mapToObj(i -> texts.get(i - 1) + ": " + texts.get(i))
                        .filter(move -> move.matches("\\d: . to .")))
                .hasSize(31);
        hanoi("export example:fibonacci --view tree -o f.pdf");
        assertThat(pagesOf("f.pdf", 8)).singleElement().asString().contains("= 5", "#15 fib(1)");
    }

    @Test
    void aRangeIsAPageForEachStep() throws IOException {
        hanoi("export 3 --view all --steps 23..25 -o r.pdf");
        List<String> pages = pagesOf("r.pdf", 8);
        assertThat(pages.stream().map(page -> page.lines().findFirst().orElseThrow()))
                .containsExactly("Step 23 of 37", "Step 24 of 37", "Step 25 of 37");
        assertThat(pages.get(1))
                .contains(
                        "Call 10 makes move 5: disk 1 from B to A.",
                        "10 hanoi(1, B, A, C) running",
                        "d = 1 from = B to = A via = C",
                        "13 hanoi(1, A, C, B)");
    }

    @ParameterizedTest
    @CsvSource({
        "3 --steps 0..37, 1280",
        "example:merge-sort --steps 0..18, 1280",
        "example:factorial --steps 0..12 --aspect 4:3, 960",
        "20 --steps 15..30, 1280"
    })
    void slidesHaveOneShapeAndTheirSourceHasOneSize(String options, float width) throws IOException {
        assertThat(hanoi("export " + options + " -o s.pdf").code()).isZero();
        assertThat(pagesOf("s.pdf", 8)).allMatch(page -> page.contains("if ("));
        Set<Float> sizes = new HashSet<>();
        try (PDDocument document = Loader.loadPDF(folder.resolve("s.pdf").toFile())) {
            assertThat(document.getPages())
                    .allSatisfy(page -> assertThat(List.of(
                                    page.getMediaBox().getWidth(),
                                    page.getMediaBox().getHeight()))
                            .containsExactly(width, 720f));
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition letter) {
                    if (letter.getFont().getName().contains("Mono")) {
                        sizes.add(letter.getFontSize());
                    }
                }
            }.getText(document);
        }
        assertThat(sizes).singleElement().matches(size -> size >= 10);
    }

    @Test
    void theSourceIsDrawnWithItsValuesAndWithoutHiddenCases() throws Exception {
        Files.writeString(
                folder.resolve("F.java"),
                "int f(int n) {\n//CALL HIDDEN 98765\n    return n < 1 ? 0 : f(n - 1);\n}\n//CALL 2\n");
        hanoi("export F.java --view source --step 1.1 -o f.svg");
        assertThat(String.join("", textsOf("f.svg")))
                .contains("return n < 1 ?", "2 < 1 is false")
                .doesNotContain("98765");
    }

    @Test
    void aGifKeepsThePaceThatIsAskedFor() throws IOException {
        hanoi("export 1 --view stack --pace 2.5 -o g.gif");
        try (ImageInputStream gif =
                ImageIO.createImageInputStream(folder.resolve("g.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(gif).next();
            reader.setInput(gif);
            Element frame = (Element) reader.getImageMetadata(1).getAsTree("javax_imageio_gif_image_1.0");
            assertThat(((Element) frame.getElementsByTagName("GraphicControlExtension")
                                    .item(0))
                            .getAttribute("delayTime"))
                    .isEqualTo("250");
            assertThat(List.of(reader.getWidth(0), reader.getHeight(0))).containsExactly(1280, 720);
        }
    }

    @Test
    void aWebPageOfFiveDisksWithItsQuizFitsInAMegabyteAndNamesNoOtherFile() throws IOException {
        assertThat(hanoi("export 5 --quiz -o run.html")).isEqualTo(new Outcome(0, "", ""));
        assertThat(Files.size(folder.resolve("run.html"))).isLessThan(1_000_000);
        assertThat(Files.readString(folder.resolve("run.html")))
                .doesNotContain("src=", "href=", "url(", "fetch(", "import ");
    }

    @Test
    void aWebPageWithTooManyLinesStepsByCallsAndSaysSo() throws IOException {
        Files.writeString(
                folder.resolve("F.java"),
                "//CALL 2\nint f(int n) {\n int sum = 0;\n for (int i = 0; i < 2000; i++)\n sum += i;\n return n < 1 ? sum : f(n - 1);\n}");
        assertThat(hanoi("export F.java -o run.html").err()).contains("at most 5,000", "by calls only");
        assertThat(Files.readString(folder.resolve("run.html"))).contains("by calls only");
    }

    @Test
    void aGifIsTheWholeRunInTheThemesColours() throws IOException {
        hanoi("export 2 --view stack -o g.gif");
        hanoi("export 2 --view pegs -o p.gif");
        try (ImageInputStream stack =
                ImageIO.createImageInputStream(folder.resolve("g.gif").toFile())) {
            ImageReader reader = ImageIO.getImageReaders(stack).next();
            reader.setInput(stack);
            assertThat(reader.getNumImages(true)).isEqualTo(18);
        }
        BufferedImage first = ImageIO.read(folder.resolve("p.gif").toFile());
        Palette palette = Theme.LIGHT.palette();
        assertThat(IntStream.of(first.getRGB(0, 0, first.getWidth(), first.getHeight(), null, 0, first.getWidth()))
                        .distinct())
                .contains(
                        palette.disk(1, 2).getRGB(),
                        palette.disk(2, 2).getRGB(),
                        palette.of(ColourRole.SURFACE).getRGB());
    }

    @Test
    void aPngHasTheScreensColours() throws IOException {
        hanoi("export 64 --view all --step 99999999999999 --theme dark -o p.png");
        BufferedImage image = ImageIO.read(folder.resolve("p.png").toFile());
        assertThat(image.getRGB(0, 0))
                .isEqualTo(Theme.DARK.palette().of(ColourRole.SURFACE).getRGB());
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .distinct())
                .contains(Theme.DARK.palette().of(ColourRole.RUNNING).getRGB());
    }

    /** U+10FFFD is for private use, and is in no font. */
    @Test
    void namesInAnyScriptStayTextAndWhatNoFontHasIsReported() throws Exception {
        String pegs = " --view pegs --pegs <a&b>,左の塔\uDBFF\uDFFD,שלום";
        assertThat(hanoi("export 3 -o p.svg" + pegs)).isEqualTo(new Outcome(0, "", ""));
        assertThat(textsOf("p.svg")).contains("<a&b>", "左の塔\uDBFF\uDFFD", "שלום");
        assertThat(hanoi("export 3 -o p.pdf" + pegs).err()).contains("U+10FFFD").hasLineCount(1);
        assertThat(pagesOf("p.pdf", 8).get(0)).contains("<a&b>", "左の塔\uDBFF\uDFFD", "שלום");
        assertThat(hanoi("export 3 -o p.png" + pegs).err()).contains("U+10FFFD");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "64 --view tree --aspect fit -o x.svg                    | at most 400. Give a step",
                "20 --view pegs -o x.gif                    | at most 640. Narrow it",
                "20 --steps 0..2000 -o x.pdf                | at most 1,300. Narrow it",
                "3 --steps 1..2 -o x.png                    | needs a PDF or a GIF",
                "9 -o x.html                                | at most 1,300. Narrow it",
                "64 --quiz -o x.html                        | at most 1,300. Narrow it",
                "3 --quiz -o x.pdf                          | only for a web page",
                "3 --pace 0 -o x.gif                        | from 0.1 to 60",
                "3 --aspect 5:4 -o x.gif                    | 16:9, 4:3, fit",
                "3 --step 38 -o x.png                       | no step 38",
                "3 -o x.jpeg                                | .svg, .png, .pdf or .gif",
                "example:factorial --view pegs -o x.png     | makes no moves"
            })
    void whatCannotBeOfUseIsRefusedWithTheLimitAndAWayOut(String options, String words) {
        Outcome outcome = hanoi("export " + options);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(words).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @EnumSource(names = {"PDF", "GIF"})
    void aCancelledExportLeavesTheOldFile(PictureFormat format) throws IOException {
        Path file = Files.writeString(folder.resolve("old"), "old");
        PictureExport export = new PictureExport(
                run(2), View.STACK, Optional.of(new StepRange(ZERO, big(9))), PictureStyle.of(format, Theme.LIGHT));
        assertThatThrownBy(() -> WholeFile.write(
                        file,
                        true,
                        out -> export.writeTo(out, share -> {
                            if (share > 0.5) {
                                throw new CancellationException();
                            }
                        })))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
