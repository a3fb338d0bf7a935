package hanoi.ui.bar;

import hanoi.fix.Fix;
import hanoi.grading.Report;
import hanoi.hints.EndlessRecursion;
import hanoi.hints.Hints;
import hanoi.playback.Playback;
import hanoi.source.SourceLine;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.Fields;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.TextWithButtons;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingConstants;

/** Above a program or a list of moves: its headline, what its author expects, the hints that have been asked for, and the details. */
public final class ReportBar {
    /**
     * What goes on around the bar.
     *
     * @param isOld whether the run is of an earlier text than the editor's, which cannot be run
     * @param isTyping whether a run of a newer text is on its way
     * @param isHidden during practice, since the bar may give away an answer
     */
    public record State(boolean isEditing, boolean isOld, boolean isTyping, boolean isHidden) {}

    private static final String OLD = "Old run: this is from before your last edit.";

    private final Paragraph verdict = Widgets.padded(new Paragraph(5), 4, 6, 4);
    private final Paragraph details = Widgets.padded(Widgets.styled(new Paragraph(6), "muted"), 0, 6, 5);
    private final Command nextHint = new Command("hint", "Hint", this::askForHint, "T");
    private final JButton hintButton = Widgets.framed(Widgets.button(nextHint));
    private final JButton detailsButton = Widgets.flat(Widgets.button("details", "Details", this::toggleDetails));
    private final JTextField expected =
            Fields.text("expected", "What this run should return or print. Type it, and press Enter.", 5);
    private final JPanel expectedGroup = Widgets.group("I expect", 4, expected);
    private final HintSearch search = new HintSearch();
    private final HintLine hint;
    private final VerticalPanel panel;

    private final SubjectOpener opener;
    private final Playback playback;
    private final Consumer<Optional<SourceLine>> markSuspect;
    private Optional<SubjectOpener.Opened> shown = Optional.empty();
    private State state = new State(false, false, false, false);

    /** The exercise that the draft answers, and whether it fails it. */
    private Optional<Function<Subject.Submitted, Report>> task = Optional.empty();

    private boolean failsItsTask;
    private Optional<String> typed = Optional.empty();
    private Optional<HintSearch.Result> found = Optional.empty();
    private boolean waitsForAHint;
    private boolean opensTheHintedCase;
    private boolean asksWhatIsExpected;
    private boolean showsDetails;

    /** {@code markSuspect} marks the suspect line in the source, or clears the mark. {@code tryFix} writes a fix into the editor. */
    public ReportBar(
            SubjectOpener opener, Playback playback, Consumer<Optional<SourceLine>> markSuspect, Consumer<Fix> tryFix) {
        this.opener = opener;
        this.playback = playback;
        this.markSuspect = markSuspect;
        hint = new HintLine(tryFix);
        panel = new VerticalPanel(
                new TextWithButtons(verdict, expectedGroup, detailsButton, hintButton), hint.component, details);
        verdict.setName("report");
        details.setName("assumptions");
        detailsButton.setHorizontalTextPosition(SwingConstants.LEADING);
        detailsButton.setIcon(ButtonIcon.DOWN);
        expected.addActionListener(event -> {
            Keys.returnFocus(expected);
            typed = Optional.of(expected.getText().strip()).filter(text -> !text.isEmpty());
            startAgain();
        });
        Keys.bind(expected, "ESCAPE", () -> Keys.returnFocus(expected));
        opener.addListener(this::show);
    }

    public JComponent component() {
        return panel;
    }

    public void addTo(Commands commands) {
        commands.add(
                Menu.RUN,
                nextHint.enabledIf(() -> hasHints() && !state.isOld()),
                new Command("expect", "Say What I Expect…", this::askWhatIsExpected).enabledIf(this::canExpect));
    }

    public boolean isBusy() {
        return search.isBusy();
    }

    public void close() {
        search.cancel();
    }

    /** {@code exercise} is the one that the draft answers, and {@code fails} says whether a case of it is wrong. */
    public void setState(State next, Optional<Function<Subject.Submitted, Report>> exercise, boolean fails) {
        if (next.isTyping()) {
            search.cancel();
            waitsForAHint = false;
        }
        if (!state.equals(next) || task.isPresent() != exercise.isPresent() || failsItsTask != fails) {
            boolean hasStoppedTyping = state.isTyping() && !next.isTyping();
            state = next;
            task = exercise;
            failsItsTask = fails;
            if (hasStoppedTyping && found.isEmpty() && !search.isBusy()) {
                startAgain();
            }
            showHeadline();
        }
    }

    private Optional<ProgramSubject> program() {
        return shown.map(SubjectOpener.Opened::subject)
                .filter(ProgramSubject.class::isInstance)
                .map(ProgramSubject.class::cast);
    }

    private void show(Optional<SubjectOpener.Opened> opened) {
        Optional<ProgramSubject> before = program();
        shown = opened;
        boolean isSameText =
                before.map(ProgramSubject::sources).equals(program().map(ProgramSubject::sources));
        if (opensTheHintedCase && isSameText) {
            opensTheHintedCase = false;
            goToTheMistake();
            showHeadline();
            return;
        }
        // What was expected of one call says nothing about another.
        if (!before.map(ReportBar::startOf).equals(program().map(ReportBar::startOf))) {
            typed = Optional.empty();
            asksWhatIsExpected = false;
            expected.setText("");
        }
        startAgain();
    }

    private static List<Object> startOf(ProgramSubject program) {
        return List.of(program.submission().name(), program.compiled().call(), program.input());
    }

    private boolean hasExpectations() {
        return task.isEmpty()
                && shown.filter(opened -> HintSearch.hasExpectations(opened, typed))
                        .isPresent();
    }

    /** While a student types, a search waits until it is asked for. */
    private void startAgain() {
        search.cancel();
        waitsForAHint = false;
        opensTheHintedCase = false;
        found = shown.flatMap(SubjectOpener.Opened::marked)
                .map(report -> new HintSearch.Result(Optional.of(report), ""));
        showFound();
        if (found.isEmpty() && !state.isOld() && (hasExpectations() || (hasHints() && !state.isEditing()))) {
            startSearch();
        }
    }

    private void startSearch() {
        search.start(shown.orElseThrow(), typed, task, result -> {
            found = Optional.of(result);
            showFound();
            if (waitsForAHint) {
                waitsForAHint = false;
                askForHint();
            }
        });
    }

    private Optional<Report> searched() {
        return found.flatMap(HintSearch.Result::report);
    }

    private boolean hasHints() {
        if (found.isPresent()) {
            return !hint.hints().inOrder().isEmpty();
        }
        return task.isPresent()
                ? failsItsTask
                : !hasExpectations()
                        && shown.filter(HintSearch::mayHaveAMistake).isPresent();
    }

    private void showFound() {
        hint.reset(
                searched().map(report -> report.findings().hints()).orElse(Hints.NONE),
                program().map(ProgramSubject::sources).orElse(List.of()));
        showHeadline();
        showSuspect();
    }

    private boolean canExpect() {
        return task.isEmpty()
                && shown.flatMap(SubjectOpener.Opened::marked).isEmpty()
                && program()
                        .filter(program -> program.recorded().isPresent()
                                && !program.isAboutHanoi()
                                && program.status() != Status.NEEDS_INPUT)
                        .isPresent();
    }

    private void askWhatIsExpected() {
        asksWhatIsExpected = true;
        showHeadline();
        expected.requestFocusInWindow();
    }

    private void toggleDetails() {
        showsDetails = !showsDetails;
        showHeadline();
    }

    private Headline headline() {
        if (state.isOld()) {
            return new Headline(OLD, false, "");
        }
        Headline own = shown.map(opened -> Headline.of(opened, state.isEditing() || asksWhatIsExpected))
                .orElse(new Headline("", false, ""));
        return found.filter(any -> hasExpectations())
                .map(result -> new Headline(
                        result.report().map(Report::summary).orElse(result.failure()),
                        result.report().filter(Report::passed).isEmpty(),
                        own.details()))
                .orElse(own);
    }

    private void showHeadline() {
        Headline headline = headline();
        Stream.of(verdict, hint.text, details).forEach(Paragraph::resetHeight);
        String style = headline.isProblem() ? "problem" : "strong";
        Widgets.styled(verdict, state.isOld() ? "old" : style).setText(headline.text());
        details.setText(headline.details());
        details.setVisible(showsDetails && !headline.details().isEmpty());
        detailsButton.setVisible(!headline.details().isEmpty());
        expectedGroup.setVisible(
                canExpect() && !state.isOld() && (state.isEditing() || asksWhatIsExpected || typed.isPresent()));
        hintButton.setVisible(hasHints());
        nextHint.rename(hint.nextInWords());
        nextHint.refresh();
        panel.setVisible(!state.isHidden() && !headline.text().isEmpty());
    }

    private void askForHint() {
        if (found.isEmpty()) {
            waitsForAHint = true;
            hint.showWaiting();
            if (!search.isBusy()) {
                startSearch();
            }
            return;
        }
        hint.showNext();
        showHeadline();
        showSuspect();
        if (hint.isAtTheFirst()) {
            openTheHintedCase();
        }
    }

    private void openTheHintedCase() {
        ProgramSubject program = program().orElseThrow();
        RunOptions now =
                program.options().withCall(program.compiled().call().orElse("")).withInput(program.input());
        RunOptions wanted = hint.hints().place().opening().apply(now);
        if (wanted.call().equals(now.call()) && wanted.input().equals(now.input())) {
            goToTheMistake();
        } else {
            opensTheHintedCase = true;
            opener.reopen(hint.hints().place().opening());
        }
    }

    private void goToTheMistake() {
        Subject.Submitted subject = shown.orElseThrow().subject();
        BigInteger step = hint.hints().place().step();
        playback.seek(
                step.signum() > 0 ? step.min(subject.run().trace().steps()) : EndlessRecursion.stepOfFault(subject));
    }

    /** The line is marked once the hints have named it. With no hints, it is where the program broke off. */
    private void showSuspect() {
        Optional<Report> report = searched().or(() -> shown.map(SubjectOpener.Opened::report));
        boolean waits = program()
                .filter(program -> program.status() == Status.NEEDS_INPUT || program.status() == Status.NOT_STARTED)
                .isPresent();
        boolean isSecret = found.isEmpty() ? hasHints() || hasExpectations() : !hint.hasGivenAll();
        markSuspect.accept(waits || isSecret ? Optional.empty() : report.flatMap(Report::suspect));
    }
}
