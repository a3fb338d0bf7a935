package hanoi.export.paper;

import hanoi.draw.TextMeasurer;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.PdfSurface;
import hanoi.export.picture.Picture;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Anything that is handed out on paper, such as worksheets, their keys or a practical file. It is saved as a PDF, or as
 * HTML for a word processor.
 *
 * @param isTwoSided whether a blank page is added where a section would start on the back of a sheet
 */
public record Document(String title, PaperSize paper, boolean isTwoSided, List<Section> sections) {
    /** Blocks that follow each other down the pages. Each section starts on a new page, and counts its pages from 1. */
    public record Section(List<Block> blocks, String footer, Fit fit) {}

    /** How a section comes to fill its pages. */
    public enum Fit {
        AS_IT_IS,
        /** It is printed smaller, if it can then be read on one page. */
        ONE_PAGE,
        /** A large space at the foot of a page is ruled. */
        ROOM_FOR_WORKING
    }

    /** A practical file. If the student's name is empty, there is a line for it. */
    public static Document titled(String title, String name, List<Block> blocks, PaperSize paper) {
        Strip.checkTitle(title);
        List<Block> all = new ArrayList<>(List.of(new Block.TitleAndName(title, name)));
        all.addAll(blocks);
        return new Document(title, paper, false, List.of(new Section(all, title, Fit.AS_IT_IS)));
    }

    public void write(DocumentFormat format, ExportFonts fonts, DoubleConsumer progress, OutputStream out)
            throws IOException {
        if (format == DocumentFormat.HTML) {
            out.write(DocumentHtml.of(this).getBytes(StandardCharsets.UTF_8));
        } else {
            PdfSurface.write(pages(fonts), title, fonts, progress, out);
        }
    }

    public List<Picture> pages(TextMeasurer measurer) {
        List<Picture> pages = new ArrayList<>();
        for (Section section : sections) {
            if (isTwoSided && pages.size() % 2 == 1) {
                pages.add(new Picture(paper.width, paper.height, blank -> {}));
            }
            pages.addAll(DocumentPages.of(section, paper, measurer));
        }
        return pages;
    }
}
