package hanoi.ui.open;

import static java.math.BigInteger.ZERO;

import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.grading.hanoi.HanoiExercise;
import hanoi.hints.EndlessRecursion;
import hanoi.playback.Playback;
import hanoi.puzzle.Run;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.trace.Trace;
import hanoi.ui.widget.BackgroundTasks;
import hanoi.ui.widget.Notice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Opens subjects in the window. A program runs again when its file is saved or its options change. */
public final class SubjectOpener {
    /** A subject, what the exercise says about it, the files to watch, and its report if it comes from a marked class. */
    public record Opened(Subject.Submitted subject, Report report, List<Path> files, Optional<Report> marked) {
        /** Does all the slow work, so that the event thread has none left. */
        public static Opened of(Subject.Submitted subject) {
            Trace trace = subject.run().trace();
            trace.program();
            trace.repeatsAmong(trace.calls());
            trace.rememberedAmong(trace.calls());
            trace.detail().ifPresent(detail -> {
                detail.variableNames();
                detail.hasData();
            });
            Report report = new HanoiExercise().assess(subject);
            return new Opened(
                    subject,
                    report,
                    subject.submission().paths(subject.options().encoding()),
                    Optional.empty());
        }
    }

    /** Something that runs the subject itself, as the editor does. It lasts until another subject is opened. */
    public interface Owner {
        void runAgain(UnaryOperator<RunOptions> change);

        void filesChanged();
    }

    private final Playback playback;
    private final BackgroundTasks background;
    private final Notice notice;
    private final List<Consumer<Optional<Opened>>> listeners = new ArrayList<>();
    private Optional<Opened> shown = Optional.empty();
    private Run run;
    private @Nullable FileWatch watch;
    private List<Path> watched = List.of();
    private @Nullable Owner owner;
    private Runnable onOwnerDropped = () -> {};

    public SubjectOpener(Subject first, Playback playback, BackgroundTasks background, Notice notice) {
        this.playback = playback;
        this.background = background;
        this.notice = notice;
        if (first instanceof Subject.Submitted submitted) {
            shown = Optional.of(Opened.of(submitted));
            watch(shown.get().files());
        }
        run = playback.snapshot().run();
        playback.addListener(snapshot -> {
            boolean isAnotherRun = !snapshot.run().equals(run);
            run = snapshot.run();
            if (snapshot.run().lessonPuzzle().isPresent() && isAnotherRun && (shown.isPresent() || owner != null)) {
                close();
                setShown(Optional.empty());
            }
        });
    }

    public Optional<Opened> shown() {
        return shown;
    }

    /** Calls the listener now, and whenever something else is opened. Empty means the lesson's solver. */
    public void addListener(Consumer<Optional<Opened>> listener) {
        listeners.add(listener);
        listener.accept(shown);
    }

    /** A list starts to play. A program is shown at its start, or where it goes wrong. */
    public void open(Submission submission, RunOptions options) {
        load(submission, options, subject -> {
            boolean isProgram = subject instanceof ProgramSubject;
            playback.open(subject.run(), isProgram ? EndlessRecursion.stepOfFault(subject) : ZERO);
            if (!isProgram) {
                playback.play();
            }
        });
    }

    private void openAtFault(Submission submission, RunOptions options) {
        load(submission, options, subject -> playback.open(subject.run(), EndlessRecursion.stepOfFault(subject)));
    }

    /** Opens the same submission again, with a change to how it is run. */
    public void reopen(UnaryOperator<RunOptions> change) {
        if (owner != null) {
            owner.runAgain(change);
            return;
        }
        shown.map(Opened::subject)
                .ifPresent(subject -> openAtFault(subject.submission(), change.apply(subject.options())));
    }

    public void close() {
        background.cancelLoading();
        watch(List.of());
        dropOwner();
    }

    public void setOwner(Owner owner) {
        this.owner = owner;
    }

    public void onOwnerDropped(Runnable listener) {
        onOwnerDropped = listener;
    }

    /** {@code play} gives its run to the playback. */
    public void show(Opened opened, Runnable play) {
        play.run();
        watch(opened.files());
        setShown(Optional.of(opened));
    }

    private void dropOwner() {
        if (owner != null) {
            owner = null;
            onOwnerDropped.run();
        }
    }

    private void filesChanged() {
        if (owner == null) {
            reopen(options -> options);
        } else {
            owner.filesChanged();
        }
    }

    /** A run stays on show without its files, but an editor has to know. */
    private void filesLost() {
        if (owner != null) {
            owner.filesChanged();
        }
    }

    private void load(Submission submission, RunOptions options, Consumer<Subject.Submitted> play) {
        load(submission, options, Optional.empty(), play);
    }

    private void load(
            Submission submission, RunOptions options, Optional<Report> marked, Consumer<Subject.Submitted> play) {
        playback.pause();
        background.load(
                "Opening " + submission.name() + "…",
                progress -> Opened.of(Subject.open(submission, options)),
                opened -> {
                    notice.clear();
                    dropOwner();
                    show(
                            new Opened(opened.subject(), opened.report(), opened.files(), marked),
                            () -> play.accept(opened.subject()));
                });
    }

    private void setShown(Optional<Opened> subject) {
        shown = subject;
        listeners.forEach(listener -> listener.accept(subject));
    }

    public void watch(List<Path> files) {
        if (files.equals(watched)) {
            return;
        }
        watched = files;
        if (watch != null) {
            watch.close();
            watch = null;
        }
        try {
            watch = files.isEmpty() ? null : new FileWatch(files, this::filesChanged, this::filesLost);
        } catch (IOException e) {
            notice.show("The file cannot be watched for changes. Use Run > Run Again after you save it.");
        }
    }

    public void openMarked(MarkedWork work) {
        load(
                work.submissionToShow(),
                work.optionsToShow(),
                Optional.of(work.report()),
                subject -> playback.open(subject.run(), work.stepToShow(subject)));
    }
}
