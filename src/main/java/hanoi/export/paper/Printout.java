package hanoi.export.paper;

import hanoi.draw.TextMeasurer;
import hanoi.export.picture.Picture;
import hanoi.questions.Question;
import hanoi.table.Table;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A table on pages. File > Print puts the picture of one step above it. */
public final class Printout {
    public static final int MAX_ROWS = 1300;

    private static final double MAX_PICTURE_HEIGHT = 380;

    private Printout() {}

    public static List<Picture> pages(Optional<Picture> picture, Table table, PaperSize paper, TextMeasurer measurer) {
        if (table.size().compareTo(BigInteger.valueOf(MAX_ROWS)) > 0) {
            throw new UserError(Message.of(
                            "The dry run has %s, and at most %s are printed. Use fewer disks, or a range of steps"
                                    .formatted(Numbers.plural(table.size(), "row"), Numbers.withCommas(MAX_ROWS)))
                    .flag("--steps A..B")
                    .then("."));
        }
        PageLayout pages = new PageLayout(paper, 1);
        picture.ifPresent(shown -> add(shown, pages));
        List<List<Question.Cell>> rows = new ArrayList<>();
        table.rows()
                .forEach(row -> rows.add(
                        row.stream().map(text -> new Question.Cell(text, false)).toList()));
        GridStrips grid = new GridStrips(new Question.Grid(table.columns(), rows), true, pages.width(), measurer);
        pages.addRows(
                Strip.paragraph(table.title(), Strip.BOLD, 0, pages.width(), measurer), grid.header(), grid.rows());
        return pages.finish("");
    }

    private static void add(Picture picture, PageLayout pages) {
        pages.addTogether(List.of(Strip.of(picture, pages.width(), MAX_PICTURE_HEIGHT, 1)));
        pages.addSpace(12);
    }
}
