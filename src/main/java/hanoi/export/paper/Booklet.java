package hanoi.export.paper;

import hanoi.questions.Sheet;
import java.util.ArrayList;
import java.util.List;

/** The versions of a worksheet, or their keys. */
public record Booklet(Style style, List<Sheet> sheets, boolean isKey) {
    public static final String DEFAULT_TITLE = "Recursion worksheet";

    /** How it is printed. On two sides, a blank page is added where the next copy would start on the back of a sheet. */
    public record Style(String title, PaperSize paper, boolean isTwoSided) {
        public Style {
            Strip.checkTitle(title);
        }
    }

    /** A key has each version once. */
    public Booklet key() {
        return new Booklet(style, sheets.stream().distinct().toList(), true);
    }

    /** Each version is a section. A key leaves out the sources, and has no blank pages. */
    public Document document() {
        String title = style.title() + (isKey ? ": answer key" : "");
        List<Document.Section> sections = new ArrayList<>();
        for (Sheet sheet : sheets) {
            List<Block> blocks = new ArrayList<>(List.of(new Block.SheetHeading(title, sheet, isKey)));
            if (!isKey) {
                sheet.listings()
                        .forEach(listing -> blocks.add(new Block.NamedListing(listing.name(), listing.lines())));
                blocks.add(new Block.Reminder(sheet.reminder().stream()
                        .map(listing -> new Block.NamedListing(listing.name() + ", again", listing.lines()))
                        .toList()));
            }
            for (int i = 0; i < sheet.questions().size(); i++) {
                blocks.add(new Block.NumberedQuestion(i + 1, sheet.questions().get(i), isKey));
            }
            sections.add(new Document.Section(
                    blocks,
                    "Version " + sheet.code() + (isKey ? ", answer key" : ""),
                    isKey ? Document.Fit.ONE_PAGE : Document.Fit.ROOM_FOR_WORKING));
        }
        return new Document(title, style.paper(), style.isTwoSided() && !isKey, sections);
    }
}
