package hanoi.ui.dialog;

import hanoi.export.paper.PaperSize;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.ImageSurface;
import hanoi.export.picture.Picture;
import hanoi.io.FailureReason;
import hanoi.text.UserError;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.Notice;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.print.Book;
import java.awt.print.PageFormat;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Prints pages that are laid out already, each made to fit the printer's paper. */
public record Printer(List<Picture> pages, ExportFonts fonts) implements Printable {
    private static final Set<String> LETTER_COUNTRIES = Set.of("US", "CA", "MX", "PH", "CL", "CO", "VE");

    public static PaperSize defaultPaper() {
        return LETTER_COUNTRIES.contains(System.getProperty("user.country", "")) ? PaperSize.LETTER : PaperSize.A4;
    }

    /** Shows the print dialog, and prints in the background. */
    public void ask(String title, BackgroundTasks background, Notice notice) {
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
            background.start("Printing…", progress -> send(job), warning -> warning.ifPresent(notice::show));
        }
    }

    private Optional<String> send(PrinterJob job) {
        try {
            job.print();
            return fonts.warning();
        } catch (PrinterException e) {
            throw new UserError("The printer failed: " + FailureReason.of(e) + ".");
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
        page.painter().accept(new ImageSurface((Graphics2D) graphics, fonts).at(0, 0, scale));
        return PAGE_EXISTS;
    }
}
