package hanoi.ui.dialog;

import hanoi.common.Causes;
import hanoi.export.paper.Paper;
import hanoi.export.picture.ImageSurface;
import hanoi.export.picture.Lettering;
import hanoi.export.picture.Picture;
import hanoi.ui.widget.Background;
import hanoi.ui.widget.Notice;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.print.Book;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Prints pages that are laid out already, each made to fit the printer's paper. */
public record Printer(List<Picture> pages, Lettering lettering) implements Printable {
    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH", "CL", "CO", "VE");

    public static Paper usualPaper() {
        return LETTER_COUNTRIES.contains(Locale.getDefault().getCountry()) ? Paper.LETTER : Paper.A4;
    }

    /** Asks where to print, and does it in the background. */
    public void ask(String title, Background background, Notice notice) {
        PrinterJob job = PrinterJob.getPrinterJob();
        if (job.getPrintService() == null) {
            notice.show("No printer is installed. Save a PDF instead, and print that elsewhere.");
            return;
        }
        PageFormat format = job.defaultPage();
        // The pages bring their own margins.
        java.awt.print.Paper whole = format.getPaper();
        whole.setImageableArea(0, 0, whole.getWidth(), whole.getHeight());
        format.setPaper(whole);
        Book book = new Book();
        book.append(this, format, pages.size());
        job.setJobName(title);
        job.setPageable(book);
        if (job.printDialog()) {
            background.start(
                    "Printing…",
                    progress -> {
                        try {
                            job.print();
                            return lettering.complaint();
                        } catch (PrinterException e) {
                            throw new IllegalArgumentException("The printer failed: " + Causes.of(e) + ".", e);
                        }
                    },
                    complaint -> complaint.ifPresent(notice::show));
        }
    }

    @Override
    public int print(Graphics graphics, PageFormat format, int index) throws PrinterException {
        if (Thread.currentThread().isInterrupted()) {
            throw new PrinterException("it was cancelled");
        }
        if (index >= pages.size()) {
            return NO_SUCH_PAGE;
        }
        Picture page = pages.get(index);
        double scale = Math.min(format.getWidth() / page.width(), format.getHeight() / page.height());
        page.painter().accept(new ImageSurface((Graphics2D) graphics, lettering).at(0, 0, scale));
        return PAGE_EXISTS;
    }
}
