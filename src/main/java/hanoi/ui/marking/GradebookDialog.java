package hanoi.ui.marking;

import hanoi.export.gradebook.GradeChange;
import hanoi.export.gradebook.GradeChanges;
import hanoi.export.gradebook.Gradebook;
import hanoi.export.gradebook.ScoreColumn;
import hanoi.grading.MarkedWork;
import hanoi.text.Numbers;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Dialog;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** Shows what filling in a gradebook would change, before anything is written. */
final class GradebookDialog {
    private static final Dimension SIZE = new Dimension(1040, 540);

    private final JFrame owner;
    private final Gradebook book;
    private final List<MarkedWork> work;
    private final Predicate<Gradebook.Filled> save;
    private final JDialog dialog;
    private final JComboBox<ScoreColumn> columns;
    private final ChangesTable table = new ChangesTable(this::showTotals);
    private final JCheckBox replaceAll = new JCheckBox("Replace all grades that are there");
    private final Paragraph explanation = Widgets.padded(new Paragraph(3), 0, 12, 8);
    private final Notice notice = new Notice();
    private final JLabel totals = Widgets.plainText(new JLabel());
    private final JButton write =
            Widgets.button("writeGradebook", "Save Gradebook and Feedback…", () -> notice.attempt(this::write));
    private Optional<GradeChanges> changes = Optional.empty();

    /** {@code save} returns false if the teacher cancels. */
    GradebookDialog(JFrame owner, Gradebook book, List<MarkedWork> work, Predicate<Gradebook.Filled> save) {
        this.owner = owner;
        this.book = book;
        this.work = work;
        this.save = save;
        dialog = new JDialog(owner, "Fill In My Gradebook", Dialog.ModalityType.DOCUMENT_MODAL);
        columns = Fields.comboBox(
                "gradebookColumn",
                "The gradebook's column for these scores",
                book.columns().toArray(ScoreColumn[]::new),
                ScoreColumn::heading);
        columns.setSelectedItem(book.onlyColumn().orElse(null));
    }

    void open() {
        dialog.setName("gradebookDialog");
        totals.setName("gradebookTotals");
        explanation.setName("gradebookExplanation");
        replaceAll.setName("replaceGrades");
        replaceAll.addActionListener(event -> table.replaceAll(replaceAll.isSelected()));
        columns.addActionListener(event -> showColumn());
        JPanel top = Widgets.padded(new JPanel(new RowLayout(18, true)), 10, 12, 8);
        Stream.of(Widgets.group("The column:", 6, columns), replaceAll).forEach(top::add);
        JPanel buttons = Widgets.padded(new JPanel(new RowLayout(10, true)), 8, 12, 10);
        buttons.add(RowLayout.STRETCH, totals);
        Stream.of(write, Widgets.button("cancelGradebook", "Cancel", dialog::dispose))
                .forEach(buttons::add);
        JScrollPane rows = new JScrollPane(table);
        JPanel content = new JPanel(new ColumnLayout(rows));
        Stream.of(top, explanation, notice.component(), rows, buttons).forEach(content::add);
        showColumn();
        Windows.showBeside(dialog, content, SIZE, owner.getRootPane(), () -> {});
    }

    private void showColumn() {
        changes = Optional.empty();
        if (columns.getSelectedIndex() >= 0) {
            notice.attempt(() -> changes = Optional.of(book.changesIn(Fields.selected(columns), work)));
        }
        table.show(
                changes.map(GradeChanges::all).orElse(List.of()),
                changes.map(GradeChanges::unmatched).orElse(List.of()));
        replaceAll.setSelected(false);
        replaceAll.setVisible(changes.stream()
                .flatMap(each -> each.all().stream())
                .anyMatch(change -> change.kind() == GradeChange.Kind.HAS_A_GRADE));
        List<String> sentences = new ArrayList<>();
        sentences.add(
                columns.getSelectedIndex() < 0
                        ? "Choose the column that these scores belong in."
                        : "Hanoi saves a copy for you to upload. Your own file stays as it is.");
        changes.flatMap(GradeChanges::scaling).ifPresent(sentences::add);
        if (book.mayBeMisread()) {
            sentences.add("The file is not UTF-8, so some names may look wrong here. They stay right in the copy.");
        }
        explanation.setText(String.join(" ", sentences));
        showTotals();
    }

    private void showTotals() {
        write.setEnabled(changes.isPresent());
        totals.setText(changes.map(this::totalsOf).orElse(""));
    }

    private String totalsOf(GradeChanges all) {
        long kept = all.all().stream()
                .filter(change -> change.kind() == GradeChange.Kind.HAS_A_GRADE && !table.isReplaced(change))
                .count();
        return Numbers.plural(all.countWritten(table::isReplaced), "score") + " to write, " + kept + " kept, "
                + all.unmatched().size() + " not matched";
    }

    private void write() {
        if (save.test(book.filledIn(changes.orElseThrow(), table::isReplaced))) {
            dialog.dispose();
        }
    }
}
