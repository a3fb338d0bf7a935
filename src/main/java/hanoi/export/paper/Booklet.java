package hanoi.export.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.common.Numbers;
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
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * The versions of a worksheet, or their keys.
 *
 * @param answered whether this is the key
 */
public record Booklet(String title, List<Sheet> sheets, PaperSize paper, boolean answered) {
    public static final String USUAL_TITLE = "Recursion worksheet";

    private static final int LONGEST_TITLE = 200;
    private static final double NUMBER_WIDTH = 22;
    private static final double MARKS_WIDTH = 58;

    public enum Format {
        PDF,
        HTML
    }

    public Booklet {
        if (title.codePointCount(0, title.length()) > LONGEST_TITLE) {
            throw new IllegalArgumentException(
                    "The title is longer than " + LONGEST_TITLE + " characters, which is the limit.");
        }
    }

    /** So many copies, with the different versions over again where there are too few. */
    public static List<Sheet> copiesOf(List<Sheet> different, int copies) {
        return IntStream.range(0, copies)
                .mapToObj(copy -> different.get(copy % different.size()))
                .toList();
    }

    /** Says so, if there are fewer different versions than copies. */
    public static Optional<String> shortage(List<Sheet> different, int copies) {
        return different.size() == copies
                ? Optional.empty()
                : Optional.of("Only " + Numbers.counted(different.size(), "different version")
                        + (different.size() == 1 ? " exists" : " exist")
                        + " of these questions on this subject, so the " + copies
                        + " copies repeat. More kinds of question or a longer run give more.");
    }

    /** A key has each version once. */
    public Booklet key() {
        return new Booklet(title, sheets.stream().distinct().toList(), paper, true);
    }

    public void write(Format format, ExportFonts lettering, DoubleConsumer progress, OutputStream out)
            throws IOException {
        if (format == Format.HTML) {
            out.write(BookletHtml.of(this).getBytes(UTF_8));
        } else {
            PdfSurface.write(pages(lettering), heading(), lettering, progress, out);
        }
    }

    /** Each version starts on a new page. */
    public List<Picture> pages(TextMeasurer ruler) {
        return sheets.stream().flatMap(sheet -> pagesOf(sheet, ruler).stream()).toList();
    }

    String heading() {
        return answered ? title + ": answer key" : title;
    }

    static String marks(int marks) {
        return Numbers.counted(marks, "mark");
    }

    private List<Picture> pagesOf(Sheet sheet, TextMeasurer ruler) {
        PageLayout pages = new PageLayout(paper);
        double width = pages.width();
        pages.together(Strip.paragraph(heading(), TextStyle.bold(17, Strip.INK), 0, width, ruler));
        pages.together(List.of(new Strip(answered ? 20 : 30, surface -> paintNameLine(surface, sheet, width))));
        pages.space(8);
        pages.together(Strip.paragraph(sheet.setting(), Strip.TEXT, 0, width, ruler));
        for (Listing listing : answered ? List.<Listing>of() : sheet.listings()) {
            pages.space(8);
            pages.flow(
                    Strip.paragraph(listing.name(), TextStyle.bold(9.5, Strip.INK), 0, width, ruler),
                    List.of(),
                    linesOf(listing, width, ruler));
        }
        for (int i = 0; i < sheet.questions().size(); i++) {
            pages.space(answered ? 12 : 18);
            add(pages, i + 1, sheet.questions().get(i), ruler);
        }
        return pages.finish("Version " + sheet.code() + (answered ? ", answer key" : ""));
    }

    private void paintNameLine(Surface surface, Sheet sheet, double width) {
        double baseline = answered ? 15 : 25;
        String version = "Version " + sheet.code() + "      " + (answered ? "" : "______ of ") + marks(sheet.marks());
        double right = width - surface.widthOf(version, Strip.TEXT);
        surface.text(version, answered ? 0 : right, baseline, Strip.TEXT);
        if (!answered) {
            surface.text("Name", 0, baseline, Strip.TEXT);
            surface.stroke(Shapes.line(34, baseline + 1, right - 20, baseline + 1), Strip.INK, 0.5);
        }
    }

    private static List<Strip> linesOf(Listing listing, double width, TextMeasurer ruler) {
        TextStyle code = new TextStyle(9, TextStyle.Face.CODE, Strip.INK);
        List<Strip> strips = new ArrayList<>();
        listing.lines().forEach((number, line) -> {
            List<Strip> wrapped = Strip.paragraph(line, code, 30, width - 30, ruler);
            strips.add(wrapped.get(0)
                    .and(surface ->
                            surface.textUpTo(String.valueOf(number), 18, code.size() * Strip.LEADING / 2, code)));
            strips.addAll(wrapped.subList(1, wrapped.size()));
        });
        return strips.stream()
                .map(strip ->
                        strip.and(surface -> surface.stroke(Shapes.line(23, 0, 23, strip.height()), Strip.INK, 0.5)))
                .toList();
    }

    private void add(PageLayout pages, int number, Question question, TextMeasurer ruler) {
        double width = pages.width();
        List<Strip> lead = new ArrayList<>(
                Strip.paragraph(question.text(), Strip.TEXT, NUMBER_WIDTH, width - NUMBER_WIDTH - MARKS_WIDTH, ruler));
        double middle = lead.get(0).height() / 2;
        Strip first = lead.get(0);
        lead.set(
                0,
                new Strip(first.height(), surface -> surface.textFrom(number + ".", 0, middle, Strip.STRONG))
                        .and(first.painter())
                        .and(surface ->
                                surface.textUpTo("[" + marks(question.marks()) + "]", width, middle, Strip.TEXT)));
        lead.add(Strip.gap(4));
        AnswerStrips room = new AnswerStrips(answered, NUMBER_WIDTH, width - NUMBER_WIDTH, ruler);
        Question.Answer answer = question.answer();
        if (answer instanceof Question.Grid grid) {
            GridStrips table = new GridStrips(grid, answered, width, ruler);
            pages.flow(lead, table.header(), table.rows());
            return;
        }
        lead.addAll(
                answer instanceof Question.Blanks blanks
                        ? room.of(blanks)
                        : answer instanceof Question.Lines lines
                                ? room.of(lines)
                                : answer instanceof Question.Position position
                                        ? room.of(position)
                                        : room.of((Question.Node) answer));
        pages.together(lead);
    }
}
