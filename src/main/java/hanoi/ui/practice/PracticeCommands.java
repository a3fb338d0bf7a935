package hanoi.ui.practice;

import static java.math.BigInteger.ONE;

import hanoi.playback.Playback;
import hanoi.practice.ManualGame;
import hanoi.trace.Trace;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The Practice menu. The commands of one mode are buttons in that mode's bar. */
final class PracticeCommands {
    final Command stop;
    final Command reveal;
    final Command finishDrill;
    final Command drillAgain;
    final List<Command> ofManualGame;
    private final Practice practice;
    private final Playback playback;

    PracticeCommands(Practice practice, Playback playback) {
        this.practice = practice;
        this.playback = playback;
        stop = new Command("stopPractice", "Stop Practising", practice::stop, "shift P").enabledIf(practice::isOn);
        reveal = new Command("reveal", "Reveal the Answer", () -> predicting().ifPresent(PredictMode::reveal), "F2")
                .enabledIf(() -> predicting().filter(PredictMode::hasQuestion).isPresent());
        finishDrill = inDrill("finishDrill", "Finish and Mark", "menu ENTER", DrillMode::finish);
        drillAgain = inDrill("drillAgain", "Try Again", "menu N", any -> practice.again());

        Predicate<ManualGame> unsolved = game -> !game.isSolved();
        ofManualGame = List.of(
                byHand("undo", "Undo", "menu Z", play -> play.change(ManualGame::undo), ManualGame::canUndo),
                byHand("redo", "Redo", "menu Y", play -> play.change(ManualGame::redo), ManualGame::canRedo),
                byHand("bestMove", "Hint", "shift T", PlayMode::hint, unsolved),
                byHand("finishIt", "Finish It for Me", "shift F", PlayMode::finishIt, unsolved),
                byHand("startAgain", "Start Again", "R", any -> practice.play(), any -> true),
                byHand("scramble", "Scrambled Start", "shift R", any -> practice.playScrambled(), any -> true));
    }

    void addTo(Commands commands) {
        commands.add(
                Menu.PRACTICE,
                starter("predict", "Predict Each Step", "P", PredictMode.class, practice::predict)
                        .enabledIf(this::hasQuestions),
                starter("drillMode", "Fill In the Dry Run", "D", DrillMode.class, practice::drill)
                        .enabledIf(this::hasQuestions),
                starter("byHand", "Play It Yourself", "Y", PlayMode.class, practice::play)
                        .enabledIf(() -> playback.snapshot().run().game().isPresent()),
                stop);
        commands.addKeys(Menu.PRACTICE, reveal, finishDrill, drillAgain);
        commands.addKeys(Menu.PRACTICE, ofManualGame.toArray(Command[]::new));
    }

    private Optional<PredictMode> predicting() {
        return practice.as(PredictMode.class);
    }

    private boolean hasQuestions() {
        Trace trace = playback.snapshot().trace();
        boolean hasOnlyLines =
                trace.steps().signum() == 0 && playback.snapshot().byLines();
        return hasOnlyLines || (trace.calls().signum() > 0 && trace.steps().compareTo(ONE) > 0);
    }

    /** A command that starts a mode, or stops it if it is on. */
    private Command starter(String id, String name, String key, Class<? extends Mode> kind, Runnable start) {
        BooleanSupplier isOn = () -> practice.as(kind).isPresent();
        Runnable stop = practice::stop;
        return new Command(id, name, () -> (isOn.getAsBoolean() ? stop : start).run(), key).asCheckBox(isOn);
    }

    private Command byHand(String id, String name, String key, Consumer<PlayMode> work, Predicate<ManualGame> applies) {
        return new Command(id, name, () -> practice.as(PlayMode.class).ifPresent(work), key)
                .enabledIf(() -> practice.as(PlayMode.class)
                        .map(PlayMode::game)
                        .filter(applies)
                        .isPresent());
    }

    private Command inDrill(String id, String name, String key, Consumer<DrillMode> work) {
        return new Command(id, name, () -> practice.as(DrillMode.class).ifPresent(work), key)
                .enabledIf(() -> practice.as(DrillMode.class).isPresent());
    }
}
