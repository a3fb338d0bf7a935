package hanoi.ui.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.export.paper.Booklet;
import hanoi.export.paper.DocumentFormat;
import hanoi.export.paper.PaperSize;
import hanoi.export.paper.SheetChoice;
import hanoi.export.paper.WorksheetFiles;
import hanoi.export.picture.ExportFonts;
import hanoi.export.picture.Picture;
import hanoi.questions.QuestionKind;
import hanoi.questions.worksheet.Worksheets;
import hanoi.subject.Subject;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.text.Words;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Widgets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** Hand out > Make a Worksheet. */
public final class WorksheetDialog {
    private static final String FIRST_SEED = "1";

    /** What the dialog starts with. It is slow to make, since a program is run with each of its calls. */
    public record Start(Worksheets worksheets, Set<QuestionKind> available, Set<QuestionKind> usual) {
        public static Start of(Subject subject) {
            Worksheets worksheets = Worksheets.of(subject);
            Booklet.Style style = new Booklet.Style(Booklet.DEFAULT_TITLE, Printer.defaultPaper(), true);
            return new Start(
                    worksheets,
                    worksheets.availableKinds(),
                    SheetChoice.usualKinds(worksheets, style, new ExportFonts()));
        }
    }

    private final Start start;
    private final FormDialog dialog;
    private final JTextField title = Fields.text("title", "Title", 16);
    private final JTextField copies = Fields.text("copies", "How many copies", 4);
    private final JTextField versions = Fields.text("versions", "The most different versions among the copies", 4);
    private final JTextField seed =
            Fields.text("seed", "Any word or number. A different one gives different versions.", 4);
    private final JTextField code = Fields.text("code", "The code of a version to make again", 10);
    private final JComboBox<PaperSize> paper = Fields.comboBox("paper", "Paper", PaperSize.values(), PaperSize::title);
    private final JComboBox<DocumentFormat> format =
            Fields.comboBox("format", "Format", DocumentFormat.values(), DocumentFormat::name);
    private final JCheckBox showKey = Widgets.named(new JCheckBox("The answer key"), "showKey", "Show the answer key");
    private final JCheckBox twoSided =
            Widgets.named(new JCheckBox("On both sides", true), "twoSided", "Start each copy on a fresh sheet");
    private final JCheckBox more = Widgets.named(new JCheckBox("More options"), "more", "More options");
    private final Map<QuestionKind, JCheckBox> kinds = new EnumMap<>(QuestionKind.class);

    public WorksheetDialog(JComponent owner, Notice notice, Start start) {
        this.start = start;
        dialog = new FormDialog(owner, notice, "worksheetDialog", "Make a worksheet");
        title.setText(Booklet.DEFAULT_TITLE);
        copies.setText("1");
        seed.setText(FIRST_SEED);
        versions.setText(String.valueOf(Worksheets.USUAL_VERSIONS));
        code.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "to make a sheet again");
        paper.setSelectedItem(Printer.defaultPaper());
    }

    public void open() {
        dialog.add("Title", title);
        dialog.add("Copies", copies);
        dialog.add("Versions", versions);
        dialog.add("Show", showKey);
        for (QuestionKind kind : start.available()) {
            JCheckBox box = Widgets.named(
                    new JCheckBox(kind.title(), start.usual().contains(kind)), Words.of(kind), kind.title());
            dialog.add(kinds.isEmpty() ? "Questions" : "", box);
            kinds.put(kind, box);
        }
        dialog.addDisclosure(
                more,
                List.of(
                        Map.entry("Paper", paper),
                        Map.entry("Print", twoSided),
                        Map.entry("Format", format),
                        Map.entry("Seed", seed),
                        Map.entry("Version code", code)));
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
        return () -> (key ? booklet.get().key() : booklet.get()).document().pages(dialog.fonts);
    }

    /** Reads the controls now, for work that is done in the background. */
    private Supplier<Booklet> booklet() {
        int count = Numbers.parse("Copies", copies.getText(), 1, Worksheets.MAX_COPIES);
        List<QuestionKind> wanted = kinds.entrySet().stream()
                .filter(box -> box.getValue().isSelected())
                .map(Map.Entry::getKey)
                .toList();
        SheetChoice.Order order = new SheetChoice.Order(
                count, Numbers.parse("Versions", versions.getText(), 1, Worksheets.MAX_COPIES), seed.getText());
        String typedCode = code.getText();
        if (wanted.isEmpty() && typedCode.isBlank()) {
            throw new UserError("Tick at least one kind of question.");
        }
        Booklet.Style style = new Booklet.Style(title.getText(), Fields.selected(paper), twoSided.isSelected());
        Worksheets worksheets = start.worksheets();
        return () -> {
            if (!typedCode.isBlank()) {
                return new Booklet(style, Collections.nCopies(count, worksheets.withCode(typedCode)), false);
            }
            SheetChoice choice = Set.copyOf(wanted).equals(start.usual())
                    ? SheetChoice.onTwoPages(
                            worksheets, start.usual(), order, SheetChoice.fitsTwoPages(style, dialog.fonts))
                    : SheetChoice.ofKinds(worksheets, wanted, order);
            if (!choice.warnings().isEmpty()) {
                SwingUtilities.invokeLater(() -> dialog.notice.show(String.join(" ", choice.warnings())));
            }
            return new Booklet(style, choice.copies(), false);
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
