package hanoi.export.paper;

import hanoi.export.picture.ExportFonts;
import hanoi.io.WholeFile;
import hanoi.text.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Saves worksheets and their keys. */
public final class WorksheetFiles {
    private WorksheetFiles() {}

    /** Makes all the booklets, then writes each in the format of its file's extension. It may return a warning. */
    public static Optional<String> save(Map<Path, Booklet> booklets, boolean replace, DoubleConsumer progress)
            throws IOException {
        for (Path file : booklets.keySet()) {
            formatOf(file);
            WholeFile.checkWritable(file, replace);
        }
        ExportFonts fonts = new ExportFonts();
        Map<Path, ByteArrayOutputStream> made = new LinkedHashMap<>();
        for (Map.Entry<Path, Booklet> booklet : booklets.entrySet()) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DoubleConsumer ofThisFile = share -> progress.accept((made.size() + share) / booklets.size());
            booklet.getValue().document().write(formatOf(booklet.getKey()), fonts, ofThisFile, bytes);
            made.put(booklet.getKey(), bytes);
        }
        for (Map.Entry<Path, ByteArrayOutputStream> file : made.entrySet()) {
            WholeFile.write(file.getKey(), replace, file.getValue()::writeTo);
        }
        return fonts.warning();
    }

    private static DocumentFormat formatOf(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.matches("(?s).*\\.(pdf|html?)")) {
            throw new UserError("A worksheet or a key is a .pdf or an .html file, which " + file + " is not.");
        }
        return name.endsWith(".pdf") ? DocumentFormat.PDF : DocumentFormat.HTML;
    }
}
