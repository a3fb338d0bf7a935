package hanoi.practice;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.playback.Playback;
import hanoi.puzzle.Run;
import hanoi.questions.Prompt;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Predict: the run stops before each step that has a question, until the answer is given or revealed. */
public final class Prediction {
    // A run may have no question for a long time, and the search must not freeze the window.
    private static final int MAX_STEPS_SEARCHED = 5000;

    private final Playback playback;
    private final Run run;
    private final Deque<Prompt> pending = new ArrayDeque<>();
    private BigInteger searched;
    private boolean answered;
    private boolean missed;
    private int asked;
    private int rightFirstTime;

    /** Starts at the current step, or at the beginning if there is no question after it. */
    public Prediction(Playback playback) {
        this.playback = playback;
        run = playback.snapshot().run();
        searched = playback.snapshot().step().number();
        if (!search()) {
            searched = ZERO;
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

    /** Shows the answer by taking the step, unless that would give the next question away. */
    public void reveal() {
        Prompt prompt = pending.element();
        answered = true;
        asked++;
        BigInteger shown = prompt.step().number().add(prompt.topic() == Prompt.Topic.RESUME ? ZERO : ONE);
        playback.limitTo(shown);
        playback.seek(shown);
    }

    public void next() {
        pending.remove();
        search();
        ask();
    }

    /** Such as {@code 7 of 9 right at the first try}. */
    public String score() {
        return rightFirstTime + " of " + asked + " right at the first try";
    }

    private void ask() {
        answered = false;
        missed = false;
        BigInteger step = prompt().map(prompt -> prompt.step().number())
                .orElse(searched.min(run.trace().steps()));
        playback.limitTo(step);
        playback.seek(step);
    }

    private boolean search() {
        for (int left = MAX_STEPS_SEARCHED;
                pending.isEmpty() && left > 0 && searched.compareTo(run.trace().steps()) <= 0;
                left--) {
            pending.addAll(Prompt.at(run, run.trace().stepAt(searched)));
            searched = searched.add(ONE);
        }
        return !pending.isEmpty();
    }
}
