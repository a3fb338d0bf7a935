package hanoi.ui.editor;

import hanoi.editing.Draft;
import hanoi.editing.DraftFile;
import hanoi.editing.DraftProgram;
import hanoi.editing.LineMap;
import hanoi.exercise.TaskFile;
import hanoi.grading.Report;
import hanoi.playback.Breakpoints;
import hanoi.playback.Snapshot;
import hanoi.playback.SourceMarks;
import hanoi.source.SourceLine;
import hanoi.source.SourceProblem;
import hanoi.source.mend.MendedSource;
import hanoi.source.syntax.CallLines;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.SourceFile;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.shell.WindowParts;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** One draft in the editor. It runs when typing pauses, and the last run that started stays on show until another does. */
public final class EditSession implements SubjectOpener.Owner {
    static final int PAUSE_MILLIS = 400;
    /** A half-typed loop is often endless. Run Again has the usual limit. */
    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);

    public final EditorPanel panel;
    private final WindowParts parts;
    private final Editing editing;
    private final Runnable onChange;
    private final DraftRunner runner = new DraftRunner();
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> run(options -> options.within(TIME_LIMIT)));
    /** Marks the shown run as old if the next one is slow to arrive. Most runs finish before this timer fires. */
    private final Timer slow = new Timer(PAUSE_MILLIS, event -> markAsOld());

    private final ExerciseChecker writeIt;
    private DraftProgram program;
    /** The run on show, and the text that it is of. Null until the first has ended. */
    private @Nullable ProgramSubject shown;

    private String shownText = "";
    /** The last place that the user chose. A shorter run in between does not change it. */
    private Snapshot place;

    private boolean isFirstPlaceKept;
    private boolean isShowingARun;
    private boolean isOld;
    private Optional<String> changedOnDisk = Optional.empty();
    private boolean isFileLost;
    private boolean canBeMended;

    /** {@code onChange} is called when the draft or the shown run has changed. */
    EditSession(DraftProgram program, WindowParts parts, Editing editing, Runnable onChange) {
        this.editing = editing;
        this.program = program;
        this.parts = parts;
        this.onChange = onChange;
        panel = new EditorPanel(program.draft().text(), editing.commands.save);
        place = parts.playback.snapshot();
        pause.setRepeats(false);
        slow.setRepeats(false);
        writeIt = new ExerciseChecker(panel, this::runAgain, onChange);
        panel.onEdit(this::edited);
    }

    /** {@code keepsPlace} is for a draft of what the window shows already. */
    void start(boolean keepsPlace) {
        isFirstPlaceKept = keepsPlace;
        setDraft(draft());
        parts.opener.watch(program.submission().paths(draft().options().encoding()));
        filesChanged();
    }

    public Draft draft() {
        return program.draft();
    }

    public boolean isBusy() {
        return pause.isRunning() || runner.isBusy() || writeIt.isBusy();
    }

    /** The program as it was when the editor was opened. */
    public Submission beforeTheEdits() {
        return program.with(draft().withText(draft().original())).submission();
    }

    /** Whether the text has changed since the run that is on show. */
    public boolean isTyping() {
        return !shownText.equals(draft().text());
    }

    /** In Write It, what marks a run of the draft and gives its hints. That is slow. */
    public Optional<Function<Subject.Submitted, Report>> exercise() {
        return TaskFile.is(draft().text()) ? Optional.of(ExerciseChecker::reportWithHints) : Optional.empty();
    }

    public boolean failsItsExercise() {
        return writeIt.report().flatMap(Report::firstFailure).isPresent();
    }

    /** Whether it is a task file that passes all its cases. */
    public boolean solvesItsTask() {
        return writeIt.report().filter(Report::passed).isPresent();
    }

    /** Whether the panes show an earlier text, because this one cannot be run. */
    public boolean isOld() {
        return isOld;
    }

    public boolean isOneFile() {
        return program.others().stream().noneMatch(SubmittedFile::isJava);
    }

    @Override
    public void runAgain(UnaryOperator<RunOptions> change) {
        RunOptions wanted = change.apply(draft().options());
        // Trust applies only to the current text, so do not keep it for later edits.
        setDraft(draft().withOptions(wanted.withoutTrust()));
        run(any -> wanted);
    }

    /** Runs again after a change on disk. Unsaved edits are never replaced: the editor offers to load the file instead. */
    @Override
    public void filesChanged() {
        compareWithFile();
        run(options -> options.within(TIME_LIMIT));
    }

    /** While its file does not hold the text, the draft counts as unsaved, and so a copy of it is kept. */
    void compareWithFile() {
        isFileLost = DraftFile.isLost(draft());
        changedOnDisk = isFileLost ? Optional.empty() : DraftFile.changedText(draft());
        if (changedOnDisk.isPresent()
                && (draft().isSaved() || changedOnDisk.get().equals(draft().text()))) {
            loadFromDisk();
        }
        setDraft(draft().withFileDiffering(isFileLost || changedOnDisk.isPresent()));
        showOffers();
    }

    /** Called after the draft has been written to its file. */
    void saved(Draft saved) {
        changedOnDisk = Optional.empty();
        isFileLost = false;
        setDraft(saved);
        showOffers();
        parts.opener.watch(program.submission().paths(saved.options().encoding()));
    }

    void close() {
        pause.stop();
        slow.stop();
        runner.close();
        writeIt.close();
    }

    void moved(Snapshot snapshot) {
        if (!isShowingARun) {
            place = snapshot;
        }
        showMarks(!isShowingARun);
    }

    public void markSuspect(Optional<SourceLine> line) {
        boolean isHere = shown != null
                && line.isPresent()
                && line.get().file().equals(shown.sources().get(0));
        panel.markSuspect(
                isHere
                        ? new LineMap(shownText, draft().text())
                                .of(line.orElseThrow().number())
                        : 0);
    }

    private void edited() {
        runner.cancel();
        writeIt.cancel();
        pause.restart();
        Breakpoints breakpoints = parts.playback.breakpoints;
        if (!breakpoints.isEmpty()) {
            LineMap moved = new LineMap(draft().text(), panel.text());
            // One on the line that is being typed keeps its number.
            breakpoints.set(
                    draft().name(),
                    breakpoints.in(draft().name()).stream()
                            .map(line -> moved.of(line) > 0 ? moved.of(line) : line)
                            .collect(Collectors.toSet()));
        }
        setDraft(draft().withText(panel.text()));
        panel.markSuspect(0);
        showMarks(false);
    }

    private void setDraft(Draft draft) {
        program = program.with(draft);
        editing.drafts.keep(draft, true);
        String unchanged = draft.file().isPresent() ? "Saved" : "It runs as you type";
        panel.showState(draft.name(), draft.isSaved() ? unchanged : "Not saved");
        onChange.run();
    }

    private void loadFromDisk() {
        String text = changedOnDisk.orElseThrow();
        panel.replaceText(text);
        saved(draft().inFile(draft().file().orElseThrow(), text));
    }

    private void run(UnaryOperator<RunOptions> how) {
        pause.stop();
        slow.restart();
        Draft draft = draft();
        boolean isOneFile = isOneFile();
        int listed = shown == null
                ? -1
                : shown.compiled().listedCalls().indexOf(draft.options().call().orElse(""));
        runner.run(program, () -> how.apply(withListedCall(draft, listed, isOneFile)), this::show);
    }

    private void markAsOld() {
        if (runner.isBusy() && (shown == null || !shownText.equals(draft().text()))) {
            isOld = shown != null || !isFirstPlaceKept;
            panel.showProblems(List.of(), List.of());
            onChange.run();
        }
    }

    /** A call that was chosen from the list follows the edits to its line. One that was typed is dropped when its method is gone. */
    private static RunOptions withListedCall(Draft draft, int index, boolean isOneFile) {
        if (index < 0) {
            boolean fits = Pattern.compile("(\\w+)\\s*\\(")
                    .matcher(draft.options().call().orElse(""))
                    .results()
                    .anyMatch(name -> Pattern.compile("\\b" + name.group(1) + "\\s*\\(")
                            .matcher(draft.text())
                            .find());
            return fits || !isOneFile ? draft.options() : draft.options().withCall("");
        }
        List<String> calls = CallLines.in(new MendedSource(new SourceFile(draft.name(), draft.text()), false).file());
        return draft.options().withCall(index < calls.size() ? calls.get(index) : "");
    }

    private void show(DraftRunner.Result result) {
        ProgramSubject subject =
                result.opened().map(opened -> (ProgramSubject) opened.subject()).orElse(null);
        String failure = subject == null ? result.failure() : problemWithListedCall(subject);
        List<SourceProblem> errors =
                subject == null ? List.of() : subject.compiled().errors();
        Map<Boolean, List<SourceProblem>> isHere = errors.stream()
                .collect(Collectors.partitioningBy(
                        error -> error.line().file().name().equals(draft().name())));
        List<String> others = new ArrayList<>();
        if (!failure.isEmpty()) {
            others.add(draft().text().isBlank() ? "Type a method here, or paste one." : failure);
        }
        isHere.getOrDefault(false, List.of())
                .forEach(error -> others.add(
                        error.line().file().name() + ", line " + error.line().number() + ": " + error.explanation()));
        panel.showProblems(isHere.getOrDefault(true, List.of()), others);
        canBeMended = subject != null
                && subject.compiled().repairs().stream()
                        .anyMatch(repair -> repair.changesTheText()
                                && (repair.file().isEmpty() || repair.file().equals(draft().name())));
        showOffers();
        writeIt.mark(draft(), result.program().submission(), TIME_LIMIT);
        boolean hasGoodRun = shown != null && shown.recorded().isPresent();
        isOld = subject == null || (hasGoodRun && !(errors.isEmpty() && failure.isEmpty()));
        if (subject != null && !isOld) {
            showRun(result.opened().orElseThrow(), subject);
        }
        onChange.run();
    }

    /** A call from the form is mended in the form, but one from a //CALL line in the editor. */
    private String problemWithListedCall(ProgramSubject subject) {
        boolean isListed = subject.options()
                .call()
                .map(subject.compiled().listedCalls()::contains)
                .orElse(true);
        return isListed
                        && subject.compiled().errors().isEmpty()
                        && subject.compiled().problemWithCall().isPresent()
                ? subject.outcome().explanation().text()
                : "";
    }

    private void showRun(SubjectOpener.Opened opened, ProgramSubject subject) {
        boolean keepsPlace = shown != null || isFirstPlaceKept;
        shown = subject;
        shownText = draft().text();
        setDraft(draft().withOptions(
                        draft().options().withCall(subject.options().call().orElse(""))));
        isShowingARun = true;
        parts.opener.show(opened, () -> {
            if (keepsPlace) {
                parts.playback.openAtSamePlace(subject.run(), place);
            } else {
                parts.playback.open(subject.run(), BigInteger.ZERO);
            }
        });
        isShowingARun = false;
        place = keepsPlace ? place : parts.playback.snapshot();
    }

    private void showOffers() {
        panel.clearOffers();
        if (isFileLost) {
            panel.offer(
                    "saveAgain",
                    draft().name() + " has gone from the disk, or is empty. Your text is still here.",
                    "Save As…",
                    editing.commands.saveAs::performIfEnabled);
        }
        if (changedOnDisk.isPresent()) {
            panel.offer(
                    "loadFromDisk",
                    draft().name() + " was changed by another program. Your own edits are kept here.",
                    "Load the Other Version",
                    this::loadFromDisk);
        }
        if (canBeMended) {
            panel.offer(
                    "mend",
                    "Some of this text is not valid Java. Hanoi ran a corrected copy.",
                    "Mend It",
                    () -> panel.replaceText(new MendedSource(new SourceFile("", panel.text()), false)
                            .file()
                            .text()));
        }
    }

    /** Values are shown only beside the very text that they came from. */
    private void showMarks(boolean follows) {
        Snapshot snapshot = parts.playback.snapshot();
        if (shown != null && shown.run().equals(snapshot.run())) {
            SourceMarks marks = SourceMarks.of(snapshot, shown.sources().get(0));
            LineMap lines = new LineMap(shownText, draft().text());
            panel.showMarks(lines.isUnchanged() ? marks : marks.withoutNotes().renumbered(lines::of), follows);
        }
    }
}
