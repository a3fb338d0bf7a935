package hanoi.export.paper;

import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.export.picture.Picture;
import hanoi.questions.Question;
import hanoi.questions.Sheet;
import hanoi.text.Numbers;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out one section of a {@link Document} on pages, for a PDF, a preview or the printer. */
final class DocumentPages {
    static final double STEP_INDENT = 20;

    private static final double RULE_HEIGHT = 22;
    private static final double MAX_PICTURE_HEIGHT = 420;
    private static final int MAX_LINES_WITH_A_PICTURE = 12;
    private static final double NUMBER_WIDTH = 22;
    private static final double MARKS_WIDTH = 58;
    private static final List<Double> SCALES_OF_ONE_PAGE = List.of(1.0, 0.92, 0.85, 0.78, 0.72, 0.66);

    private final PageLayout pages;
    private final TextMeasurer measurer;
    private final double width;
    /** A heading, and a sentence that leads up to a block, wait here to stay on one page with that block. */
    private final List<Strip> lead = new ArrayList<>();

    private List<Strip> reminder = List.of();

    private DocumentPages(PaperSize paper, double scale, TextMeasurer measurer) {
        this.measurer = measurer;
        pages = new PageLayout(paper, scale);
        width = pages.width();
    }

    static List<Picture> of(Document.Section section, PaperSize paper, TextMeasurer measurer) {
        for (double scale : section.fit() == Document.Fit.ONE_PAGE ? SCALES_OF_ONE_PAGE : List.<Double>of()) {
            List<Picture> pages = of(section, paper, scale, measurer);
            if (pages.size() == 1) {
                return pages;
            }
        }
        return of(section, paper, 1, measurer);
    }

    private static List<Picture> of(Document.Section section, PaperSize paper, double scale, TextMeasurer measurer) {
        DocumentPages layout = new DocumentPages(paper, scale, measurer);
        List<Block> blocks = section.blocks();
        for (int i = 0; i < blocks.size(); i++) {
            layout.add(blocks.get(i), i + 1 < blocks.size() && leadsUpTo(blocks.get(i), blocks.get(i + 1)));
        }
        if (section.fit() == Document.Fit.ROOM_FOR_WORKING) {
            layout.pages.ruleEmptyRoom("Space for working");
        }
        return layout.pages.finish(section.footer());
    }

    private static boolean leadsUpTo(Block block, Block next) {
        if (block instanceof Block.Console console) {
            return next instanceof Block.Drawn && console.lines().size() <= MAX_LINES_WITH_A_PICTURE;
        }
        return block instanceof Block.Paragraph && !(next instanceof Block.Heading);
    }

    private void add(Block block, boolean leadsOn) {
        if (block instanceof Block.TitleAndName top) {
            pages.addTogether(bold(top.title(), 18));
            pages.addSpace(8);
            pages.addTogether(plain(top.nameLine()));
        } else if (block instanceof Block.SheetHeading top) {
            pages.addTogether(bold(top.title(), 17));
            pages.addTogether(List.of(
                    new Strip(top.isKey() ? 20 : 30, surface -> paintNameLine(surface, top.sheet(), top.isKey()))));
            pages.addSpace(8);
            pages.addTogether(plain(top.sheet().introduction()));
        } else if (block instanceof Block.NamedListing listing) {
            pages.addSpace(8);
            pages.addRows(bold(listing.name(), 9.5), List.of(), Strip.listing(listing.lines(), width, measurer));
        } else if (block instanceof Block.Reminder again) {
            reminder = again.listings().stream()
                    .flatMap(listing -> Stream.of(
                            bold(listing.name(), 9.5),
                            Strip.listing(listing.lines(), width, measurer),
                            List.of(Strip.gap(16))))
                    .flatMap(List::stream)
                    .toList();
        } else if (block instanceof Block.NumberedQuestion asked) {
            pages.startLaterPagesWith(asked.question().hasOwnListing() ? List.of() : reminder);
            pages.addSpace(asked.isKey() ? 12 : 18);
            addQuestion(asked.number(), asked.question(), asked.isKey());
        } else if (block instanceof Block.Heading heading) {
            lead.add(Strip.gap(heading.isMinor() ? 7 : 14));
            lead.addAll(bold(heading.text(), heading.isMinor() ? 10.5 : 13));
            lead.add(Strip.gap(2));
        } else if (leadsOn) {
            lead.addAll(stripsOf(block));
            lead.add(Strip.gap(3));
        } else {
            addAfterLead(block);
        }
    }

    private void addAfterLead(Block block) {
        if (block instanceof Block.Grid table) {
            GridStrips grid = new GridStrips(table.grid(), false, width, measurer);
            pages.addRows(lead, grid.header(), grid.rows());
        } else {
            pages.addRows(lead, List.of(), stripsOf(block));
        }
        pages.addSpace(4);
        lead.clear();
    }

    private List<Strip> bold(String text, double size) {
        return Strip.paragraph(text, TextStyle.bold(size, Strip.BLACK), 0, width, measurer);
    }

    private List<Strip> plain(String text) {
        return Strip.paragraph(text, Strip.TEXT, 0, width, measurer);
    }

    private void paintNameLine(Surface surface, Sheet sheet, boolean isKey) {
        double baseline = isKey ? 15 : 25;
        String version = "Version " + sheet.code() + "      " + (isKey ? "" : "______ of ")
                + Numbers.plural(sheet.marks(), "mark");
        double right = width - surface.widthOf(version, Strip.TEXT);
        surface.text(version, isKey ? 0 : right, baseline, Strip.TEXT);
        if (!isKey) {
            surface.text("Name", 0, baseline, Strip.TEXT);
            surface.stroke(Shapes.line(34, baseline + 1, right - 20, baseline + 1), Strip.BLACK, 0.5);
        }
    }

    private void addQuestion(int number, Question question, boolean isKey) {

        List<Strip> asking = new ArrayList<>(Strip.paragraph(
                question.text(), Strip.TEXT, NUMBER_WIDTH, width - NUMBER_WIDTH - MARKS_WIDTH, measurer));
        double middle = asking.get(0).height() / 2;
        Strip first = asking.get(0);
        String marks = "[" + Numbers.plural(question.marks(), "mark") + "]";
        Strip numbered = new Strip(first.height(), surface -> surface.textLeft(number + ".", 0, middle, Strip.BOLD));
        asking.set(
                0, numbered.and(first.painter()).and(surface -> surface.textRight(marks, width, middle, Strip.TEXT)));
        asking.add(Strip.gap(4));
        AnswerStrips room = new AnswerStrips(isKey, NUMBER_WIDTH, width - NUMBER_WIDTH, measurer);
        Question.Answer answer = question.answer();
        if (answer instanceof Question.Grid grid) {
            GridStrips table = new GridStrips(grid, isKey, width, measurer);
            pages.addRows(asking, table.header(), table.rows());
        } else {
            asking.addAll(room.of(answer));
            pages.addTogether(asking);
        }
        if (isKey && !question.marking().isEmpty()) {
            pages.addSpace(3);
            pages.addTogether(Strip.paragraph(
                    "Marks: " + question.marking(),
                    TextStyle.plain(9, Strip.BLACK),
                    NUMBER_WIDTH,
                    width - NUMBER_WIDTH,
                    measurer));
        }
    }

    private List<Strip> stripsOf(Block block) {
        if (block instanceof Block.Steps steps) {
            return steps.steps().stream()
                    .flatMap(step -> stripsOf(step).stream())
                    .toList();
        }
        if (block instanceof Block.Listing listing) {
            return Strip.listing(listing.lines(), width, measurer);
        }
        if (block instanceof Block.Console console) {
            return console.lines().stream()
                    .flatMap(line -> Strip.paragraph(line, Strip.CODE, 10, width - 10, measurer).stream())
                    .map(strip -> strip.and(
                            surface -> surface.fill(new Rectangle2D.Double(0, 0, 3, strip.height()), Color.LIGHT_GRAY)))
                    .toList();
        }
        if (block instanceof Block.Drawn drawn) {
            return List.of(Strip.of(drawn.picture(), width, MAX_PICTURE_HEIGHT, 0.8));
        }
        if (block instanceof Block.Tree tree) {
            return List.of(Strip.of(tree.picture(), width, MAX_PICTURE_HEIGHT, 0.8));
        }
        String text = ((Block.Paragraph) block).text();
        Strip rule = new Strip(
                RULE_HEIGHT,
                surface -> surface.stroke(Shapes.line(0, RULE_HEIGHT, width, RULE_HEIGHT), Strip.BLACK, 0.5));
        return text.isEmpty() ? List.of(rule, rule) : plain(text);
    }

    private List<Strip> stripsOf(Block.Step step) {
        double left = Math.min(step.depth() * STEP_INDENT, width / 3);
        double indent = Math.max(left + STEP_INDENT, left + measurer.widthOf(step.number() + ".  ", Strip.TEXT));
        List<Strip> lines = new ArrayList<>(Strip.paragraph(step.text(), Strip.TEXT, indent, width - indent, measurer));
        Strip first = lines.get(0);
        lines.set(
                0,
                new Strip(
                                first.height(),
                                surface -> surface.textLeft(step.number() + ".", left, first.height() / 2, Strip.TEXT))
                        .and(first.painter()));
        return lines;
    }
}
