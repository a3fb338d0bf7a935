package hanoi.export.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.PdfSurface;
import hanoi.export.picture.Picture;
import hanoi.questions.Listing;
import hanoi.questions.Question;
import hanoi.questions.Sheet;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** The versions of a worksheet, or their keys. */
public record Booklet(String title, List<Sheet> sheets, PaperSize paper, boolean isKey) {
    public static final String DEFAULT_TITLE = "Recursion worksheet";

    private static final int MAX_TITLE_LENGTH = 200;
    private static final double NUMBER_WIDTH = 22;
    private static final double MARKS_WIDTH = 58;

    public enum Format {
        PDF,
        HTML
    }

    public Booklet {
        if (title.codePointCount(0, title.length()) > MAX_TITLE_LENGTH) {
            throw new UserError("The title is longer than " + MAX_TITLE_LENGTH + " characters, which is the limit.");
        }
    }

    /** Returns this many sheets. If there are too few different versions, they repeat. */
    public static List<Sheet> copiesOf(List<Sheet> different, int copies) {
        return IntStream.range(0, copies)
                .mapToObj(copy -> different.get(copy % different.size()))
                .toList();
    }

    /** A warning, if there are fewer different versions than copies. */
    public static Optional<String> repeatWarning(List<Sheet> different, int copies) {
        return different.size() == copies
                ? Optional.empty()
                : Optional.of("Only " + Numbers.plural(different.size(), "different version")
                        + (different.size() == 1 ? " exists" : " exist")
                        + " of these questions on this subject, so the " + copies
                        + " copies repeat. More kinds of question or a longer run give more.");
    }

    /** A key has each version once. */
    public Booklet key() {
        return new Booklet(title, sheets.stream().distinct().toList(), paper, true);
    }

    public void write(Format format, ExportFonts fonts, DoubleConsumer progress, OutputStream out) throws IOException {
        if (format == Format.HTML) {
            out.write(BookletHtml.of(this).getBytes(UTF_8));
        } else {
            PdfSurface.write(pages(fonts), heading(), fonts, progress, out);
        }
    }

    /** Each version starts on a new page. */
    public List<Picture> pages(TextMeasurer measurer) {
        return sheets.stream()
                .flatMap(sheet -> pagesOf(sheet, measurer).stream())
                .toList();
    }

    String heading() {
        return isKey ? title + ": answer key" : title;
    }

    static String marks(int marks) {
        return Numbers.plural(marks, "mark");
    }

    private List<Picture> pagesOf(Sheet sheet, TextMeasurer measurer) {
        PageLayout pages = new PageLayout(paper);
        double width = pages.width();
        pages.addTogether(Strip.paragraph(heading(), TextStyle.bold(17, Strip.BLACK), 0, width, measurer));
        pages.addTogether(List.of(new Strip(isKey ? 20 : 30, surface -> paintNameLine(surface, sheet, width))));
        pages.addSpace(8);
        pages.addTogether(Strip.paragraph(sheet.introduction(), Strip.TEXT, 0, width, measurer));
        for (Listing listing : isKey ? List.<Listing>of() : sheet.listings()) {
            pages.addSpace(8);
            pages.addRows(
                    Strip.paragraph(listing.name(), TextStyle.bold(9.5, Strip.BLACK), 0, width, measurer),
                    List.of(),
                    linesOf(listing, width, measurer));
        }
        for (int i = 0; i < sheet.questions().size(); i++) {
            pages.addSpace(isKey ? 12 : 18);
            add(pages, i + 1, sheet.questions().get(i), measurer);
        }
        return pages.finish("Version " + sheet.code() + (isKey ? ", answer key" : ""));
    }

    private void paintNameLine(Surface surface, Sheet sheet, double width) {
        double baseline = isKey ? 15 : 25;
        String version = "Version " + sheet.code() + "      " + (isKey ? "" : "______ of ") + marks(sheet.marks());
        double right = width - surface.widthOf(version, Strip.TEXT);
        surface.text(version, isKey ? 0 : right, baseline, Strip.TEXT);
        if (!isKey) {
            surface.text("Name", 0, baseline, Strip.TEXT);
            surface.stroke(Shapes.line(34, baseline + 1, right - 20, baseline + 1), Strip.BLACK, 0.5);
        }
    }

    private static List<Strip> linesOf(Listing listing, double width, TextMeasurer measurer) {
        TextStyle code = new TextStyle(9, TextStyle.Face.CODE, Strip.BLACK);
        List<Strip> strips = new ArrayList<>();
        listing.lines().forEach((number, line) -> {
            List<Strip> wrapped = Strip.paragraph(line, code, 30, width - 30, measurer);
            strips.add(wrapped.get(0)
                    .and(surface ->
                            surface.textRight(String.valueOf(number), 18, code.size() * Strip.LEADING / 2, code)));
            strips.addAll(wrapped.subList(1, wrapped.size()));
        });
        return strips.stream()
                .map(strip ->
                        strip.and(surface -> surface.stroke(Shapes.line(23, 0, 23, strip.height()), Strip.BLACK, 0.5)))
                .toList();
    }

    private void add(PageLayout pages, int number, Question question, TextMeasurer measurer) {
        double width = pages.width();
        List<Strip> lead = new ArrayList<>(Strip.paragraph(
                question.text(), Strip.TEXT, NUMBER_WIDTH, width - NUMBER_WIDTH - MARKS_WIDTH, measurer));
        double middle = lead.get(0).height() / 2;
        Strip first = lead.get(0);
        String marks = "[" + marks(question.marks()) + "]";
        Strip numbered = new Strip(first.height(), surface -> surface.textLeft(number + ".", 0, middle, Strip.BOLD));
        lead.set(0, numbered.and(first.painter()).and(surface -> surface.textRight(marks, width, middle, Strip.TEXT)));
        lead.add(Strip.gap(4));
        AnswerStrips room = new AnswerStrips(isKey, NUMBER_WIDTH, width - NUMBER_WIDTH, measurer);
        Question.Answer answer = question.answer();
        if (answer instanceof Question.Grid grid) {
            GridStrips table = new GridStrips(grid, isKey, width, measurer);
            pages.addRows(lead, table.header(), table.rows());
            return;
        }
        lead.addAll(room.of(answer));
        pages.addTogether(lead);
    }
}
