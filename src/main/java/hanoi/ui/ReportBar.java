package hanoi.ui;

import hanoi.marking.Report;
import hanoi.marking.Verdict;
import hanoi.ui.widget.ColumnLayout;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.awt.Dimension;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JPanel;

/** Above a list of moves: its verdict, what was guessed in reading it, and the way back to the solver. */
final class ReportBar extends JPanel {
    private final Paragraph verdict = Widgets.padded(new Paragraph(3), 4, 12, 0);
    private final Paragraph assumptions = Widgets.padded(Widgets.styled(new Paragraph(3), "muted"), 1, 12, 2);

    ReportBar() {
        Component nothing = Box.createGlue();
        setLayout(new ColumnLayout(nothing));
        verdict.setName("report");
        assumptions.setName("assumptions");
        Stream.of(verdict, assumptions, nothing).forEach(this::add);
        setVisible(false);
    }

    void show(Optional<Report> report) {
        setVisible(report.isPresent());
        report.ifPresent(its -> {
            verdict.forgetHeight();
            assumptions.forgetHeight();
            Widgets.styled(verdict, its.verdict() == Verdict.ILLEGAL ? "problem" : "strong")
                    .setText(its.name() + " is " + its.verdict().word() + ". " + its.message());
            assumptions.showIfAny(String.join(" ", its.assumptions()));
        });
    }

    @Override
    public Dimension getPreferredSize() {
        Stream.of(verdict, assumptions).forEach(text -> text.setSize(getWidth(), text.getHeight()));
        return getLayout().preferredLayoutSize(this);
    }
}
