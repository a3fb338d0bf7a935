package hanoi.ui.bar;

import hanoi.grading.Report;
import hanoi.playback.Playback;
import hanoi.source.SourceLine;
import hanoi.subject.Status;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.SwingConstants;

/** Above a program or a list of moves: its headline, the hints that have been asked for, and the details if they are wanted. */
public final class ReportBar {
    private static final String OLD = "Old run: this is from before your last edit.";

    private final Paragraph verdict = Widgets.padded(new Paragraph(3), 4, 6, 4);
    private final Paragraph hint = Widgets.padded(Widgets.styled(new Paragraph(4), "hint"), 0, 6, 5);
    private final Paragraph details = Widgets.padded(Widgets.styled(new Paragraph(6), "muted"), 0, 6, 5);
    private final Command nextHint = new Command("hint", "Hint", this::showNextHint, "T");
    private final JButton hintButton = Widgets.framed(Widgets.button(nextHint));
    private final JButton detailsButton = Widgets.flat(Widgets.button("details", "Details", this::toggleDetails));
    private final VerticalPanel panel =
            new VerticalPanel(new TextWithButtons(verdict, detailsButton, hintButton), hint, details);
    private final Playback playback;
    private final Consumer<Optional<SourceLine>> markSuspect;
    private Optional<SubjectOpener.Opened> shown = Optional.empty();
    private int hintsShown;
    private boolean showsDetails;
    private boolean isEditing;
    private boolean isOld;
    private boolean isHidden;

    /** {@code markSuspect} marks the suspect line in the source, or clears the mark. */
    public ReportBar(SubjectOpener opener, Playback playback, Consumer<Optional<SourceLine>> markSuspect) {
        this.playback = playback;
        this.markSuspect = markSuspect;
        verdict.setName("report");
        hint.setName("hintText");
        details.setName("assumptions");
        detailsButton.setHorizontalTextPosition(SwingConstants.LEADING);
        detailsButton.setIcon(ButtonIcon.DOWN);
        opener.addListener(opened -> {
            shown = opened;
            hintsShown = 0;
            showHeadline();
            showHint();
        });
    }

    public JComponent component() {
        return panel;
    }

    public void addTo(Commands commands) {
        commands.add(Menu.RUN, nextHint.enabledIf(() -> !hints().isEmpty() && !isOld));
    }

    /**
     * Updates the bar. {@code isOld} means that the run is of an earlier text than the editor's. The bar is hidden
     * during practice, since it may give away an answer.
     */
    public void setState(boolean isEditing, boolean isOld, boolean isHidden) {
        if (this.isEditing != isEditing || this.isOld != isOld || this.isHidden != isHidden) {
            this.isEditing = isEditing;
            this.isOld = isOld;
            this.isHidden = isHidden;
            showHeadline();
        }
    }

    private List<String> hints() {
        return shown.map(opened -> opened.report().hints()).orElse(List.of());
    }

    private void toggleDetails() {
        showsDetails = !showsDetails;
        showHeadline();
    }

    private void showHeadline() {
        Headline headline = isOld
                ? new Headline(OLD, false, "")
                : shown.map(opened -> Headline.of(opened, isEditing)).orElse(new Headline("", false, ""));
        Stream.of(verdict, hint, details).forEach(Paragraph::resetHeight);
        String style = headline.isProblem() ? "problem" : "strong";
        Widgets.styled(verdict, isOld ? "old" : style).setText(headline.text());
        details.setText(headline.details());
        details.setVisible(showsDetails && !headline.details().isEmpty());
        detailsButton.setVisible(!headline.details().isEmpty());
        panel.setVisible(!isHidden && !headline.text().isEmpty());
    }

    /** After the last hint comes the first again. The suspect line stays marked once it has been shown. */
    private void showNextHint() {
        hintsShown++;
        if (hintsShown == 1) {
            playback.seek(shown.orElseThrow().subject().stepOfFault());
        }
        showHint();
    }

    private void showHint() {
        List<String> hints = hints();
        int last = hints.isEmpty() ? 0 : (hintsShown - 1) % hints.size();
        hint.setTextOrHide(
                hintsShown == 0 ? "" : "Hint " + (last + 1) + " of " + hints.size() + ": " + hints.get(last));
        if (hintsShown == 0) {
            nextHint.rename("Hint");
        } else {
            nextHint.rename(hintsShown % hints.size() == 0 ? "First Hint" : "Next Hint");
        }
        nextHint.refresh();
        hintButton.setVisible(!hints.isEmpty());
        Report report = shown.map(SubjectOpener.Opened::report).orElse(null);
        boolean waits = report != null
                && report.runFacts()
                        .filter(program ->
                                program.status() == Status.NEEDS_INPUT || program.status() == Status.NOT_STARTED)
                        .isPresent();
        markSuspect.accept(
                report != null && hintsShown >= hints.size() && !waits ? report.suspect() : Optional.empty());
    }
}
