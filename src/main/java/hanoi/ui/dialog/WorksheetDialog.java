package hanoi.ui.dialog;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.export.paper.Booklet;
import hanoi.export.paper.PaperSize;
import hanoi.export.paper.WorksheetFiles;
import hanoi.export.picture.Picture;
import hanoi.questions.QuestionKind;
import hanoi.questions.Sheet;
import hanoi.questions.Worksheets;
import hanoi.subject.Subject;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.text.Words;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** File > Make a Worksheet. */
public final class WorksheetDialog {
    private final Subject subject;
    private final FormDialog dialog;
    private final JTextField title = Fields.text("title", "Title", 16);
    private final JTextField copies = Fields.text("copies", "How many versions", 4);
    private final JTextField seed =
            Fields.text("seed", "Any word or number. A different one gives different versions.", 4);
    private final JTextField code = Fields.text("code", "The code of a version to make again", 10);
    private final JComboBox<PaperSize> paper =
            Fields.comboBox("paper", "Paper", PaperSize.values(), size -> size == PaperSize.A4 ? "A4" : "Letter");
    private final JComboBox<Booklet.Format> format =
            Fields.comboBox("format", "Format", Booklet.Format.values(), Booklet.Format::name);
    private final JCheckBox showKey = Widgets.named(new JCheckBox("The answer key"), "showKey", "Show the answer key");
    private final Map<QuestionKind, JCheckBox> kinds = new EnumMap<>(QuestionKind.class);

    public WorksheetDialog(JComponent owner, Notice notice, Subject subject) {
        this.subject = subject;
        dialog = new FormDialog(owner, notice, "worksheetDialog", "Make a worksheet");
        title.setText(Booklet.DEFAULT_TITLE);
        copies.setText("1");
        seed.setText("1");
        code.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "to make one again");
        paper.setSelectedItem(Printer.defaultPaper());
    }

    public void open() {
        dialog.add("Title", title);
        for (QuestionKind kind : Worksheets.of(subject).availableKinds()) {
            JCheckBox box = Widgets.named(new JCheckBox(kind.title(), true), Words.of(kind), kind.title());
            dialog.add(kinds.isEmpty() ? "Questions" : "", box);
            kinds.put(kind, box);
        }
        dialog.add("Copies", copies);
        dialog.add("Seed", seed);
        dialog.add("Version code", code);
        dialog.add("Paper", paper);
        dialog.add("Format", format);
        dialog.add("Show", showKey);
        dialog.addButton("saveWorksheet", "Save with Its Key…", this::save);
        dialog.addButton("printWorksheet", "Print…", () -> {
            Supplier<List<Picture>> pages = pagesOnShow();
            dialog.background.start(
                    "Laying it out…",
                    progress -> pages.get(),
                    made -> new Printer(made, dialog.fonts).ask(title.getText(), dialog.background, dialog.notice));
        });
        dialog.open(this::pagesOnShow);
    }

    private Supplier<List<Picture>> pagesOnShow() {
        // A version code already fixes the questions and the seed.
        Stream.concat(kinds.values().stream(), Stream.of(seed))
                .forEach(control -> control.setEnabled(code.getText().isBlank()));
        Supplier<Booklet> booklet = booklet();
        boolean key = showKey.isSelected();
        return () -> (key ? booklet.get().key() : booklet.get()).pages(dialog.fonts);
    }

    /** Reads the controls now, for work that is done in the background. */
    private Supplier<Booklet> booklet() {
        int count = Numbers.parse("Copies", copies.getText(), 1, Worksheets.MAX_COPIES);
        Set<QuestionKind> wanted = kinds.keySet().stream()
                .filter(kind -> requireNonNull(kinds.get(kind)).isSelected())
                .collect(Collectors.toSet());
        if (wanted.isEmpty() && code.getText().isBlank()) {
            throw new UserError("Tick at least one kind of question.");
        }
        String heading = title.getText();
        String typedSeed = seed.getText();
        String typedCode = code.getText();
        PaperSize size = Fields.selected(paper);
        return () -> {
            Worksheets worksheets = Worksheets.of(subject);
            List<Sheet> different = typedCode.isBlank()
                    ? worksheets.versions(wanted, count, typedSeed)
                    : List.of(worksheets.withCode(typedCode));
            Optional<String> warning = Booklet.repeatWarning(different, count);
            if (warning.isPresent() && typedCode.isBlank()) {
                SwingUtilities.invokeLater(() -> dialog.notice.show(warning.get()));
            }
            return new Booklet(heading, Booklet.copiesOf(different, count), size, false);
        };
    }

    private void save() {
        Supplier<Booklet> made = booklet();
        String name = "worksheet." + Words.of(Fields.selected(format));
        Path file = dialog.dialogs
                .toSave("Save the worksheet. Its key goes beside it.", name)
                .orElse(null);
        if (file == null) {
            return;
        }
        Path key = file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "-key$0"));
        if (dialog.dialogs.confirmReplace(key)) {
            dialog.save(file.getFileName() + " and " + key.getFileName(), progress -> {
                Booklet booklet = made.get();
                return WorksheetFiles.save(Map.of(file, booklet, key, booklet.key()), true, progress);
            });
        }
    }
}
