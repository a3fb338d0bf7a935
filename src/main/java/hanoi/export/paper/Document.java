package hanoi.export.paper;

import hanoi.draw.Shapes;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.PdfSurface;
import hanoi.export.picture.Picture;
import hanoi.export.web.Html;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Text, code, tables and a tree that follow each other down the pages, as a PDF or as HTML for a word processor.
 *
 * @param name the student's. If it is empty, there is a line for it
 */
public record Document(String title, String name, List<Block> blocks, PaperSize paper) {
    private static final double STEP_INDENT = 20;
    private static final double RULE_HEIGHT = 22;
    private static final double MAX_PICTURE_HEIGHT = 420;

    public Document {
        Strip.checkTitle(title);
    }

    public void write(Booklet.Format format, ExportFonts fonts, OutputStream out) throws IOException {
        if (format == Booklet.Format.HTML) {
            out.write(html().getBytes(StandardCharsets.UTF_8));
        } else {
            PdfSurface.write(pages(fonts), title, fonts, share -> {}, out);
        }
    }

    public List<Picture> pages(TextMeasurer measurer) {
        PageLayout pages = new PageLayout(paper);
        double width = pages.width();
        pages.addTogether(Strip.paragraph(title, TextStyle.bold(18, Strip.BLACK), 0, width, measurer));
        pages.addSpace(8);
        pages.addTogether(Strip.paragraph(nameLine(), Strip.TEXT, 0, width, measurer));
        // A heading, and a sentence that leads up to a block, stay with that block.
        List<Strip> lead = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            Block block = blocks.get(i);
            boolean leadsOn = i + 1 < blocks.size() && !(blocks.get(i + 1) instanceof Block.Heading);
            if (block instanceof Block.Heading heading) {
                lead.add(Strip.gap(heading.isMinor() ? 7 : 14));
                lead.addAll(Strip.paragraph(
                        heading.text(),
                        TextStyle.bold(heading.isMinor() ? 10.5 : 13, Strip.BLACK),
                        0,
                        width,
                        measurer));
                lead.add(Strip.gap(2));
            } else if (block instanceof Block.Paragraph && leadsOn) {
                lead.addAll(stripsOf(block, width, measurer));
                lead.add(Strip.gap(3));
            } else {
                if (block instanceof Block.Grid table) {
                    GridStrips grid = new GridStrips(table.grid(), false, width, measurer);
                    pages.addRows(lead, grid.header(), grid.rows());
                } else {
                    pages.addRows(lead, List.of(), stripsOf(block, width, measurer));
                }
                pages.addSpace(4);
                lead = new ArrayList<>();
            }
        }
        return pages.finish(title);
    }

    private String nameLine() {
        return "Name: " + (name.isBlank() ? "_".repeat(40) : name) + "        Date: " + "_".repeat(16);
    }

    private static List<Strip> stripsOf(Block block, double width, TextMeasurer measurer) {
        if (block instanceof Block.Steps steps) {
            return steps.steps().stream()
                    .flatMap(step -> stripsOf(step, width, measurer).stream())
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
        if (block instanceof Block.Tree tree) {
            return List.of(Strip.of(tree.picture(), width, MAX_PICTURE_HEIGHT, 0.8));
        }
        String text = ((Block.Paragraph) block).text();
        Strip rule = new Strip(
                RULE_HEIGHT,
                surface -> surface.stroke(Shapes.line(0, RULE_HEIGHT, width, RULE_HEIGHT), Strip.BLACK, 0.5));
        return text.isEmpty() ? List.of(rule, rule) : Strip.paragraph(text, Strip.TEXT, 0, width, measurer);
    }

    private static List<Strip> stripsOf(Block.Step step, double width, TextMeasurer measurer) {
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

    private String html() {
        return Html.render(
                "document",
                Map.of(
                        "title",
                        title,
                        "nameLine",
                        nameLine(),
                        "pageSize",
                        paper.cssSize(),
                        "blocks",
                        blocks.stream().map(Document::valuesOf).toList()));
    }

    /** The template has a section for each kind of block, and only one of them gets a value. */
    private static Map<String, Object> valuesOf(Block block) {
        Map<String, Object> values = new HashMap<>();
        if (block instanceof Block.Heading heading) {
            values.put(heading.isMinor() ? "minorHeading" : "heading", heading);
        } else if (block instanceof Block.Paragraph paragraph) {
            values.put("paragraph", paragraph);
        } else if (block instanceof Block.Steps steps) {
            values.put(
                    "steps",
                    steps.steps().stream()
                            .map(step -> Map.of("indent", (step.depth() + 1) * (int) STEP_INDENT, "step", step))
                            .toList());
        } else if (block instanceof Block.Listing listing) {
            values.put("code", List.of(BookletHtml.numbered(listing.lines())));
        } else if (block instanceof Block.Grid table) {
            values.put("table", table.grid());
        } else {
            values.put(
                    "code",
                    List.of(String.join(
                            "\n",
                            block instanceof Block.Tree tree ? tree.outline() : ((Block.Console) block).lines())));
        }
        return values;
    }
}
