package hanoi.export.paper;

import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.ImageSurface;
import hanoi.export.picture.PictureFile;
import hanoi.export.web.Html;
import hanoi.questions.Sheet;
import hanoi.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Turns a {@link Document} into the values for document.html. */
final class DocumentHtml {
    private record Source(String name, String text) {}

    private record Top(Sheet sheet, String marks, boolean isKey) {}

    private DocumentHtml() {}

    static String of(Document document) {
        List<Map<String, Object>> sections = new ArrayList<>();
        for (Document.Section section : document.sections()) {
            sections.add(Map.of(
                    "isLater",
                    !sections.isEmpty(),
                    "blocks",
                    section.blocks().stream()
                            .filter(block -> !(block instanceof Block.Reminder))
                            .map(DocumentHtml::valuesOf)
                            .toList()));
        }
        return Html.render(
                "document",
                Map.of(
                        "title",
                        document.title(),
                        "pageSize",
                        document.paper().cssSize(),
                        "isTwoSided",
                        document.isTwoSided(),
                        "sections",
                        sections));
    }

    /** The template has a part for each kind of block, and only one of them gets a value. */
    private static Map<String, Object> valuesOf(Block block) {
        if (block instanceof Block.TitleAndName top) {
            return Map.of("titleAndName", Map.of("nameLine", top.nameLine()));
        }
        if (block instanceof Block.SheetHeading top) {
            return Map.of(
                    "sheetHeading",
                    new Top(top.sheet(), Numbers.plural(top.sheet().marks(), "mark"), top.isKey()));
        }
        if (block instanceof Block.NamedListing listing) {
            return Map.of("namedListing", new Source(listing.name(), QuestionHtml.numbered(listing.lines())));
        }
        if (block instanceof Block.NumberedQuestion asked) {
            return Map.of("question", new QuestionHtml(asked.isKey()).valuesOf(asked.number(), asked.question()));
        }
        if (block instanceof Block.Heading heading) {
            return Map.of(heading.isMinor() ? "minorHeading" : "heading", heading);
        }
        if (block instanceof Block.Paragraph paragraph) {
            return Map.of("paragraph", paragraph);
        }
        if (block instanceof Block.Steps steps) {
            return Map.of(
                    "steps",
                    steps.steps().stream()
                            .map(step -> Map.of(
                                    "indent", (step.depth() + 1) * (int) DocumentPages.STEP_INDENT, "step", step))
                            .toList());
        }
        if (block instanceof Block.Drawn drawn) {
            String uri = PictureFile.asDataUri(ImageSurface.render(drawn.picture(), 2, new ExportFonts()));
            return Map.of(
                    "drawn", Map.of("uri", uri, "width", (int) drawn.picture().width()));
        }
        if (block instanceof Block.Grid table) {
            return Map.of("grid", table.grid());
        }
        return Map.of("preformatted", List.of(textOf(block)));
    }

    private static String textOf(Block block) {
        if (block instanceof Block.Listing listing) {
            return QuestionHtml.numbered(listing.lines());
        }
        return String.join("\n", block instanceof Block.Tree tree ? tree.outline() : ((Block.Console) block).lines());
    }
}
