package hanoi.ui.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import hanoi.export.gradebook.Gradebook;
import hanoi.export.marks.Marks;
import hanoi.grading.Exercise;
import hanoi.grading.Grade;
import hanoi.grading.MarkedWork;
import hanoi.grading.Marker;
import hanoi.grading.Mistakes;
import hanoi.grading.Report;
import hanoi.grading.Review;
import hanoi.io.WholeFile;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.submission.ClassFolder;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.text.Assumption;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.ui.widget.AppIcon;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.ColumnLayout;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.RowLayout;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.apache.commons.io.function.IORunnable;

/** Marks a class, beside the main window, in which a row opens at its mistake. The teacher's own scores and comments are saved as they are typed. */
public final class MarksWindow {
    private static final Dimension SIZE = new Dimension(1100, 620);

    private final Path path;
    private final Consumer<MarkedWork> show;
    private final JComponent owner;
    private final Review review;
    private final JFrame frame = new JFrame();
    private final FileDialogs dialogs = new FileDialogs(frame);
    private final Notice notice = new Notice();
    private final BackgroundTasks background = new BackgroundTasks(notice);
    private final MarkingTask task;
    private final MarksTable table = new MarksTable();
    private final JTextArea glance =
            Widgets.padded(Widgets.named(new JTextArea(), "marksGlance", "The class at a glance"), 8, 12, 8);
    private final Paragraph message = Widgets.padded(new Paragraph(5), 8, 12, 2);
    private final Paragraph remarks = Widgets.padded(Widgets.styled(new Paragraph(3), "muted"), 2, 12, 2);
    private final JLabel summary = Widgets.plainText(new JLabel());
    private final JTextField score = Fields.text("marksScore", "Your own score. Leave it empty for ours", 4);
    private final JTextField comment = Fields.text("marksComment", "A comment for the student", 22);
    private final JButton open = Widgets.button("openMarked", "Open at the Mistake", this::openSelected);
    private final JButton trust = Widgets.button("trustMarked", "Trust It and Run…", this::trustSelected);
    private final JButton gradebook =
            Widgets.button("saveGradebook", "Fill In My Gradebook…", () -> notice.attempt(this::saveWithGradebook));
    private final JButton save = Widgets.button("saveMarks", "Save Marks and Feedback…", () -> save(Optional.empty()));
    private RunOptions options = RunOptions.DEFAULT;
    private boolean isMarked;
    private boolean isShowingARow;

    /** {@code show} opens a submission in the main window. */
    public MarksWindow(JComponent owner, Path path, Review review, Consumer<MarkedWork> show) {
        this.owner = owner;
        this.path = path;
        this.review = review;
        this.show = show;
        task = new MarkingTask(review, dialogs, () -> notice.attempt(this::markAll));
    }

    public boolean isOpen() {
        return frame.isDisplayable();
    }

    public void toFront() {
        frame.setState(java.awt.Frame.NORMAL);
        frame.toFront();
    }

    public void open(Notice ownerNotice, Runnable onClose) {
        summary.setName("marksSummary");
        message.setName("marksMessage");
        remarks.setName("marksPassedOver");
        remarks.setTextOrHide("");
        glance.setEditable(false);
        glance.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $Table.background");
        glance.setLineWrap(true);
        glance.setWrapStyleWord(true);
        JTabbedPane pages = Widgets.named(new JTabbedPane(), "marksPages", "Marks");
        pages.addTab("Students", new JScrollPane(table));
        pages.addTab("The class at a glance", new JScrollPane(glance));
        JPanel row = Widgets.padded(new JPanel(new RowLayout(10, true)), 4, 12, 2);
        Stream.of(Widgets.group("Your score", 4, score), Widgets.group("Comment", 4, comment), open, trust)
                .forEach(row::add);
        JPanel buttons = Widgets.padded(new JPanel(new RowLayout(10, true)), 6, 12, 10);
        buttons.add(RowLayout.STRETCH, summary);
        Stream.of(gradebook, save).forEach(buttons::add);
        JPanel content = new JPanel(new ColumnLayout(pages));
        Stream.of(task.panel, pages, message, row, remarks, notice.component(), background.component(), buttons)
                .forEach(content::add);
        table.getSelectionModel().addListSelectionListener(event -> showSelected());
        Stream.of(score, comment).forEach(field -> Widgets.onEdit(field, () -> notice.attempt(this::keepTyped, score)));
        Keys.bind(table, "ENTER", this::openSelected);
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (event.getClickCount() == 2) {
                    openSelected();
                }
            }
        });
        frame.setTitle("Marks: " + path.getFileName());
        frame.setName("marksWindow");
        frame.setIconImages(AppIcon.allSizes());
        Windows.showBeside(frame, content, SIZE, owner, () -> {
            background.cancelLoading();
            notice.forwardTo(ownerNotice);
            onClose.run();
        });
        table.requestFocusInWindow();
        notice.attempt(this::markAll);
    }

    private void markAll() {
        Supplier<Exercise> exercise = task.exercise();
        RunOptions asked = task.options();
        options = asked;
        Consumer<MarksTable.Row> addRow = table.clear(task.isHanoi());
        isMarked = false;
        showSelected();
        background.load(
                "Marking…",
                progress -> mark(exercise, asked, addRow, progress),
                marked ->
                        // The last rows may still be on their way to the table.
                        SwingUtilities.invokeLater(() -> {
                            isMarked = true;
                            if (table.selected().isEmpty()) {
                                message.setText(advice());
                            }
                            showTotals();
                        }));
        keep(() -> review.setTask(task.asTyped()));
    }

    private List<Report> mark(
            Supplier<Exercise> maker, RunOptions asked, Consumer<MarksTable.Row> addRow, DoubleConsumer progress) {
        ClassFolder all = ClassFolder.in(path, asked.encoding());
        SwingUtilities.invokeLater(() -> remarks.setTextOrHide(String.join(". ", all.remarks())));
        AtomicInteger done = new AtomicInteger();
        Function<Submission, String> fingerprint = submission -> Review.fingerprintOf(submission, asked.encoding());
        try (Exercise exercise = Exercise.trusting(
                maker.get(), submission -> review.trusts(submission, fingerprint.apply(submission)))) {
            return Marker.check(exercise, all.submissions(), asked, (submission, report) -> {
                progress.accept(
                        done.incrementAndGet() / (double) all.submissions().size());
                MarksTable.Row row = rowOf(submission, fingerprint.apply(submission), report);
                SwingUtilities.invokeLater(() -> addRow.accept(row));
            });
        }
    }

    private MarksTable.Row rowOf(Submission submission, String fingerprint, Report ours) {
        return new MarksTable.Row(submission, fingerprint, ours, review.applyTo(ours, submission, fingerprint));
    }

    private void showSelected() {
        MarksTable.Row row = table.selected().orElse(null);
        isShowingARow = true;
        score.setText(row == null ? "" : review.scoreOf(row.submission()));
        score.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                row == null ? "" : row.ours().mark().scoreText());
        comment.setText(row == null ? "" : row.report().mark().comment());
        isShowingARow = false;
        message.setText(
                row == null
                        ? advice()
                        : Notice.withoutFlags((String.join(" ", row.report().concerns()) + " "
                                        + row.report().message() + " "
                                        + row.report().assumptions().stream()
                                                .map(Assumption::sentence)
                                                .collect(Collectors.joining(" ")))
                                .strip()));
        Stream.of(score, comment, open).forEach(control -> control.setEnabled(row != null));
        trust.setVisible(row != null
                && row.report()
                        .program()
                        .filter(program -> program.status() == Status.REFUSED)
                        .isPresent());
        showTotals();
    }

    private String advice() {
        boolean hasUnreadable = table.reports().stream().anyMatch(report -> report.grade() == Grade.UNREADABLE);
        return "Choose a row to read why. \"to check\" says yes where you should read the work yourself."
                + (hasUnreadable ? " \"unreadable\" is not a fail: Hanoi could not judge that work." : "");
    }

    private void showTotals() {
        List<Report> reports = isMarked ? table.reports() : List.of();
        long toCheck = reports.stream().filter(Report::needsALook).count();
        Stream.of(save, gradebook).forEach(button -> button.setEnabled(!reports.isEmpty()));
        summary.setText(
                reports.isEmpty()
                        ? ""
                        : reports.stream().filter(Report::passed).count() + " of " + reports.size() + " solved"
                                + (toCheck == 0 ? "" : ". Check " + Numbers.plural(toCheck, "row") + " yourself."));
        String groups = Mistakes.in(reports).stream()
                .map(group -> Numbers.plural(group.students().size(), "student") + ": " + group.what() + "\n      "
                        + String.join(", ", group.students()))
                .collect(Collectors.joining("\n\n"));
        glance.setText(groups.isEmpty() && isMarked ? "Nobody made a mistake." : groups);
        glance.setCaretPosition(0);
    }

    private void keepTyped() {
        MarksTable.Row row = table.selected().orElse(null);
        if (row != null && !isShowingARow) {
            // "7." is on its way to being a number.

            keep(() -> review.set(
                    row.submission(),
                    row.fingerprint(),
                    score.getText().replaceFirst("(?<=\\d)[.,]$", ""),
                    row.ours().mark().outOf(),
                    comment.getText()));
            table.replace(row, rowOf(row.submission(), row.fingerprint(), row.ours()));
            showTotals();
        }
    }

    private static void keep(IORunnable work) {
        try {
            work.run();
        } catch (IOException e) {
            throw new UserError("Your work on this class cannot be kept: " + WholeFile.cause(e)
                    + ". Save the marks before you close it.");
        }
    }

    private void trustSelected() {
        MarksTable.Row row = table.selected().orElseThrow();
        if (dialogs.confirm("The program will be able to do anything that you can do on this computer. Run it?")) {
            notice.attempt(() -> {
                keep(() -> review.trust(row.submission(), row.fingerprint()));
                markAll();
            });
        }
    }

    private MarkedWork workOf(MarksTable.Row row) {
        return new MarkedWork(
                row.submission(),
                review.trusts(row.submission(), row.fingerprint()) ? options.withTrust() : options,
                row.report());
    }

    private void openSelected() {
        table.selected().ifPresent(row -> {
            show.accept(workOf(row));
            SwingUtilities.getWindowAncestor(owner).toFront();
        });
    }

    private void saveWithGradebook() {
        Path file = dialogs.toOpen("Choose the gradebook that you downloaded from your platform")
                .orElse(null);
        if (file != null) {
            try {
                save(Optional.of(
                        ReadErrors.explained(() -> new Gradebook(file, Optional.empty(), options.encoding()))));
            } catch (Gradebook.WhichColumn unclear) {
                JComboBox<String> columns = Fields.comboBox(
                        "gradebookColumn", "The column", unclear.headings().toArray(String[]::new), heading -> heading);

                if (JOptionPane.showConfirmDialog(
                                frame,
                                new Object[] {"Which column is for these scores?", columns},
                                "Hanoi",
                                JOptionPane.OK_CANCEL_OPTION)
                        == JOptionPane.OK_OPTION) {
                    save(Optional.of(ReadErrors.explained(
                            () -> new Gradebook(file, Optional.of(Fields.selected(columns)), options.encoding()))));
                }
            }
        }
    }

    private void save(Optional<Gradebook> book) {
        String name = String.valueOf(path.getFileName()).replaceFirst("(?i)\\.zip$", "") + "-marks";
        Path folder = dialogs.folder(
                        "Choose a folder for the marks and the feedback",
                        path.toAbsolutePath().resolveSibling(name))
                .orElse(null);
        List<Report> marked = table.reports();
        List<MarkedWork> work = table.byName().stream().map(this::workOf).toList();
        if (folder != null
                && (Marks.existingFile(marked.stream().map(Report::name).toList(), folder)
                                .isEmpty()
                        || dialogs.confirm("That folder has marks in it already. Replace them?"))) {
            background.start(
                    "Saving…",
                    progress -> {
                        Marks.save(work, book, folder, true, progress);
                        return folder;
                    },
                    saved -> {
                        // After the chooser, a full-screen main window may have come in front.
                        toFront();
                        summary.setText("Saved in " + saved.getFileName());
                        book.ifPresent(filled ->
                                remarks.setTextOrHide(Notice.withoutFlags(String.join(" ", filled.remarks(marked)))));
                    });
        }
    }
}
