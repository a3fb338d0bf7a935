package hanoi.ui.marking;

import com.formdev.flatlaf.util.UIScale;
import hanoi.grading.MarkedWork;
import hanoi.grading.OpenQuestion;
import hanoi.grading.Report;
import hanoi.marking.MarkedRow;
import hanoi.source.SourceLine;
import hanoi.submission.ReadErrors;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.ui.pane.StillSource;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.BorderLayout;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** The chosen student's work, beside the table of marks: what Hanoi says, what the teacher has to decide, the code and the cases. */
final class StudentPane {
    private static final SourceFile NO_SOURCE = new SourceFile("", "");
    private static final int MIN_SOURCE_HEIGHT = 40;

    final JPanel panel;

    private final Paragraph message = Widgets.padded(new Paragraph(7), 6, 10, 6);
    private final Paragraph asked = Widgets.styled(new Paragraph(6), "strong");
    private final JButton accept = Widgets.button("acceptMarked", "Accept (A)", () -> decide(Optional.of(true)));
    private final JButton reject = Widgets.button("rejectMarked", "Reject (R)", () -> decide(Optional.of(false)));
    private final JButton undo = Widgets.button("undoMarked", "Undo (U)", () -> decide(Optional.empty()));
    private final JPanel question = Widgets.padded(new JPanel(new BorderLayout()), 0, 10, 6);
    private final Paragraph fix = Widgets.styled(new Paragraph(3), "strong");
    private final JCheckBox showsFixes =
            Widgets.named(new JCheckBox("In feedback"), "showFixes", "Show every student their fix in their feedback");
    private final JPanel fixRow = Widgets.padded(new JPanel(new BorderLayout()), 0, 10, 6);
    private final JPanel offer = Widgets.padded(new JPanel(new RowLayout(10, false)), 4, 10, 6);
    private final StillSource source = new StillSource("marksSource", "The student's work");
    private final CasesTable cases = new CasesTable();
    private final JScrollPane casesScroller = new JScrollPane(cases);
    private final BiConsumer<OpenQuestion, Optional<Boolean>> onDecision;
    private Optional<MarkedRow> row = Optional.empty();

    StudentPane(BiConsumer<OpenQuestion, Optional<Boolean>> onDecision) {
        this.onDecision = onDecision;
        message.setName("marksMessage");
        asked.setName("marksQuestion");
        Stream.of(accept, reject, undo).forEach(Keys::keepFocusOnClick);
        panel = new JPanel(new ColumnLayout(source)) {
            @Override
            public void doLayout() {
                super.doLayout();
                // The message names a case that fails, so in a low pane the code gets the room.
                boolean showsCases = row.isPresent()
                        && cases.getRowCount() > 0
                        && getHeight() - source.getY()
                                >= casesScroller.getPreferredSize().height + UIScale.scale(MIN_SOURCE_HEIGHT);
                if (showsCases != casesScroller.isVisible()) {
                    casesScroller.setVisible(showsCases);
                    super.doLayout();
                }
            }
        };
        question.add(new TextWithButtons(asked, accept, reject, undo));
        fix.setName("marksFix");
        showsFixes.setToolTipText("Show every student their fix in their feedback. Otherwise they get only the hints.");
        Keys.keepFocusOnClick(showsFixes);
        fixRow.add(new TextWithButtons(fix, showsFixes));
        Stream.of(message, fixRow, offer, question, source, casesScroller).forEach(panel::add);
    }

    /** Shows some words in place of a student, and perhaps a button that follows them. */
    void showAdvice(String advice, JButton... buttons) {
        offer.removeAll();
        Stream.of(buttons).forEach(offer::add);
        offer.setVisible(buttons.length > 0);
        row = Optional.empty();
        showText(advice);
        Stream.of(fixRow, question, source, casesScroller).forEach(part -> part.setVisible(false));
    }

    /** {@code all} are the rows that a decision may hold for. */
    void show(MarkedRow chosen, List<MarkedRow> all) {
        Report report = chosen.report();
        boolean isOtherWork =
                row.filter(old -> old.submission().equals(chosen.submission())).isEmpty();
        row = Optional.of(chosen);
        List<String> sentences = new ArrayList<>(report.concernsBesideQuestions());
        sentences.add(report.summary());
        // The fix says more than the hints that lead up to it.
        sentences.addAll(report.fix()
                .map(found -> List.of(report.findings().hints().kind()))
                .orElse(report.hints()));
        fix.setText(report.fix()
                .map(found -> found.offered(report.program().orElseThrow().sources()))
                .orElse(""));
        fix.resetHeight();
        fixRow.setVisible(report.fix().isPresent());
        sentences.addAll(report.assumed());
        showText(String.join(" ", sentences));
        showQuestion(chosen, all);
        cases.show(report.cases());
        source.setVisible(true);
        offer.setVisible(false);
        panel.validate();
        if (isOtherWork) {
            source.show(sourceOf(chosen), report.suspectLine().orElse(0));
        }
    }

    /** The work as its feedback is to show it. */
    MarkedWork forFeedback(MarkedRow marked) {
        return showsFixes.isSelected() ? marked.asWork().showingItsFix() : marked.asWork();
    }

    private void showText(String text) {
        message.setText(text);
        message.setToolTipText(" " + text);
        message.resetHeight();
        panel.revalidate();
    }

    /** The first one that is open, or else the last one that was decided. */
    private static Optional<OpenQuestion> questionOf(MarkedRow row) {
        List<OpenQuestion> all = row.report().questions();
        return all.stream()
                .filter(each -> row.decisionOn(each).isEmpty())
                .findFirst()
                .or(() -> all.stream().reduce((first, last) -> last));
    }

    private void showQuestion(MarkedRow chosen, List<MarkedRow> all) {
        OpenQuestion open = questionOf(chosen).orElse(null);
        question.setVisible(open != null);
        if (open == null) {
            return;
        }
        long count = all.stream()
                .filter(other -> other.report().questions().stream()
                        .anyMatch(its -> its.key().equals(open.key())))
                .count();
        String whom = count > 1 ? "all " + count + " answers that have it" : "this answer";
        Optional<Boolean> decision = chosen.decisionOn(open);
        asked.setText(decision.map(isAccepted -> open.kind().description() + ". You have "
                        + (isAccepted ? "accepted" : "rejected") + " that for " + whom + ".")
                .orElse((open.example().isEmpty() ? open.inWords() : open.example()) + " Decide for " + whom + "."));
        asked.resetHeight();
        Stream.of(accept, reject).forEach(button -> button.setVisible(decision.isEmpty()));
        undo.setVisible(decision.isPresent());
    }

    /** Decides the question that is shown, if there is one. */
    void decide(Optional<Boolean> isAccepted) {
        row.flatMap(StudentPane::questionOf).ifPresent(open -> onDecision.accept(open, isAccepted));
    }

    /** The file with the suspect line, or else the first one that was marked. */
    private static SourceFile sourceOf(MarkedRow row) {
        Report report = row.report();
        return report.suspect()
                .map(SourceLine::file)
                .or(() -> report.program()
                        .flatMap(program -> program.sources().stream().findFirst()))
                .orElseGet(() -> textOf(row));
    }

    /** A list of moves is not kept with its report. */
    private static SourceFile textOf(MarkedRow row) {
        Charset encoding = row.asWork().options().encoding();
        try {
            return ReadErrors.explained(() -> {
                for (SubmittedFile file : row.submission().files(encoding)) {
                    if (row.report().files().marked().contains(file.path())) {
                        return new SourceFile(
                                file.path(), file.readSmall(encoding).text());
                    }
                }
                return NO_SOURCE;
            });
        } catch (UserError tooLargeOrGone) {
            return NO_SOURCE;
        }
    }
}
