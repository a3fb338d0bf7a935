package hanoi.ui.path;

import hanoi.grading.selfcheck.ExampleTask;
import hanoi.playback.Snapshot;
import hanoi.progress.Activity;
import hanoi.progress.PathStep;
import hanoi.progress.Progress;
import hanoi.progress.Score;
import hanoi.source.syntax.CallLines;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.dialog.ProgressDialog;
import hanoi.ui.editor.EditSession;
import hanoi.ui.editor.Editing;
import hanoi.ui.layout.Layout;
import hanoi.ui.look.Look;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.practice.Practice;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.VerticalPanel;
import hanoi.ui.widget.Widgets;
import hanoi.util.Lazy;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Starts each step of the path, notices when it is done, and offers the next. Practice that was started in another way counts too. */
public final class LearningPath {
    private static final int MIN_WIDTH_WITH_STEPS = 1100;
    private static final int MIN_QUESTIONS = 3;
    private static final int MIN_HEIGHT_ABOVE_AN_EDITOR = 440;

    private final WindowParts parts;
    private final Practice practice;
    private final Editing editing;
    private final Lazy<Progress> progress;
    private final VerticalPanel place = new VerticalPanel();
    private final Lazy<PathBar> bar = new Lazy<>(this::addBar);

    /** Empty off the path, and for a run that is no example. */
    private Optional<PathStep> step = Optional.empty();

    private Activity activity = Activity.WATCH;
    private boolean isOver;
    private boolean wasPractising;
    private int round;

    public LearningPath(WindowParts parts, Practice practice, Editing editing) {
        this.parts = parts;
        this.practice = practice;
        this.editing = editing;
        progress = new Lazy<>(() -> new Progress(parts.settings.progressFile(), parts.notice::show));
        practice.onScore(this::finishTheShownRun);
        practice.onChange(this::followThePractice);
        editing.onChange(this::followTheEditor);
        parts.playback.addListener(this::followTheRun);
        parts.opener.addListener(opened -> {
            Optional<Example> example =
                    editing.session().map(session -> session.draft().exercise()).orElseGet(this::shownExample);
            if (step.isEmpty()
                    || (!example.equals(step.map(PathStep::example))
                            && !(isOver && editing.session().isPresent()))) {
                leave();
            }
        });
    }

    public JComponent component() {
        return place;
    }

    public Progress progress() {
        return progress.get();
    }

    public void addTo(Commands commands) {
        commands.add(
                Menu.PRACTICE,
                new Command("pathOnward", "Go On Along the Path", this::goOn, "F4"),
                new Command(
                        "saveProgress",
                        "Save My Progress…",
                        () -> ProgressDialog.open(parts.window, parts.notice, progress())),
                new Command("resetProgress", "Reset My Progress…", this::reset));
    }

    private PathBar addBar() {
        PathBar made = new PathBar(this::start, this::again, this::goOn, this::leave);
        place.addRow(made.panel);
        Widgets.onResize(place, () -> made.setNarrow(Look.unscaled(place.getWidth()) < MIN_WIDTH_WITH_STEPS));
        return made;
    }

    private Optional<ProgramSubject> shownProgram() {
        return parts.opener
                .shown()
                .map(SubjectOpener.Opened::subject)
                .filter(ProgramSubject.class::isInstance)
                .map(ProgramSubject.class::cast);
    }

    private Optional<Example> shownExample() {
        return shownProgram().flatMap(program -> Example.of(program.sources()));
    }

    private Optional<PathStep> next() {
        return step.isPresent() ? progress().nextAfter(step.get()) : progress().firstOpen();
    }

    private void goOn() {
        next().ifPresentOrElse(
                        this::start,
                        () -> show(
                                "You have done the whole path. Practise > Save My Progress makes a page to hand in."));
    }

    public void start(PathStep first) {
        round = 0;
        Example example = first.example();
        open(first, () -> (ProgramSubject) Subject.open(
                example.submission(),
                RunOptions.DEFAULT.withCall(
                        CallLines.in(example.source()).stream().findFirst().orElse(""))));
    }

    private void again() {
        int thisRound = ++round;
        Optional<ProgramSubject> program = shownProgram();
        if (step.isPresent()) {
            open(step.get(), () -> NewNumbers.of(program.orElseThrow(), thisRound));
        } else if (program.isPresent()) {
            run(() -> NewNumbers.of(program.get(), thisRound));
        } else {
            practice.again();
            leave();
        }
    }

    private void open(PathStep next, Supplier<ProgramSubject> program) {
        practice.stop();
        parts.opener.close();
        parts.workspace.choose(Layout.LESSON);
        parts.playback.setByLines(false);
        step = Optional.of(next);
        activity = next.activity();
        isOver = false;
        Example example = next.example();
        int thisRound = round;
        switch (activity) {
            case MEND ->
                editing.startTask(
                        example,
                        text -> thisRound == 0 && ExampleTask.isToMend(text),
                        () -> ExampleTask.toMend(example, thisRound));
            case WRITE ->
                editing.startTask(
                        example,
                        text -> thisRound == 0 && !ExampleTask.isToMend(text),
                        () -> ExampleTask.toWrite(example, thisRound));
            case WATCH, PREDICT, DRY_RUN -> run(program);
        }
        show(example.title() + ": "
                + switch (activity) {
                    case WATCH -> "press Play, or step with the Right arrow key, to the end of the run.";
                    case PREDICT -> "say what happens next, in the bar at the bottom.";
                    case DRY_RUN -> "fill in the table, and then press Mark It.";
                    case MEND -> "find the bug, and turn every case green.";
                    case WRITE -> "write the method, and turn every case green.";
                });
    }

    private void run(Supplier<ProgramSubject> program) {
        parts.background.load("Running it…", share -> SubjectOpener.Opened.of(program.get()), opened -> {
            parts.opener.close();
            parts.opener.show(opened, () -> parts.playback.open(opened.subject().run(), BigInteger.ZERO));
            // A new run ends any practice, and that is still on its way.
            SwingUtilities.invokeLater(() -> {
                if (activity == Activity.PREDICT) {
                    practice.predict();
                } else if (activity == Activity.DRY_RUN) {
                    practice.drill();
                }
            });
        });
    }

    private void followTheRun(Snapshot now) {
        boolean isWatching = step.isPresent() && activity == Activity.WATCH && !isOver && !parts.background.isBusy();
        if (isWatching
                && !now.hidesFuture()
                && now.step().number().equals(now.trace().steps())
                && shownProgram()
                        .filter(program -> program.run().equals(now.run()))
                        .isPresent()) {
            finishTheShownRun(Activity.WATCH, Score.DONE);
        }
    }

    private void followTheEditor() {
        EditSession session = editing.session().orElse(null);
        if (session == null || !session.solvesItsTask()) {
            return;
        }
        String text = session.draft().text();
        Activity done = ExampleTask.isToMend(text) ? Activity.MEND : Activity.WRITE;
        Optional<PathStep> solved = Stream.concat(session.draft().exercise().stream(), ExampleTask.of(text).stream())
                .map(example -> new PathStep(example, done))
                .filter(PathStep.ALL::contains)
                .findFirst();
        if (solved.isPresent() && !(isOver && solved.equals(step))) {
            finish(solved, done, Score.DONE);
        }
    }

    private void finishTheShownRun(Activity done, Score score) {
        boolean isTooShort = done.hasAScore() && score.outOf() < MIN_QUESTIONS;
        finish(
                shownExample().map(example -> new PathStep(example, done)).filter(PathStep.ALL::contains),
                done,
                isTooShort ? new Score(0, 0) : score);
    }

    private void followThePractice() {
        if (wasPractising && !practice.isOn() && step.isPresent() && !isOver) {
            show("You have left that step. Click its name to start it again.");
        }
        wasPractising = practice.isOn();
    }

    private void finish(Optional<PathStep> finished, Activity done, Score score) {
        step = finished;
        activity = done;
        isOver = true;
        finished.ifPresent(each -> progress().record(each, score, LocalDate.now(ZoneId.systemDefault())));
        String result =
                score.outOf() > 0 && done.hasAScore() ? score.right() + " of " + score.outOf() + " right. " : "";
        if (finished.isEmpty() || score.outOf() == 0) {
            show(result + "What next?");
        } else {
            show(result + (score.earnsATick() ? "You have earned the tick." : "Two thirds right earns the tick."));
        }
        boolean hasOthers = done == Activity.MEND
                ? finished.orElseThrow().example().group() != Example.Group.BUGS
                : shownProgram()
                        .map(program -> !NewNumbers.callsFor(program, 0).isEmpty())
                        .orElse(true);
        if (!hasOthers) {
            bar.get().hideAgain();
        }
    }

    private void show(String text) {
        Optional<String> title = next().map(next -> step.map(PathStep::example).equals(Optional.of(next.example()))
                ? next.activity().title
                : next.example().title());
        bar.get().show(step, progress(), text, title, isOver);
        // In a low window the code needs the room, and the task is under it anyway.
        boolean isTyping = !isOver && (activity == Activity.MEND || activity == Activity.WRITE);
        bar.get().panel.setVisible(!isTyping || Look.unscaled(parts.window.getHeight()) >= MIN_HEIGHT_ABOVE_AN_EDITOR);
    }

    private void leave() {
        step = Optional.empty();
        bar.ifMade().ifPresent(made -> made.panel.setVisible(false));
    }

    private void reset() {
        if (parts.dialogs.confirm(
                "This takes away every tick on this computer, so that another student can start. Code that you have not saved stays under File > Open Recent. Go on?")) {
            progress().reset();
            parts.puzzleForm.backToSolver.performIfEnabled();
            editing.forgetWhichDraftsAreTasks();
            leave();
        }
    }
}
