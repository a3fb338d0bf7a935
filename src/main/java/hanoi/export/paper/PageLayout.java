package hanoi.export.paper;

import hanoi.draw.TextStyle;
import hanoi.export.picture.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills pages from the top down. */
final class PageLayout {
    private static final double MARGIN = 48;
    private static final double FOOTER = 14;
    /** No table or listing leaves fewer rows than this alone on a page. */
    private static final int FEWEST_TOGETHER = 3;

    private final PaperSize paper;
    private final List<List<Strip>> pages = new ArrayList<>();
    private double used;

    PageLayout(PaperSize paper) {
        this.paper = paper;
        turn();
    }

    double width() {
        return paper.width - 2 * MARGIN;
    }

    /** Space that is left out at the top of a page. */
    void space(double height) {
        if (used > 0) {
            place(Strip.gap(Math.min(height, room() - used)));
        }
    }

    /** On one page, if they fit on one. */
    void together(List<Strip> strips) {
        turnUnlessRoomFor(strips);
        for (Strip strip : strips) {
            turnUnlessRoomFor(List.of(strip));
            place(strip);
        }
    }

    /** Rows that may go on over pages. The lead stays with the first of them, and the header is on every page. */
    void flow(List<Strip> lead, List<Strip> header, List<Strip> rows) {
        int first = rows.size() < 4 * FEWEST_TOGETHER ? rows.size() : FEWEST_TOGETHER;
        turnUnlessRoomFor(Stream.of(lead, header, rows.subList(0, first))
                .flatMap(List::stream)
                .toList());
        Stream.concat(lead.stream(), header.stream()).forEach(this::place);
        for (int row = 0; row < rows.size(); row++) {
            if (row > 0
                    && turnUnlessRoomFor(
                            rows.subList(row, row == rows.size() - FEWEST_TOGETHER ? rows.size() : row + 1))) {
                header.forEach(this::place);
            }
            place(rows.get(row));
        }
    }

    /** Each page ends with the footer and its number. */
    List<Picture> finish(String footer) {
        TextStyle small = TextStyle.plain(8.5, Strip.INK);
        return IntStream.range(0, pages.size())
                .mapToObj(page -> new Picture(paper.width, paper.height, surface -> {
                    double y = MARGIN;
                    for (Strip strip : pages.get(page)) {
                        strip.painter().accept(surface.at(MARGIN, y, 1));
                        y += strip.height();
                    }
                    double bottom = paper.height - MARGIN + 4;
                    surface.textFrom(surface.fitted(footer, width() - 80, small), MARGIN, bottom, small);
                    surface.textUpTo("Page " + (page + 1) + " of " + pages.size(), paper.width - MARGIN, bottom, small);
                }))
                .toList();
    }

    private boolean turnUnlessRoomFor(List<Strip> strips) {
        double height = strips.stream().mapToDouble(Strip::height).sum();
        boolean turns = used > 0 && used + height > room() && height <= room();
        if (turns) {
            turn();
        }
        return turns;
    }

    private double room() {
        return paper.height - 2 * MARGIN - FOOTER;
    }

    private void turn() {
        pages.add(new ArrayList<>());
        used = 0;
    }

    private void place(Strip strip) {
        pages.get(pages.size() - 1).add(strip);
        used += strip.height();
    }
}
