package hanoi.ui;

import static java.util.stream.Collectors.joining;

import hanoi.marking.Report;
import hanoi.marking.Subject;
import hanoi.marking.Verdict;
import hanoi.moves.Assumptions;
import hanoi.playback.Playback;
import hanoi.source.SourceLine;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;

/** Above a program or a list of moves: its verdict, the hints that have been asked for, and what was guessed. */
final class ReportBar {
    private final Paragraph verdict = Widgets.padded(new Paragraph(3), 4, 12, 0);
    private final Paragraph hint = Widgets.padded(Widgets.styled(new Paragraph(4), "hint"), 4, 12, 2);
    private final Paragraph assumptions = Widgets.padded(Widgets.styled(new Paragraph(3), "muted"), 1, 12, 2);
    private final Command nextHint = new Command("hint", "Hint", this::showNextHint, "T");
    private final JButton hintButton = Widgets.button(nextHint);
    private final VerticalPanel panel = new VerticalPanel(verdict, hint, assumptions);
    private final Playback playback;
    private final Consumer<Optional<SourceLine>> markSuspect;
    private Optional<Subject.HandedIn> subject = Optional.empty();
    private int hintsShown;

    /** {@code markSuspect} shows the line that is to blame, or that none is. */
    ReportBar(SubjectOpener opener, Playback playback, Consumer<Optional<SourceLine>> markSuspect) {
        this.playback = playback;
        this.markSuspect = markSuspect;

        verdict.setName("report");
        hint.setName("hintText");
        assumptions.setName("assumptions");

        opener.addListener(this::show);
    }

    JComponent component() {
        return panel;
    }

    void addTo(SetupBar bar, Commands commands) {
        commands.add(Menu.RUN, nextHint.enabledIf(() -> !hints().isEmpty()));
        bar.add(Widgets.framed(hintButton));
    }

    private List<String> hints() {
        return subject.map(its -> its.report().hints()).orElse(List.of());
    }

    private void show(Optional<Subject.HandedIn> opened) {
        subject = opened;
        hintsShown = 0;
        panel.setVisible(opened.isPresent());
        opened.map(Subject.HandedIn::report).ifPresent(report -> {
            Stream.of(verdict, hint, assumptions).forEach(Paragraph::resetHeight);

            Widgets.styled(verdict, isFailure(report) ? "problem" : "strong").setText(headlineOf(report));
            // A program's own arguments leave little to guess, and its panes need the room.
            assumptions.setTextOrHide(report.assumptions().stream()
                    .filter(assumption -> report.program().isEmpty()
                            || !(Assumptions.isOfTheDisks(assumption) || Assumptions.isOfTheStart(assumption)))
                    .collect(joining(" ")));
        });
        showHint();
    }

    private static boolean isFailure(Report report) {
        return !report.verdict().isSolved()
                && !Set.of(Verdict.UNREADABLE, Verdict.UNFINISHED, Verdict.NEEDS_INPUT)
                        .contains(report.verdict());
    }

    /** A factorial that makes no moves, and a program that waits for its input, need no verdict. */
    private static String headlineOf(Report report) {
        return switch (report.verdict()) {
            case UNREADABLE -> report.name() + ": " + report.seen();
            case NEEDS_INPUT -> report.name() + ": " + report.seen() + " Type it above, and press Enter.";
            default ->
                report.name() + (report.program().isPresent() ? ": " : " is ")
                        + report.verdict().word() + ". " + report.seen();
        };
    }

    /** After the last comes the first again. The line stays marked once it has been given away. */
    private void showNextHint() {
        hintsShown++;
        subject.filter(its -> hintsShown == 1).ifPresent(its -> playback.seek(its.stepOfFault()));
        showHint();
    }

    private void showHint() {
        List<String> hints = hints();
        int last = hints.isEmpty() ? 0 : (hintsShown - 1) % hints.size();
        hint.setTextOrHide(
                hintsShown == 0 ? "" : "Hint " + (last + 1) + " of " + hints.size() + ": " + hints.get(last));
        nextHint.rename(hintsShown == 0 ? "Hint" : hintsShown % hints.size() == 0 ? "First Hint" : "Next Hint");
        nextHint.refresh();
        hintButton.setVisible(!hints.isEmpty());
        markSuspect.accept(subject.map(Subject.HandedIn::report)
                .filter(report -> hintsShown >= hints.size() && report.verdict() != Verdict.NEEDS_INPUT)
                .flatMap(Report::suspect));
    }
}
