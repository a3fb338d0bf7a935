package hanoi.ui.marking;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hanoi.grading.Grade;
import hanoi.grading.Mark;
import hanoi.grading.MarkedWork;
import hanoi.grading.Mistakes;
import hanoi.grading.OpenQuestion;
import hanoi.grading.Report;
import hanoi.io.WholeFile;
import hanoi.marking.ClassMarking;
import hanoi.marking.MarkedRow;
import hanoi.marking.MarkingTask;
import hanoi.marking.ReviewFolder;
import hanoi.marking.TaskProposal;
import hanoi.subject.Status;
import hanoi.text.Numbers;
import hanoi.ui.look.AppIcon;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.Divider;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.FileDialogs;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Notice;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.Windows;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.apache.commons.io.function.IORunnable;

/** Marks a class, beside the main window, in which a row opens at its mistake. The teacher's own scores and comments are saved as they are typed. */
public final class MarksWindow {
    private static final Dimension SIZE = new Dimension(1280, 760);

    private final Path path;
    private final Consumer<MarkedWork> show;
    private final JComponent owner;
    private final ReviewFolder reviews;
    private final JFrame frame = new JFrame();
    private final FileDialogs dialogs = new FileDialogs(frame);
    private final Notice notice = new Notice();
    private final BackgroundTasks background = new BackgroundTasks(notice);
    private final TaskForm task;
    private final MarksSaver saver;
    private final MarksTable table = new MarksTable();
    private final JTextArea glance =
            Widgets.padded(Widgets.named(new JTextArea(), "marksGlance", "The class at a glance"), 8, 12, 8);
    private final StudentPane student =
            new StudentPane((question, isAccepted) -> notice.attempt(() -> decide(question, isAccepted)));
    private final Divider sides = new Divider(true, new JScrollPane(table), student.panel, share -> {});
    private final Paragraph remarks = Widgets.padded(Widgets.styled(new Paragraph(4), "muted"), 2, 12, 2);
    private final JLabel summary = Widgets.plainText(new JLabel());
    private final JTextField score = Fields.text("marksScore", "Your own score. Leave it empty for ours", 4);
    private final JTextField comment = Fields.text("marksComment", "A comment for the student", 22);
    private final JButton open = Widgets.button("openMarked", "Open at the Mistake", this::openSelected);
    private final JButton next =
            Keys.keepFocusOnClick(Widgets.button("nextMarked", "Next to Check (N)", table::selectNextToCheck));
    private final JButton keepScore =
            Keys.keepFocusOnClick(Widgets.button("keepMarked", "Keep Its Score (K)", this::keepOurScore));

    private final JButton trust = Widgets.button("trustMarked", "Trust It and Run…", this::trustSelected);
    private final JButton gradebook =
            Widgets.button("saveGradebook", "Fill In My Gradebook…", () -> notice.attempt(this::saveWithGradebook));
    private final JButton save =
            Widgets.button("saveMarks", "Save Marks and Feedback…", () -> notice.attempt(this::save));
    /** Empty until the whole class is marked. */
    private List<MarkedRow> rows = List.of();

    private boolean isShowingARow;

    /** Why the task was chosen, until the class has been marked on it. */
    private String proposal = "";

    /** {@code show} opens a submission in the main window. */
    public MarksWindow(JComponent owner, Path path, ReviewFolder reviews, Consumer<MarkedWork> show) {
        this.owner = owner;
        this.path = path;
        this.reviews = reviews;
        this.show = show;
        saver = new MarksSaver(frame, dialogs, path, background, this::showSaved);
        task = new TaskForm(dialogs, () -> notice.attempt(this::markAll));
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

        remarks.setName("marksPassedOver");
        remarks.setTextOrHide("");
        glance.setEditable(false);
        glance.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: $Table.background");
        glance.setLineWrap(true);
        glance.setWrapStyleWord(true);
        JTabbedPane pages = Widgets.named(new JTabbedPane(), "marksPages", "Marks");
        sides.setShare(0.5, 300, 300);
        pages.addTab("Students", sides);
        pages.addTab("The class at a glance", new JScrollPane(glance));
        JPanel row = Widgets.padded(new JPanel(new RowLayout(10, true)), 4, 12, 2);
        Stream.of(
                        next,
                        keepScore,
                        Widgets.group("Your score (S)", 4, score),
                        Widgets.group("Comment (C)", 4, comment),
                        open,
                        trust)
                .forEach(row::add);
        JPanel buttons = Widgets.padded(new JPanel(new RowLayout(10, true)), 6, 12, 10);
        buttons.add(RowLayout.STRETCH, summary);
        Stream.of(gradebook, save).forEach(buttons::add);
        JPanel content = new JPanel(new ColumnLayout(pages));
        Stream.of(task.panel, pages, row, remarks, notice.component(), background.component(), buttons)
                .forEach(content::add);
        table.getSelectionModel().addListSelectionListener(event -> showSelected());
        Stream.of(score, comment).forEach(field -> Widgets.onEdit(field, () -> notice.attempt(this::keepTyped, score)));
        bindKeys();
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
        showSelected();

        background.load("Reading the class…", progress -> firstTask(), found -> notice.attempt(() -> startWith(found)));
    }

    /** The task's fields, and why they were chosen. */
    private record FirstTask(Map<String, String> fields, String remark) {}

    /** The task that the class was last marked on, or else the one that it seems to have been set. */
    private Optional<FirstTask> firstTask() {
        Map<String, String> saved = reviews.lastTaskOf(path);
        if (!saved.isEmpty()) {
            return Optional.of(new FirstTask(saved, ""));
        }
        return TaskProposal.of(path).map(found -> new FirstTask(Map.of("exercise", found.model()), found.remark()));
    }

    private void startWith(Optional<FirstTask> found) {
        if (found.isPresent()) {
            proposal = found.get().remark();
            task.show(found.get().fields());
        }
        markAll();
    }

    private void bindKeys() {
        Keys.setDefaultFocus(table);
        Keys.bind(table, "ENTER", this::openSelected);
        Keys.bind(table, "N", table::selectNextToCheck);
        Keys.bind(table, "A", () -> student.decide(Optional.of(true)));
        Keys.bind(table, "R", () -> student.decide(Optional.of(false)));
        Keys.bind(table, "U", () -> student.decide(Optional.empty()));
        Keys.bind(table, "K", this::keepOurScore);
        Map.of("S", score, "C", comment).forEach((key, field) -> {
            Keys.bind(table, key, () -> {
                Keys.ignoreNextTypedChar();
                field.requestFocusInWindow();
            });
            field.addActionListener(event -> table.requestFocusInWindow());
        });
    }

    private record Marked(List<MarkedRow> rows, List<String> remarks) {}

    private void markAll() {

        if (!task.isChosen()) {
            student.showAdvice(
                    "These answers are not about the Tower of Hanoi, and they fit none of the examples. Choose your model solution: a Java file with a line such as //CALL 4 above each method that is to be marked.",
                    Widgets.button("chooseModel", "Choose My Model Solution…", task::chooseModelFile));
            return;
        }
        MarkingTask asked = task.task();
        table.requestFocusInWindow();
        String why = proposal;
        proposal = "";
        Map<String, String> typed = task.asTyped();
        Consumer<MarkedRow> addRow = table.clear(asked.isHanoi());
        rows = List.of();
        remarks.setTextOrHide("");
        showSelected();
        background.load(
                "Marking…",
                progress -> {
                    ClassMarking marking = new ClassMarking(path, asked, reviews, List.of());
                    keep(() -> marking.saveTask(typed));
                    List<MarkedRow> all =
                            marking.mark(row -> SwingUtilities.invokeLater(() -> addRow.accept(row)), progress);
                    return new Marked(
                            all,
                            Stream.concat(Stream.of(why), marking.remarks(all).stream())
                                    .toList());
                },
                // The last rows may still be on their way to the table.
                marked -> SwingUtilities.invokeLater(() -> showMarked(marked)));
    }

    private void showMarked(Marked marked) {
        // Another marking may have started since.
        if (!marked.rows().stream().allMatch(table::has)) {
            return;
        }
        rows = marked.rows();
        rows.forEach(MarkedRow::refresh);
        rows.forEach(table::update);
        table.sort();
        showWholeTable();
        showRemarks(marked.remarks());
        // The fields may hold a score that is half typed.
        showStudent();
        showTotals();
    }

    /** The Tower has more columns than an exercise. The student's code keeps a third of the width. */
    private void showWholeTable() {
        int needed = table.getPreferredSize().width + UIScale.scale(20);
        sides.setShare(Math.max(0.5, Math.min(2.0 / 3, needed / (double) sides.getWidth())), 300, 300);
        sides.revalidate();
    }

    private void showRemarks(List<String> sentences) {
        String text = String.join(" ", sentences).strip();
        remarks.setTextOrHide(text);
        remarks.setToolTipText(text);
    }

    private void showSelected() {
        MarkedRow row = table.selected().orElse(null);
        Mark mark = row == null ? null : row.report().mark();
        isShowingARow = true;
        score.setText(mark != null && mark.isTeachers() ? mark.scoreText() : "");
        score.putClientProperty(
                FlatClientProperties.PLACEHOLDER_TEXT,
                row == null ? "" : row.ours().mark().scoreText());
        comment.setText(mark == null ? "" : mark.comment());
        isShowingARow = false;
        Stream.of(score, comment, open).forEach(control -> control.setEnabled(row != null));
        trust.setVisible(row != null
                && row.report()
                        .runFacts()
                        .filter(program -> program.status() == Status.REFUSED)
                        .isPresent());
        showStudent();
        showTotals();
    }

    private void showStudent() {
        table.selected().ifPresentOrElse(row -> student.show(row, rows), () -> student.showAdvice(advice()));
    }

    /** A decision holds for every row that has the same difference. */
    private void decide(OpenQuestion question, Optional<Boolean> isAccepted) {
        MarkedRow chosen = table.selected().orElseThrow();
        keep(() -> chosen.decide(question, isAccepted));
        for (MarkedRow row : rows.isEmpty() ? List.of(chosen) : rows) {
            row.refresh();
            table.update(row);
        }
        showSelected();
    }

    /** Makes Hanoi's score the teacher's own, which says that they have looked. */
    private void keepOurScore() {
        if (keepScore.isEnabled()) {
            score.setText(table.selected().orElseThrow().ours().mark().scoreText());
        }
    }

    private String advice() {
        boolean hasUnreadable = rows.stream()
                .anyMatch(row -> row.report().grade() == Grade.UNREADABLE
                        && !row.report().brokeOff());
        return task.statement().map(statement -> "The task: " + statement + " ").orElse("")
                + "Choose a row to read why, or press N for the next one to check. \"to check\" says yes where you should read the work yourself."
                + (hasUnreadable ? " \"unreadable\" is not a fail: Hanoi could not judge that work." : "");
    }

    private void showTotals() {
        List<Report> reports = rows.stream().map(MarkedRow::report).toList();
        long toCheck = rows.stream().filter(MarkedRow::isToCheck).count();
        next.setEnabled(toCheck > 0);
        keepScore.setEnabled(table.selected()
                .filter(row -> row.isToCheck() && row.ours().mark().score().isPresent())
                .isPresent());
        Stream.of(save, gradebook).forEach(button -> button.setEnabled(!reports.isEmpty()));
        String solved = reports.stream().filter(Report::passed).count() + " of " + reports.size() + " solved";
        String advice = toCheck == 0 ? "" : ". Check " + Numbers.plural(toCheck, "row") + " yourself.";
        summary.setText(reports.isEmpty() ? "" : solved + advice);
        String groups = Mistakes.in(reports).stream()
                .map(group -> Numbers.plural(group.students().size(), "student") + ": " + group.what() + "\n      "
                        + String.join(", ", group.students()))
                .collect(Collectors.joining("\n\n"));
        glance.setText(groups.isEmpty() && !rows.isEmpty() ? "Nobody made a mistake." : groups);
        glance.setCaretPosition(0);
    }

    private void keepTyped() {
        MarkedRow row = table.selected().orElse(null);
        if (row != null && !isShowingARow) {
            // "7." is on its way to being a number.
            keep(() -> row.set(score.getText().replaceFirst("(?<=\\d)[.,]$", ""), comment.getText()));
            table.update(row);
            showTotals();
        }
    }

    /** A change that cannot be saved still counts while the window is open. Any thread may call this. */
    private void keep(IORunnable change) {
        try {
            change.run();
        } catch (IOException e) {
            SwingUtilities.invokeLater(() -> notice.show("Your work on this class cannot be kept: " + WholeFile.cause(e)
                    + ". Save the marks before you close it."));
        }
    }

    private void trustSelected() {
        MarkedRow row = table.selected().orElseThrow();
        if (dialogs.confirm("The program will be able to do anything that you can do on this computer. Run it?")) {
            keep(row::trust);
            notice.attempt(this::markAll);
        }
    }

    private void openSelected() {
        table.selected().ifPresent(row -> {
            show.accept(row.asWork());
            SwingUtilities.getWindowAncestor(owner).toFront();
        });
    }

    private void save() {
        saver.save(work());
    }

    private void saveWithGradebook() {
        saver.saveWithGradebook(work());
    }

    private List<MarkedWork> work() {
        return rows.stream().map(student::forFeedback).toList();
    }

    private void showSaved(String where, List<String> sentences) {
        // After the chooser, a full-screen main window may have come in front.
        toFront();
        summary.setText(where);
        showRemarks(sentences);
    }
}
