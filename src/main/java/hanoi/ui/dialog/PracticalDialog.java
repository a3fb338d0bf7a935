package hanoi.ui.dialog;

import hanoi.export.paper.Block;
import hanoi.export.paper.Document;
import hanoi.export.paper.DocumentFormat;
import hanoi.export.paper.PaperSize;
import hanoi.export.practical.Practical;
import hanoi.io.WholeFile;
import hanoi.subject.Subject;
import hanoi.text.Words;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Notice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;

/** Hand out > Write a Practical File. */
public final class PracticalDialog {
    private final Subject subject;
    private final FormDialog dialog;
    private final JTextField title = Fields.text("title", "Title", 16);
    private final JTextField name = Fields.text("student", "The student's name", 16);
    private final JTextField samples =
            Fields.text("samples", "The input of each sample run, or its call, with | between them", 16);
    private final JComboBox<PaperSize> paper = Fields.comboBox("paper", "Paper", PaperSize.values(), PaperSize::title);
    private final JComboBox<DocumentFormat> format = Fields.comboBox(
            "format", "Format", DocumentFormat.values(), each -> each == DocumentFormat.PDF ? "PDF" : "HTML, to edit");
    /** The samples are run again only when they change. */
    private final Map<List<String>, List<Block>> blocks = new ConcurrentHashMap<>();

    public PracticalDialog(JComponent owner, Notice notice, Subject subject) {
        this.subject = subject;
        dialog = new FormDialog(owner, notice, "practicalDialog", "Write a practical file");
        title.setText(subject.title());
        paper.setSelectedItem(Printer.defaultPaper());
    }

    public void open() {
        dialog.add("Title", title);
        dialog.add("Name", name);
        dialog.add("Samples", samples);
        dialog.addNote(
                "The input to type, if the program asks.",
                "2 | 3 | 0 makes three runs, and \\n",
                "starts a new line. It may stay empty.");
        dialog.add("Paper", paper);
        dialog.add("Format", format);
        dialog.addButton("savePractical", "Save…", this::save);
        dialog.open(() -> {
            Supplier<Document> document = document();
            return () -> document.get().pages(dialog.fonts);
        });
    }

    /** Reads the controls now, for work that is done in the background. */
    private Supplier<Document> document() {
        List<String> inputs = Stream.of(samples.getText().split("\\|", -1))
                .filter(text -> !text.isBlank())
                .map(text -> text.strip().replace("\\n", "\n"))
                .toList();
        String heading = title.getText();
        String student = name.getText();
        PaperSize size = Fields.selected(paper);
        return () -> Document.titled(
                heading,
                student,
                blocks.computeIfAbsent(inputs, key -> Practical.of(subject, key, dialog.fonts)),
                size);
    }

    private void save() {
        Supplier<Document> document = document();
        DocumentFormat chosen = Fields.selected(format);
        dialog.dialogs
                .toSave("Save the practical file", "practical." + Words.of(chosen))
                .ifPresent(file -> dialog.save(String.valueOf(file.getFileName()), progress -> {
                    WholeFile.write(file, true, out -> document.get().write(chosen, dialog.fonts, progress, out));
                    return chosen == DocumentFormat.PDF ? dialog.fonts.warning() : Optional.empty();
                }));
    }
}
