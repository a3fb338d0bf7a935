package hanoi.practice;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.playback.Playback;
import hanoi.progress.Score;
import hanoi.puzzle.Run;
import hanoi.questions.predict.LinePrompts;
import hanoi.questions.predict.Prompt;
import hanoi.table.DryRun;
import hanoi.trace.Call;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Position;
import hanoi.trace.Step;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Predict: the run stops before each step or line that has a question, until the answer is given or revealed. */
public final class Prediction {
    // A run may have no question for a long time, and the search must not freeze the window.
    private static final int MAX_SEARCHED = 5000;

    private final Playback playback;
    private final Run run;
    private final DryRun.Kind kind;
    private final Optional<Call> level;
    private final Deque<Prompt> pending = new ArrayDeque<>();
    /** The next step, or the next row of lines, to look at. */
    private BigInteger searched;

    private boolean isOfTheWholeRun;
    private boolean answered;
    private boolean missed;
    private int asked;
    private int rightFirstTime;

    /** Asks about steps. */
    public Prediction(Playback playback) {
        this(playback, DryRun.Kind.STEP);
    }

    /** Asks about steps, lines or the working. It starts here, or at the beginning if there is no question after here. */
    public Prediction(Playback playback, DryRun.Kind kind) {
        this(playback, kind, Optional.empty());
    }

    /** Asks only what this call does itself. The calls that it makes are trusted, and their results are shown. */
    public static Prediction atOneLevel(Playback playback, Call call) {
        return new Prediction(playback, DryRun.Kind.STEP, Optional.of(call));
    }

    private Prediction(Playback playback, DryRun.Kind kind, Optional<Call> level) {
        this.level = level;
        this.playback = playback;
        this.kind = kind;
        run = playback.snapshot().run();
        Position here = playback.snapshot().position();
        searched = kind == DryRun.Kind.LINE ? detail().rowsUpTo(here).add(ONE) : here.step();
        searched = level.map(Call::firstStep).orElse(searched);
        isOfTheWholeRun = level.isEmpty() && here.step().compareTo(ONE) <= 0;
        if (!search() && level.isEmpty()) {
            isOfTheWholeRun = true;
            searched = kind == DryRun.Kind.LINE ? ONE : ZERO;
            search();
        }
        ask();
    }

    /** The current question. Empty when all have been asked. */
    public Optional<Prompt> prompt() {
        return Optional.ofNullable(pending.peek());
    }

    /** Whether the current question has been answered or revealed. */
    public boolean isAnswered() {
        return answered;
    }

    /** A wrong answer leaves the question open. */
    public boolean answer(List<String> typed) {
        if (!pending.element().accepts(typed)) {
            missed = true;
            return false;
        }
        rightFirstTime += missed ? 0 : 1;
        reveal();
        return true;
    }

    public void reveal() {
        answered = true;
        asked++;
        show(pending.element().answered());
    }

    public void next() {
        pending.remove();
        search();
        ask();
    }

    /** It is 0 of 0 if only a part of the run was asked about. */
    public Score result() {
        return isOfTheWholeRun ? new Score(rightFirstTime, asked) : new Score(0, 0);
    }

    /** Such as {@code 7 of 9 right at the first try}. */
    public String score() {
        return rightFirstTime + " of " + asked + " right at the first try";
    }

    private void ask() {
        answered = false;
        missed = false;
        BigInteger reached = level.map(Call::lastStep).orElse(searched.min(last()));
        show(prompt().map(Prompt::asked)
                .orElse(kind == DryRun.Kind.LINE ? detail().row(reached).position() : Position.of(reached)));
    }

    private void show(Position position) {
        playback.limitTo(
                position, !answered && prompt().filter(Prompt::hidesCallers).isPresent());
        playback.seek(position);
    }

    private boolean search() {
        for (int left = MAX_SEARCHED; pending.isEmpty() && left > 0 && searched.compareTo(last()) <= 0; left--) {
            switch (kind) {
                case LINE -> LinePrompts.before(run, searched).ifPresent(pending::add);
                case WORKING -> pending.addAll(Prompt.onWorking(run, run.trace().stepAt(searched)));
                case STEP, CALL -> pending.addAll(Prompt.at(run, run.trace().stepAt(searched)));
            }
            searched = searched.add(ONE);
            if (level.isPresent()) {
                pending.removeIf(prompt -> prompt.topic() == Prompt.Topic.RESUME);
                Step next = run.trace().stepAt(searched.min(run.trace().steps()));
                searched = next.event() == Event.ENTER
                        ? searched.max(next.running().call().lastStep())
                        : searched;
            }
        }
        return !pending.isEmpty();
    }

    private BigInteger last() {
        if (level.isPresent()) {
            return level.get().lastStep().subtract(ONE);
        }
        return kind == DryRun.Kind.LINE ? detail().rows() : run.trace().steps();
    }

    private Detail detail() {
        return run.trace().detail().orElseThrow();
    }
}
