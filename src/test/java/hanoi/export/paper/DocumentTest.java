package hanoi.export.paper;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.export.picture.ExportFonts;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private static final ExportFonts FONTS = new ExportFonts();

    private static Document.Section sectionOf(int lines) {
        return new Document.Section(
                List.of(new Block.Console(Collections.nCopies(lines, "a line"))), "", Document.Fit.AS_IT_IS);
    }

    @ParameterizedTest
    @CsvSource({"1, false, 2", "1, true, 3", "80, true, 3", "80, false, 3"})
    void onTwoSidesASectionStartsOnTheFrontOfASheet(int lines, boolean isTwoSided, int pages) {
        Document document = new Document("T", PaperSize.A4, isTwoSided, List.of(sectionOf(lines), sectionOf(1)));

        assertThat(document.pages(FONTS)).hasSize(pages);
    }

    @Test
    void itsHtmlHasEachBlockAsText() {
        List<Block> blocks =
                List.of(new Block.Heading("<h>", false), new Block.Paragraph("<p>"), new Block.Console(List.of("<c>")));

        assertThat(DocumentHtml.of(Document.titled("<t>", "<n>", blocks, PaperSize.A4)))
                .containsSubsequence(
                        "<h1>&lt;t&gt;</h1>",
                        "Name: &lt;n&gt;",
                        "<h2>&lt;h&gt;</h2>",
                        "<p>&lt;p&gt;</p>",
                        "<pre>&lt;c&gt;</pre>");
    }
}
