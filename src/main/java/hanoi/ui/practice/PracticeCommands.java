package hanoi.ui.practice;

import static java.math.BigInteger.ONE;

import hanoi.playback.Playback;
import hanoi.practice.ManualGame;
import hanoi.trace.Trace;
import hanoi.ui.command.Command;
import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The Practice menu. The commands of one mode are buttons in that mode's bar. */
public record PracticeCommands(Practice practice, Playback playback) {
    public void addTo(Commands commands) {
        commands.add(
                Menu.PRACTICE,
                starter("predict", "Predict Each Step", "P", PredictMode.class, practice::predict)
                        .enabledIf(this::hasQuestions),
                starter("drillMode", "Fill In the Dry Run", "D", DrillMode.class, practice::drill)
                        .enabledIf(this::hasQuestions),
                starter("byHand", "Play It Yourself", "Y", PlayMode.class, practice::play)
                        .enabledIf(() -> playback.snapshot().run().game().isPresent()),
                new Command("stopPractice", "Stop Practising", practice::stop, "shift P").enabledIf(practice::isOn));
        Predicate<PredictMode> asks = PredictMode::hasQuestion;
        commands.addKeys(
                Menu.PRACTICE, in(PredictMode.class, "reveal", "Reveal the Answer", "F2", PredictMode::reveal, asks));
        commands.addKeys(
                Menu.PRACTICE,
                in(DrillMode.class, "finishDrill", "Finish and Mark", "menu ENTER", DrillMode::finish, any -> true),
                in(DrillMode.class, "drillAgain", "Try Again", "menu N", any -> practice.drillAgain(), any -> true));
        Predicate<ManualGame> unsolved = game -> !game.isSolved();
        commands.addKeys(
                Menu.PRACTICE,
                byHand("undo", "Undo", "menu Z", play -> play.change(ManualGame::undo), ManualGame::canUndo),
                byHand("redo", "Redo", "menu Y", play -> play.change(ManualGame::redo), ManualGame::canRedo),
                byHand("bestMove", "Hint", "shift T", PlayMode::hint, unsolved),
                byHand("finishIt", "Finish It for Me", "shift F", PlayMode::finishIt, unsolved),
                byHand("startAgain", "Start Again", "R", any -> practice.play(), any -> true),
                byHand("scramble", "Scrambled Start", "shift R", any -> practice.playScrambled(), any -> true));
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
        return in(PlayMode.class, id, name, key, work, play -> applies.test(play.game()));
    }

    private <M extends Mode> Command in(
            Class<M> kind, String id, String name, String key, Consumer<M> work, Predicate<M> applies) {
        return new Command(id, name, () -> practice.as(kind).ifPresent(work), key)
                .enabledIf(() -> practice.as(kind).filter(applies).isPresent());
    }
}
