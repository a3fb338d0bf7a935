package hanoi.ui.dialog;

import hanoi.export.paper.Document;
import hanoi.export.paper.DocumentFormat;
import hanoi.export.paper.ProgressPage;
import hanoi.io.WholeFile;
import hanoi.progress.Progress;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Notice;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JTextField;

/** Practise > Save My Progress. */
public final class ProgressDialog {
    private ProgressDialog() {}

    public static void open(JComponent owner, Notice notice, Progress progress) {
        FormDialog dialog = new FormDialog(owner, notice, "progressDialog", "Save my progress");
        JTextField name = Fields.text("student", "Your name", 16);
        Supplier<Document> page = () -> ProgressPage.of(progress, name.getText(), Printer.defaultPaper());
        dialog.add("Your name", name);
        dialog.addButton("saveProgress", "Save…", () -> {
            Document document = page.get();
            dialog.dialogs
                    .toSave("Save my progress", "progress.pdf")
                    .ifPresent(file -> dialog.save(String.valueOf(file.getFileName()), share -> {
                        WholeFile.write(
                                file, true, out -> document.write(DocumentFormat.PDF, dialog.fonts, share, out));
                        return dialog.fonts.warning();
                    }));
        });
        dialog.open(() -> {
            Document document = page.get();
            return () -> document.pages(dialog.fonts);
        });
    }
}
