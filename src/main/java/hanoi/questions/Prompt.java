package hanoi.questions;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import hanoi.puzzle.Game;
import hanoi.puzzle.Move;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Run;
import hanoi.table.Wording;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A question about what happens just after one step. */
public record Prompt(Run run, Step step, Topic topic, Question question) {
    public enum Topic {
        RESUME,
        NEXT_CALL,
        MOVE,
        PRINT,
        RESULT
    }

    /** What can be asked at a step, in order: after a return, who goes on; and then what the next step does. */
    public static List<Prompt> at(Run run, Step step) {
        List<Prompt> prompts = new ArrayList<>();
        if (step.event() == Event.RETURN && step.depth() > 1) {
            prompts.add(new Prompt(run, step, Topic.RESUME, resume(step)));
        }
        if (step.number().compareTo(run.trace().steps()) < 0) {
            Step next = run.trace().stepAt(step.number().add(ONE));
            Call call = next.running().call();
            if (next.event() == Event.ENTER
                    && call.depth() > 1
                    && !call.arguments().isEmpty()) {
                prompts.add(new Prompt(run, step, Topic.NEXT_CALL, nextCall(run, step, call)));
            } else if (next.event() == Event.MOVE && !call.isMain()) {
                prompts.add(new Prompt(run, step, Topic.MOVE, move(run.game().orElseThrow(), step, next)));
            } else if (next.event() == Event.PRINT && next.output().chars().anyMatch(Character::isLetterOrDigit)) {
                prompts.add(new Prompt(
                        run,
                        step,
                        Topic.PRINT,
                        ask(Wording.subject(call) + " prints next. What?", List.of(blank("prints", next.output())))));
            } else if (next.event() == Event.RETURN && call.result() != null) {
                prompts.add(new Prompt(run, step, Topic.RESULT, result(call)));
            }
        }
        return prompts;
    }

    public List<Question.Blank> blanks() {
        return ((Question.Blanks) question.answer()).blanks();
    }

    /** One text for each blank. */
    public boolean accepts(List<String> typed) {
        return wrongBlanks(typed).isEmpty();
    }

    /** The places of the blanks that are wrong. */
    public List<Integer> wrongBlanks(List<String> typed) {
        return IntStream.range(0, blanks().size())
                .filter(i -> !Question.isSame(blanks().get(i).answer(), normalize(i, typed.get(i))))
                .boxed()
                .toList();
    }

    /** Such as {@code d, to and via}. */
    public String labelsOf(List<Integer> places) {
        List<String> labels =
                places.stream().map(place -> blanks().get(place).label()).toList();
        int last = labels.size() - 1;
        return (last == 0 ? "" : String.join(", ", labels.subList(0, last)) + " and ") + labels.get(last);
    }

    /** What a wrong answer has mixed up, where that can be known. */
    public Optional<String> misconceptionIn(List<String> typed) {
        return new Misconceptions(
                        this,
                        IntStream.range(0, typed.size())
                                .mapToObj(i -> normalize(i, typed.get(i)))
                                .toList())
                .find();
    }

    static Question result(Call call) {
        return ask(
                "What does call " + call.number() + ", " + call.written() + ", return?",
                List.of(blank("returns", requireNonNull(call.result()))));
    }

    /** "call 2" and "#2" are 2, and main is call 0. */
    private String normalize(int blank, String typed) {
        boolean isNumbered = topic == Topic.RESUME
                || (topic == Topic.MOVE && blanks().get(blank).label().equals("disk"));
        return isNumbered
                ? typed.strip()
                        .replaceFirst("(?i)^main$", "0")
                        .replaceFirst("(?i)^(call|line|disk|#)", "")
                        .strip()
                : typed;
    }

    private static Question resume(Step step) {
        Frame caller = step.stack().get(step.depth() - 1);
        return ask(
                Wording.subject(step.running().call())
                        + " has returned. Which call resumes now, and which of its lines runs next? A closing brace counts.",
                List.of(
                        new Question.Blank(
                                "call number",
                                caller.call().number().toString(),
                                caller.call().written()),
                        blank("line", String.valueOf(caller.resumeLine()))));
    }

    private static Question nextCall(Run run, Step step, Call next) {
        String since = switch (step.event()) {
            case RETURN -> " goes on after call " + step.running().call().number() + " has returned.";
            case MOVE -> " has just made its move.";
            case PRINT -> " has just printed.";
            case ENTER, START -> " has just begun.";
        };
        List<String> names = next.method().parameters();
        return ask(
                Wording.subject(run.trace().call(next.caller())) + since + " What are the arguments of its next call"
                        + (run.trace().program().methods().size() > 1
                                ? ", to " + next.method().name()
                                : "") + "?",
                IntStream.range(0, names.size())
                        .mapToObj(i -> blank(names.get(i), next.arguments().get(i)))
                        .toList());
    }

    private static Question move(Game game, Step before, Step step) {
        Move move = game.move(step.moves());
        PegNames names = game.puzzle().names();
        return ask(
                Wording.subject(step.running().call())
                        + (before.event() == Event.RETURN
                                ? " goes on after call "
                                        + before.running().call().number() + " has returned, and"
                                : "")
                        + " makes a move next. Which?",
                Stream.of(
                                blank("disk", String.valueOf(move.disk().size())),
                                blank("from", names.of(move.from())),
                                blank("to", names.of(move.to())))
                        .skip(move.disk().size() <= game.puzzle().disks() ? 0 : 1)
                        .toList());
    }

    private static Question.Blank blank(String label, String answer) {
        return new Question.Blank(label, answer, "");
    }

    private static Question ask(String text, List<Question.Blank> blanks) {
        return new Question(text, Math.min(2, blanks.size()), new Question.Blanks(blanks));
    }
}
