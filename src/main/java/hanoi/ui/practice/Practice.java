package hanoi.ui.practice;

import hanoi.playback.Playback;
import hanoi.practice.Drill;
import hanoi.practice.ManualGame;
import hanoi.practice.Prediction;
import hanoi.progress.Activity;
import hanoi.progress.Score;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.questions.OtherPegs;
import hanoi.table.DryRun;
import hanoi.trace.Call;
import hanoi.trace.Method;
import hanoi.trace.Trace;
import hanoi.ui.command.Menu;
import hanoi.ui.layout.Pane;
import hanoi.ui.pane.Animation;
import hanoi.ui.pane.LevelView;
import hanoi.ui.shell.WindowParts;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.VerticalPanel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Starts and stops the practice modes. A mode replaces the sentence with its own bar, and may replace a pane. */
public final class Practice implements Animation {

    private final WindowParts parts;
    private final Playback playback;
    private final PracticeCommands commands;
    private final VerticalPanel bar = new VerticalPanel();
    private final Random random = new Random();
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<Mode> mode = Optional.empty();
    private Runnable restart = () -> {};
    private Run run;
    private @Nullable Drill drill;
    private BiConsumer<Activity, Score> onScore = (activity, score) -> {};

    /** Adds the commands of the Practice menu. */
    public Practice(WindowParts parts) {
        this.parts = parts;
        playback = parts.playback;
        commands = new PracticeCommands(this, playback);
        commands.addTo(parts.commands);
        run = playback.snapshot().run();
        playback.addListener(snapshot -> {
            if (!snapshot.run().equals(run)) {
                boolean continues = mode.isPresent()
                        && run.lessonPuzzle().isPresent()
                        && snapshot.run().lessonPuzzle().isPresent();
                run = snapshot.run();
                drill = null;
                // A change of disks or pegs restarts the mode, after all listeners have seen the new run.
                SwingUtilities.invokeLater(continues ? restart : this::stop);
            }
        });
    }

    public JComponent bar() {
        return bar;
    }

    public boolean isOn() {
        return mode.isPresent();
    }

    /** Whether the puzzle is being solved by hand, which hides the run's panes and controls. */
    public boolean isManualGame() {
        return as(PlayMode.class).isPresent();
    }

    /** Calls the listener when a mode starts, stops or begins to animate. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Calls the listener when Predict ends or a dry run is marked. A score out of 0 counts for nothing. */
    public void onScore(BiConsumer<Activity, Score> listener) {
        onScore = listener;
    }

    /** Gives the focus to the mode's answer field, if a mode is on. */
    public void focus() {
        mode.ifPresent(Mode::focus);
    }

    public void stop() {
        if (mode.isPresent()) {
            set(Optional.empty());
        }
    }

    @Override
    public boolean isMoving() {
        return as(PlayMode.class).filter(PlayMode::isMoving).isPresent();
    }

    @Override
    public void advance(double seconds) {
        as(PlayMode.class).ifPresent(play -> play.advance(seconds));
    }

    @Override
    public void finish() {
        as(PlayMode.class).ifPresent(PlayMode::finish);
    }

    public void predict() {
        start(() -> {
            parts.workspace.reveal(Pane.SOURCE);
            Optional<Call> level = parts.workspace.viewsInFront().stream()
                    .filter(LevelView.class::isInstance)
                    .findFirst()
                    .flatMap(view -> ((LevelView) view).call());
            Prediction prediction = level.map(call -> Prediction.atOneLevel(playback, call))
                    .orElseGet(() -> new Prediction(playback, kindToPredict()));
            return new PredictMode(
                    playback,
                    prediction,
                    commands.reveal,
                    commands.stop,
                    score -> onScore.accept(Activity.PREDICT, score));
        });
    }

    public void drill() {
        start(() -> new DrillMode(
                playback,
                drillToShow(),
                commands.finishDrill,
                commands.drillAgain,
                commands.stop,
                score -> onScore.accept(Activity.DRY_RUN, score)));
    }

    /** Escape is easy to press by mistake, so what was typed comes back. */
    private Drill drillToShow() {
        Trace trace = playback.snapshot().trace();
        if (drill == null || !drill.canGoOnAs(trace, kindToDrill())) {
            drill = new Drill(trace, kindToDrill());
        }
        return drill;
    }

    /** Lines while the user steps by lines, and the working while that is on show. */
    private DryRun.Kind kindToPredict() {
        if (kindToDrill() == DryRun.Kind.WORKING) {
            return DryRun.Kind.WORKING;
        }
        return playback.snapshot().byLines() ? DryRun.Kind.LINE : DryRun.Kind.STEP;
    }

    /** A recursion that returns nothing has no working to fill in. */
    private DryRun.Kind kindToDrill() {
        DryRun.Kind shown = parts.dryRun.kind();
        boolean returnsValues = run.trace().program().methods().stream().anyMatch(Method::returnsValue);
        return shown == DryRun.Kind.WORKING && !returnsValues ? DryRun.Kind.CALL : shown;
    }

    /** The same practice again. The lesson gets other pegs. */
    public void again() {
        drill = null;
        if (run.lessonPuzzle().isPresent()) {
            parts.puzzleForm.show(OtherPegs.of(run.lessonPuzzle().get(), 1 + random.nextInt(5)));
        } else {
            restart.run();
        }
    }

    void play() {
        start(() -> playMode(ManualGame::of));
    }

    void playScrambled() {
        start(() -> playMode(puzzle -> ManualGame.scrambled(puzzle, random)));
    }

    private Mode playMode(Function<Puzzle, ManualGame> newGame) {
        playback.pause();
        ManualGame game = newGame.apply(run.game().orElseThrow().puzzle());
        return new PlayMode(
                game,
                parts.pegs::isAnimated,
                this::fireChange,
                Stream.concat(commands.ofManualGame.stream(), Stream.of(commands.stop))
                        .toList());
    }

    private void start(Supplier<Mode> maker) {
        stop();
        restart = () -> {
            if (isOn()) {
                start(maker);
            }
        };
        parts.notice.attempt(() -> set(Optional.of(maker.get())));
    }

    private void set(Optional<Mode> next) {

        // Otherwise Swing would move the focus from the removed bar to the next control, perhaps a text field.
        Keys.returnFocus(bar);

        mode.ifPresent(old -> bar.removeRow(old.bar()));
        next.ifPresent(started -> bar.addRow(started.bar()));
        mode = next;
        if (next.isEmpty()) {
            playback.removeLimit();
        }
        parts.workspace.replacePane(next.flatMap(Mode::replacement));
        Set<Menu> suspended = Set.of();
        if (isManualGame()) {
            suspended = Set.of(Menu.RUN, Menu.LAYOUT, Menu.PANES, Menu.TREE);
        } else if (as(DrillMode.class).isPresent()) {
            suspended = Set.of(Menu.LAYOUT, Menu.PANES, Menu.TREE);
        }
        parts.commands.suspend(suspended);
        fireChange();
        // Do this at once, or the first letters of a quick answer would run commands.
        bar.getParent().validate();
        focus();
    }

    private void fireChange() {
        parts.commands.refresh();
        listeners.forEach(Runnable::run);
    }

    /** The mode that is on, if it is of this kind. */
    <M extends Mode> Optional<M> as(Class<M> kind) {
        return mode.filter(kind::isInstance).map(kind::cast);
    }
}
