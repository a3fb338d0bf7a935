package hanoi.export.paper;

import hanoi.draw.Shapes;
import hanoi.draw.TextStyle;
import hanoi.export.picture.Picture;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills pages from the top down. */
final class PageLayout {
    private static final double MARGIN = 48;
    private static final double FOOTER = 14;
    private static final double RULE = 24;
    private static final int MIN_RULES = 3;
    /** No table or listing leaves fewer rows than this alone on a page. */
    private static final int MIN_ROWS_TOGETHER = 3;

    private static final int MAX_ROWS_NEVER_SPLIT = 17;

    private final PaperSize paper;
    private final List<List<Strip>> pages = new ArrayList<>();
    private final double scale;
    private List<Strip> top = List.of();
    private double used;

    /** All but the footer is printed at this scale. */
    PageLayout(PaperSize paper, double scale) {
        this.scale = scale;
        this.paper = paper;
        newPage();
    }

    double width() {
        return (paper.width - 2 * MARGIN) / scale;
    }

    /** Space that is left out at the top of a page. */
    void addSpace(double height) {
        if (used > 0) {
            place(Strip.gap(Math.min(height, usableHeight() - used)));
        }
    }

    /** On one page, if they fit on one. */
    void addTogether(List<Strip> strips) {
        newPageUnlessFits(strips);
        for (Strip strip : strips) {
            newPageUnlessFits(List.of(strip));
            place(strip);
        }
    }

    /** Adds rows that may continue over pages. The lead stays with the first row, and every page has the header. */
    void addRows(List<Strip> lead, List<Strip> header, List<Strip> rows) {
        int first = rows.size() <= MAX_ROWS_NEVER_SPLIT ? rows.size() : MIN_ROWS_TOGETHER;
        newPageUnlessFits(Stream.of(lead, header, rows.subList(0, first))
                .flatMap(List::stream)
                .toList());
        Stream.concat(lead.stream(), header.stream()).forEach(this::place);
        for (int row = 0; row < rows.size(); row++) {
            if (row > 0
                    && newPageUnlessFits(
                            rows.subList(row, row == rows.size() - MIN_ROWS_TOGETHER ? rows.size() : row + 1))) {
                header.forEach(this::place);
            }
            place(rows.get(row));
        }
    }

    void startLaterPagesWith(List<Strip> strips) {
        top = strips;
    }

    /** Rules the foot of each page that has room for a few lines there. */
    void ruleEmptyRoom(String heading) {
        double width = width();
        for (List<Strip> page : pages) {
            int lines = (int) ((usableHeight() - heightOf(page)) / RULE) - 1;
            if (lines >= MIN_RULES) {
                page.add(new Strip(RULE, surface -> surface.text(heading, 0, RULE, TextStyle.bold(9.5, Strip.BLACK))));
                page.addAll(Collections.nCopies(
                        lines,
                        new Strip(
                                RULE, surface -> surface.stroke(Shapes.line(0, RULE, width, RULE), Color.GRAY, 0.3))));
            }
        }
    }

    /** Each page ends with the footer and its number. */
    List<Picture> finish(String footer) {
        TextStyle small = TextStyle.plain(8.5, Strip.BLACK);
        return IntStream.range(0, pages.size())
                .mapToObj(page -> new Picture(paper.width, paper.height, surface -> {
                    double y = MARGIN;
                    for (Strip strip : pages.get(page)) {
                        strip.painter().accept(surface.at(MARGIN, y, scale));
                        y += strip.height() * scale;
                    }
                    double bottom = paper.height - MARGIN + 4;
                    surface.textLeft(surface.ellipsize(footer, width() * scale - 80, small), MARGIN, bottom, small);
                    surface.textRight(
                            "Page " + (page + 1) + " of " + pages.size(), paper.width - MARGIN, bottom, small);
                }))
                .toList();
    }

    private boolean newPageUnlessFits(List<Strip> strips) {
        double height = heightOf(strips);
        boolean breaks = used > 0 && used + height > usableHeight() && heightOf(top) + height <= usableHeight();
        if (breaks) {
            newPage();
        }
        return breaks;
    }

    private double usableHeight() {
        return (paper.height - 2 * MARGIN - FOOTER) / scale;
    }

    private void newPage() {
        pages.add(new ArrayList<>());
        used = 0;
        top.forEach(this::place);
    }

    private static double heightOf(List<Strip> strips) {
        return strips.stream().mapToDouble(Strip::height).sum();
    }

    private void place(Strip strip) {
        pages.get(pages.size() - 1).add(strip);
        used += strip.height();
    }
}
