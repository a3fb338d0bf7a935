package hanoi.ui.editor;

import com.formdev.flatlaf.util.UIScale;
import hanoi.grading.CaseResult;
import hanoi.playback.SourceMarks;
import hanoi.source.SourceProblem;
import hanoi.text.Numbers;
import hanoi.ui.layout.CardFrame;
import hanoi.ui.pane.MarkedCode;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import hanoi.values.ValueText;
import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.fife.ui.rsyntaxtextarea.RSyntaxTextArea;

/** The editor in its frame: the draft's name above it, and what is wrong with it below. */
public final class EditorPanel extends JPanel {
    private static final int MAX_ERRORS_LISTED = 3;

    private final CodeEditor code;
    private final JScrollPane scroller;
    private final FindBar find;
    private final JLabel title = Widgets.styled(Widgets.label(""), "strong");
    private final JLabel state = Widgets.styled(Widgets.label(""), "muted");
    private final VerticalPanel problems = new VerticalPanel();
    private final CaseList cases = new CaseList();
    private final VerticalPanel offers = new VerticalPanel();
    private int heightOfCode = Integer.MAX_VALUE;

    public MarkedCode code() {
        return code;
    }

    public EditorPanel(String text, Action save) {
        super(new BorderLayout());
        code = Widgets.named(new CodeEditor(text), "editor", "Source. Escape leaves the editor");
        scroller = Scrolling.borderless(new JScrollPane(code));
        scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        find = new FindBar(code);
        title.setName("draftName");
        state.setName("draftState");
        JPanel header = Widgets.padded(new JPanel(new RowLayout(10, false)), 1, 10, 1);
        header.add(title);
        header.add(RowLayout.STRETCH, state);
        header.add(Widgets.labelled(new JButton(save), "Save"));
        JPanel column = new JPanel(new ColumnLayout(scroller)) {
            @Override
            public void doLayout() {
                super.doLayout();
                Scrolling.endOnWholeRow(scroller, 0, code.getLineHeight());
                // A message that appears below must not cover the line that is being typed.
                if (scroller.getHeight() < heightOfCode && code.isFocusOwner()) {
                    SwingUtilities.invokeLater(EditorPanel.this::revealCaret);
                }
                heightOfCode = scroller.getHeight();
            }
        };
        Stream.of(header, scroller, problems, cases.panel, offers, find).forEach(column::add);
        Stream.of(header, column, problems, cases.panel, offers).forEach(panel -> panel.setOpaque(false));
        add(column);
        Widgets.padded(this, 1, 1, 3);
        Widgets.onResize(this, this::leaveRoomForTheCode);
        addPropertyChangeListener(
                "UI",
                event -> SwingUtilities.invokeLater(() -> {
                    code.restyle();
                    validate();
                    revealCaret();
                }));
    }

    private void revealCaret() {
        code.reveal(code.getCaretLineNumber() + 1);
    }

    public String text() {
        return code.getText();
    }

    /** For Undo, Redo, Cut and Paste. */
    public RSyntaxTextArea textArea() {
        return code;
    }

    public void onEdit(Runnable listener) {
        Widgets.onEdit(code, listener);
    }

    /** One Undo brings the old text back. */
    public void replaceText(String text) {
        code.replaceAll(text);
    }

    public void find() {
        find.open();
    }

    /** Puts the caret on a line, and that line near the top. */
    public void startAt(int line) {
        code.goTo(line);
        code.requestFocusInWindow();
        SwingUtilities.invokeLater(() -> {
            int above = Math.max(1, line - 2);
            Scrolling.scrollTo(scroller.getViewport(), code.boundsOf(above, above).y);
        });
    }

    public void showState(String name, String saved) {
        title.setText(ValueText.shortened(name, 28));
        state.setText(saved);
    }

    /** {@code follows} scrolls to the running line, which would disturb someone who is typing. */
    public void showMarks(SourceMarks marks, boolean follows) {
        code.setMarks(marks);
        if (follows && marks.running() > 0) {
            code.reveal(marks.running());
        }
    }

    public void markSuspect(int line) {
        code.markSuspect(line);
        if (line > 0) {
            code.reveal(line);
        }
    }

    /** Underlines the errors, and lists the first few. {@code others} are about no line of this file. */
    public void showProblems(List<SourceProblem> errors, List<String> others) {
        code.fitMargin();
        code.underline(errors);
        problems.removeRows();
        // The compiler often says several things about one mistake.
        Set<Integer> lines = new HashSet<>();
        List<SourceProblem> listed = errors.stream()
                .filter(error -> lines.add(error.line().number()))
                .toList();
        for (SourceProblem error : listed.subList(0, Math.min(listed.size(), MAX_ERRORS_LISTED))) {
            Paragraph row = addProblem(
                    (error.line().number() > 0 ? "Line " + error.line().number() + ": " : "") + error.explanation());
            row.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
            Widgets.onClick(row, point -> code.goTo(error));
        }
        if (listed.size() > MAX_ERRORS_LISTED) {
            addProblem("And on " + Numbers.plural(listed.size() - MAX_ERRORS_LISTED, "more line")
                    + ". Point at a wavy line to read about it.");
        }
        others.stream().limit(MAX_ERRORS_LISTED).forEach(this::addProblem);
    }

    private Paragraph addProblem(String text) {
        Paragraph row = Widgets.padded(Widgets.styled(new Paragraph(3), "error"), 3, 10, 3);
        row.setName("problem");
        row.setText(text);
        problems.appendRow(row);
        return row;
    }

    public void showCases(String task, String summary, List<CaseResult> all, Consumer<CaseResult> open) {
        cases.show(task, summary, all, open);
        leaveRoomForTheCode();
    }

    public void hideCases() {
        cases.panel.removeRows();
    }

    private void leaveRoomForTheCode() {
        cases.fitInto(getWidth() - getInsets().left - getInsets().right, getHeight() / 3);
    }

    public void clearOffers() {
        offers.removeRows();
    }

    /** A sentence with a button that acts on it. */
    public void offer(String id, String sentence, String button, Runnable work) {
        Paragraph text = Widgets.padded(new Paragraph(3), 4, 10, 2);
        text.setName(id + "Text");
        text.setText(sentence);
        offers.appendRow(text);
        offers.appendRow(Widgets.padded(Widgets.group("", 0, Widgets.button(id, button, work)), 0, 10, 4));
    }

    @Override
    public Dimension getMinimumSize() {
        return UIScale.scale(new Dimension(240, 0));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        CardFrame.paint(graphics, getWidth(), getHeight());
    }
}
