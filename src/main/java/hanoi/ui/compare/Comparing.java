package hanoi.ui.compare;

import hanoi.explain.Comparison;
import hanoi.playback.Playback;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.text.UserError;
import hanoi.ui.open.SubjectOpener;
import hanoi.ui.widget.BackgroundTasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.JComponent;

/** The run that is beside the shown one, if any. It follows the shown run's call, and goes when another program is opened. */
public final class Comparing {
    private final SubjectOpener opener;
    private final Playback playback;
    private final BackgroundTasks background;
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<Comparison> now = Optional.empty();
    private Optional<String> ownTitle = Optional.empty();
    private Runnable onceOpened = () -> {};

    /** What the user can choose to compare with. */
    private Supplier<List<JComponent>> choices = List::of;

    public Comparing(SubjectOpener opener, Playback playback, BackgroundTasks background) {
        this.opener = opener;
        this.playback = playback;
        this.background = background;
        opener.addListener(opened -> follow());
    }

    public Optional<Comparison> now() {
        return now;
    }

    /** Calls the listener now, and after each change. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
        listener.run();
    }

    public void offer(Supplier<List<JComponent>> others) {
        choices = others;
    }

    List<JComponent> choices() {
        return choices.get();
    }

    private Subject first() {
        return opener.shown()
                .<Subject>map(SubjectOpener.Opened::subject)
                .orElseGet(() -> new Subject.Lesson(
                        playback.snapshot().run().lessonPuzzle().orElseThrow()));
    }

    /** Opens one program, and then another beside it. */
    public void openBoth(Submission one, RunOptions options, Submission other, Optional<String> title) {
        onceOpened = () -> compareWith(other, title);
        opener.open(one, options);
    }

    /** It gets the shown run's call, if that fits it. With no {@code title} it has its own. */
    public void compareWith(Submission other, Optional<String> title) {
        Subject first = first();
        load(title, () -> Comparison.openLike(first, other, RunOptions.DEFAULT));
    }

    /** Starts the second program with another call. If there is none, it is the shown program. */
    public void compareWithCall(String call) {
        if (now.map(Comparison::second).orElseGet(this::first) instanceof Subject.Submitted other) {
            load(
                    ownTitle,
                    () -> Subject.open(other.submission(), other.options().withCall(call)));
        }
    }

    private void load(Optional<String> title, Supplier<Subject> open) {
        background.start("Running it…", progress -> open.get(), second -> {
            if (second instanceof ProgramSubject program && program.recorded().isEmpty()) {
                throw new UserError(
                        program.title() + ": " + program.outcome().explanation().text());
            }
            ownTitle = title;
            set(Optional.of(second));
        });
    }

    public void stop() {
        ownTitle = Optional.empty();
        set(Optional.empty());
    }

    private void set(Optional<Subject> second) {
        now = second.map(other -> ownTitle.map(title -> new Comparison(first(), other, title))
                .orElseGet(() -> Comparison.of(first(), other)));
        // A listener may show a pane that listens too.
        List.copyOf(listeners).forEach(Runnable::run);
    }

    private void follow() {
        Runnable next = onceOpened;
        onceOpened = () -> {};
        Comparison old = now.orElse(null);
        if (old != null && !nameOf(old.first()).equals(nameOf(first()))) {
            stop();
        } else if (old != null) {
            set(Optional.of(old.second()));
            callToFollow(callOf(old.first()), callOf(first()), callOf(old.second()))
                    .ifPresent(this::compareWithCall);
        }
        next.run();
    }

    private static String nameOf(Subject subject) {
        return subject instanceof Subject.Submitted submitted
                ? submitted.submission().name()
                : "";
    }

    static String callOf(Subject subject) {
        return subject instanceof ProgramSubject program
                ? program.compiled().call().orElse("")
                : "";
    }

    /** The second run takes the first one's new arguments only if the two had the same ones before. */
    static Optional<String> callToFollow(String before, String now, String second) {
        String arguments = argumentsOf(now);
        boolean follows = !arguments.isEmpty()
                && !arguments.equals(argumentsOf(before))
                && argumentsOf(before).equals(argumentsOf(second));
        return follows ? Optional.of(second.replaceFirst("(?s)\\(.*", "") + arguments) : Optional.empty();
    }

    private static String argumentsOf(String call) {
        return call.replaceFirst("^[^(]*", "");
    }
}
