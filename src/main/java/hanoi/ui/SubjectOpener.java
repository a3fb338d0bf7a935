package hanoi.ui;

import static java.math.BigInteger.ZERO;

import hanoi.marking.RunOptions;
import hanoi.marking.Subject;
import hanoi.marking.Submission;
import hanoi.playback.Playback;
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

/** Holds what has been opened in the window. A program is recorded again when it is saved, or is given more to run with. */
final class SubjectOpener {
    private record Opened(Subject.HandedIn subject, List<Path> files) {}

    private final Playback playback;
    private final BackgroundTasks background;
    private final Notice notice;
    private final List<Consumer<Optional<Subject.HandedIn>>> listeners = new ArrayList<>();
    private Optional<Subject.HandedIn> shown;
    private @Nullable FileWatch watch;

    SubjectOpener(Subject first, Playback playback, BackgroundTasks background, Notice notice) {
        this.playback = playback;
        this.background = background;
        this.notice = notice;
        shown = first instanceof Subject.HandedIn handedIn ? Optional.of(handedIn) : Optional.empty();
        shown.ifPresent(subject ->
                background.load("Opening…", progress -> subject.submission().files(), this::watch));
        playback.addListener(snapshot -> {
            if (snapshot.run().solved().isPresent() && shown.isPresent()) {
                close();
                setShown(Optional.empty());
            }
        });
    }

    Optional<Subject.HandedIn> shown() {
        return shown;
    }

    /** Tells the listener now, and whenever something else is opened. Nothing stands for the solver. */
    void addListener(Consumer<Optional<Subject.HandedIn>> listener) {
        listeners.add(listener);
        listener.accept(shown);
    }

    /** A list plays at once. A program stands at its start, or where it goes wrong. */
    void open(Submission submission, RunOptions task) {
        load(submission, task, subject -> {
            boolean isProgram = subject.report().program().isPresent();
            playback.open(subject.run(), isProgram ? subject.stepOfFault() : ZERO);
            if (!isProgram) {
                playback.play();
            }
        });
    }

    void openAtFault(Submission submission, RunOptions task) {
        load(submission, task, subject -> playback.open(subject.run(), subject.stepOfFault()));
    }

    /** Opens the same submission again, with a change to how it is run. */
    void reopen(UnaryOperator<RunOptions> change) {
        shown.ifPresent(subject -> openAtFault(subject.submission(), change.apply(subject.task())));
    }

    void close() {
        background.cancelLoading();
        watch(List.of());
    }

    private void load(Submission submission, RunOptions task, Consumer<Subject.HandedIn> show) {
        playback.pause();
        background.load(
                "Opening " + submission.name() + "…",
                progress -> new Opened(submission.open(task), submission.files()),
                opened -> {
                    notice.clear();
                    show.accept(opened.subject());
                    watch(opened.files());
                    setShown(Optional.of(opened.subject()));
                });
    }

    private void setShown(Optional<Subject.HandedIn> subject) {
        shown = subject;
        listeners.forEach(listener -> listener.accept(subject));
    }

    private void watch(List<Path> files) {
        if (watch != null) {
            watch.close();
            watch = null;
        }
        try {
            watch = files.isEmpty() ? null : new FileWatch(files, () -> reopen(task -> task));
        } catch (IOException e) {
            notice.show("The file cannot be watched for changes. Use File > Run Again after you save it.");
        }
    }
}
