package hanoi.questions.predict;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.Objects.requireNonNull;

import hanoi.puzzle.Game;
import hanoi.puzzle.Move;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Run;
import hanoi.questions.Decimals;
import hanoi.questions.Question;
import hanoi.table.Wording;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Value;
import hanoi.trace.Working;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A question about what happens just after one step or line.
 *
 * @param asked the position that is shown while the question is asked
 * @param answered where the run shows the answer
 */
public record Prompt(Run run, Step step, Topic topic, Question question, Position asked, Position answered) {
    /** About the next step. Taking that step shows the answer, unless it would give the next question away. */
    private Prompt(Run run, Step step, Topic topic, Question question) {
        this(
                run,
                step,
                topic,
                question,
                Position.of(step.number()),
                Position.of(step.number().add(topic == Topic.RESUME ? ZERO : ONE)));
    }

    public enum Topic {
        RESUME,
        NEXT_CALL,
        MOVE,
        PRINT,
        RESULT,
        /** What a line tests, sets or prints. */
        LINE
    }

    /** The label of the blank for a move's disk. */
    static final String DISK = "disk";

    /** The questions for a step, in order: which call goes on after a return, and then what the next step does. */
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
            } else if (next.event() == Event.PRINT && !next.output().isBlank()) {
                Question what =
                        ask(Wording.subject(call) + " prints next. What?", List.of(blank("prints", next.output())));
                prompts.add(new Prompt(run, step, Topic.PRINT, what));
            } else if (next.event() == Event.RETURN && call.result() != null) {
                prompts.add(new Prompt(run, step, Topic.RESULT, result(call)));
            }
        }
        return prompts;
    }

    /** The questions that build up the working: a call's first call on the way down, and each result on the way up. */
    public static List<Prompt> onWorking(Run run, Step step) {
        List<Prompt> prompts = new ArrayList<>();
        for (Prompt prompt : at(run, step)) {
            if (prompt.topic == Topic.NEXT_CALL && step.event() == Event.ENTER) {
                prompts.add(prompt);
            } else if (prompt.topic == Topic.RESULT) {
                Call call = run.trace().stepAt(prompt.answered.step()).running().call();
                Working working = run.trace().detail().orElseThrow().workingOf(call, prompt.answered);
                String text = "Call " + call.number() + ": " + working.written()
                        + (working.usesCalls() ? " = " + working.expression() : "") + ". What does it return?";
                prompts.add(new Prompt(run, step, Topic.RESULT, ask(text, prompt.blanks())));
            }
        }
        return prompts;
    }

    public boolean hidesCallers() {
        return topic == Topic.RESUME;
    }

    public List<Question.Blank> blanks() {
        return ((Question.Blanks) question.answer()).blanks();
    }

    /** {@code typed} has one text for each blank. */
    public boolean accepts(List<String> typed) {
        return wrongBlanks(typed).isEmpty();
    }

    /** The indexes of the blanks that are wrong. */
    public List<Integer> wrongBlanks(List<String> typed) {
        return IntStream.range(0, blanks().size())
                .filter(i -> !Question.isSame(blanks().get(i).answer(), normalize(i, typed.get(i))))
                .filter(i -> blanks().get(i).label().equals("prints")
                        || !Decimals.isCloseEnough(blanks().get(i).answer(), typed.get(i)))
                .filter(i -> topic != Topic.NEXT_CALL || !namesSameObject(i, typed.get(i)))
                .filter(i -> topic != Topic.PRINT
                        || !FirstPrints.accepts(run.trace(), run.trace().stepAt(answered.step()), typed.get(i)))
                .boxed()
                .toList();
    }

    /** An array or an object that is passed on may be given by the caller's name for it, as the tree and the source do. */
    private boolean namesSameObject(int blank, String typed) {
        List<LiveMethod> methods = run.trace()
                .detail()
                .flatMap(detail -> detail.at(answered))
                .map(Moment::methods)
                .orElse(List.of());
        if (methods.size() < 2) {
            return false;
        }
        Value passed = methods.get(methods.size() - 1)
                .variables()
                .get(blanks().get(blank).label());
        return (passed instanceof Value.Reference
                        || blanks().get(blank).answer().equals(ValueText.GRAPHICS))
                && passed != null
                && passed.equals(methods.get(methods.size() - 2).variables().get(typed.strip()));
    }

    /** Such as {@code d, to and via}. */
    public String labelsOf(List<Integer> places) {
        List<String> labels =
                places.stream().map(place -> blanks().get(place).label()).toList();
        int last = labels.size() - 1;
        return (last == 0 ? "" : String.join(", ", labels.subList(0, last)) + " and ") + labels.get(last);
    }

    /** The misunderstanding behind a wrong answer, if we recognise it. */
    public Optional<String> misconceptionIn(List<String> typed) {
        List<String> plain = new ArrayList<>();
        typed.forEach(text -> plain.add(normalize(plain.size(), text)));
        return new Misconceptions(this, plain).find();
    }

    /** What is wrong with an answer, where we can tell. */
    public Optional<String> mistakeIn(List<String> typed) {
        return accepts(typed) ? Optional.empty() : misconceptionIn(typed).or(() -> new Reasons(this).whichValue(typed));
    }

    /** What leads to the right answer. */
    public String working() {
        return new Reasons(this).working();
    }

    public String whyWrong(List<String> typed) {
        return mistakeIn(typed).map(mistake -> mistake + " ").orElse("") + working();
    }

    public static Question result(Call call) {
        return ask(
                "What does call " + call.number() + ", " + call.written() + ", return?",
                List.of(blank("returns", requireNonNull(call.result()))));
    }

    /** "call 2" and "#2" are 2, and main is call 0. */
    private String normalize(int blank, String typed) {
        boolean isNumbered = topic == Topic.RESUME
                || (topic == Topic.MOVE && blanks().get(blank).label().equals(DISK));
        String number = typed.strip().replaceFirst("(?i)^main$", "0").replaceFirst("(?i)^(call|line|disk|#)", "");
        return isNumbered ? number.strip() : typed;
    }

    private static Question resume(Step step) {
        Frame caller = step.stack().get(step.depth() - 1);
        Call resumes = caller.call();
        Question.Blank call = new Question.Blank("call number", resumes.number().toString(), resumes.written());
        return ask(
                Wording.subject(step.running().call())
                        + " has returned. Which call resumes now, and which of its lines runs next? A closing brace counts.",
                List.of(call, blank("line", String.valueOf(caller.resumeLine()))));
    }

    private static Question nextCall(Run run, Step step, Call next) {
        String since = switch (step.event()) {
            case RETURN -> " goes on after call " + step.running().call().number() + " has returned.";
            case MOVE -> " has just made its move.";
            case PRINT -> " has just printed.";
            case ENTER, START -> " has just begun.";
        };
        List<String> names = next.method().parameters();
        List<Question.Blank> blanks = new ArrayList<>();
        next.arguments().forEach(argument -> blanks.add(blank(names.get(blanks.size()), argument)));
        String which = run.trace().program().methods().size() > 1
                ? ", to " + next.method().name()
                : "";
        String caller = Wording.subject(run.trace().call(next.caller()));
        return ask(caller + since + " What are the arguments of its next call" + which + "?", blanks);
    }

    private static Question move(Game game, Step before, Step step) {
        Move move = game.move(step.moves());
        PegNames names = game.puzzle().names();
        String returned = " goes on after call " + before.running().call().number() + " has returned, and";
        String text = Wording.subject(step.running().call()) + (before.event() == Event.RETURN ? returned : "");
        int disk = move.disk().size();
        List<Question.Blank> blanks = List.of(
                blank(DISK, String.valueOf(disk)),
                blank("from", names.of(move.from())),
                blank("to", names.of(move.to())));
        return ask(
                text + " makes a move next. Which?",
                blanks.subList(disk <= game.puzzle().disks() ? 0 : 1, 3));
    }

    public static Question.Blank blank(String label, String answer) {
        return new Question.Blank(label, answer, "");
    }

    static Question ask(String text, List<Question.Blank> blanks) {
        return new Question(text, Math.min(2, blanks.size()), new Question.Blanks(blanks));
    }
}
