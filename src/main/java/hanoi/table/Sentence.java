package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says in one sentence what a step does. */
public final class Sentence {
    /** A peg's name, from one offset in a text up to another. */
    public record PegMention(int start, int end, Peg peg) {}

    private static final int MAX_ARRAY_LENGTH = 30;
    private static final int MAX_ANSWER_LENGTH = 60;

    private final Run run;
    private final Trace trace;
    private final Step step;
    private final Call call;

    private final boolean lookAhead;
    /** The last route that was put into words, such as {@code " from A to B"}, and the pegs in it. */
    private String route = "";

    private final List<PegMention> pegsInRoute = new ArrayList<>();

    private Sentence(Run run, Step step, boolean lookAhead) {
        this.lookAhead = lookAhead;
        this.run = run;
        this.step = step;
        trace = run.trace();
        call = step.running().call();
    }

    /** At a step or at a line. Without {@code lookAhead}, the sentence does not give the next step away. */
    public static String of(Run run, Now now, boolean lookAhead) {
        return now.position().isLine() ? LineSentence.of(now.moment().orElseThrow()) : of(run, now.step(), lookAhead);
    }

    public static String of(Run run, Step step) {
        return of(run, step, true);
    }

    /** Without {@code lookAhead}, the sentence does not give the next step away. */
    public static String of(Run run, Step step, boolean lookAhead) {
        return textOf(new Sentence(run, step, lookAhead));
    }

    /** Where the sentence of a call or a move names pegs. */
    public static List<PegMention> pegsIn(Run run, Now now, boolean lookAhead) {
        if (now.position().isLine()
                || (now.step().event() != Event.ENTER && now.step().event() != Event.MOVE)) {
            return List.of();
        }
        Sentence sentence = new Sentence(run, now.step(), lookAhead);
        int at = textOf(sentence).lastIndexOf(sentence.route);
        return sentence.pegsInRoute.stream()
                .map(peg -> new PegMention(at + peg.start(), at + peg.end(), peg.peg()))
                .toList();
    }

    private static String textOf(Sentence sentence) {
        Step step = sentence.step;
        return switch (step.event()) {
            case START -> sentence.start();
            case ENTER -> sentence.enter();
            case MOVE -> sentence.move();
            case PRINT ->
                sentence.subject(sentence.call.number())
                        + (step.output().isEmpty() ? " ends the line." : " prints \"" + step.output() + "\".");
            case RETURN -> sentence.leave();
        };
    }

    private String start() {
        if (trace.calls().signum() == 0) {
            if (trace.steps().signum() == 0 && !trace.call(ZERO).finished()) {
                return "There is no step to show.";
            }
            if (run.game().isEmpty()) {
                return trace.steps().signum() == 0
                        ? "There is no recursive call or move to step through."
                        : "Nothing has happened yet.";
            }
            Puzzle puzzle = run.game().get().puzzle();
            return "The tower of " + Numbers.plural(puzzle.disks(), "disk") + " starts on "
                    + puzzle.names().of(puzzle.from()) + ".";
        }
        Call first = trace.call(ONE);
        if (!first.firstStep().equals(ONE)) {
            return subject(ZERO) + " is about to make its first move.";
        }
        return callerOf(first) + " is about to call " + written(first) + job(" ", first) + ".";
    }

    private String enter() {
        String made = callerOf(call) + " makes call " + call.number() + ", " + written(call);
        String job = job(", ", call);
        CallKind kind = lookAhead ? trace.kindOf(call) : CallKind.UNKNOWN;
        if (kind == CallKind.DEAD_END) {
            return made + job + ", which will find no call to make.";
        }
        Optional<BigInteger> earlier = lookAhead ? trace.repeatOf(call) : Optional.empty();
        if (kind == CallKind.REMEMBERED) {
            return made + job + ". Call " + earlier.orElseThrow()
                    + " has already worked that out, so it needs no calls.";
        }
        if (kind != CallKind.BASE_CASE) {
            return made + job + (earlier.isPresent() ? ", which repeats call " + earlier.get() + "." : ".");
        }
        int figures = run.drawing()
                .map(drawing -> drawing.shapes().figuresIn(drawing.partOf(call)))
                .orElse(0);
        if (figures > 0 && !run.drawing().orElseThrow().isCut()) {
            return made + job + ": the base case, which draws " + Numbers.plural(figures, "shape") + ".";
        }
        boolean doesNothing =
                trace.partsOf(call).isEmpty() && call.result() == null && !mayDraw(step.number(), call.lastStep());
        return made + job + (doesNothing ? ": the base case, with nothing to do." : ": the base case.");
    }

    /** Past the limit of shapes, it is not known. */
    private boolean mayDraw(BigInteger from, BigInteger to) {
        return run.drawing()
                .filter(drawing ->
                        drawing.isCut() || drawing.drawnAt(Position.of(to)) > drawing.drawnAt(Position.of(from)))
                .isPresent();
    }

    private String move() {
        Game.Refusal illegal = run.game().flatMap(Game::refusal).orElse(null);
        if (illegal != null && illegal.move().equals(step.moves())) {
            return "Move " + step.moves() + ", " + moved(step) + ", is refused. "
                    + illegal.rule().text();
        }
        if (illegal != null && illegal.move().compareTo(step.moves()) < 0) {
            return subject(call.number()) + (step.output().isEmpty() ? " makes move " : " prints move ") + step.moves()
                    + ", " + moved(step) + ", but the pegs stopped at move " + illegal.move() + ".";
        }
        if (trace.calls().signum() == 0) {
            return "Move " + step.moves() + ", on line " + step.running().line() + ", takes " + moved(step) + ".";
        }
        return subject(call.number()) + " makes move " + step.moves() + ": " + moved(step) + ".";
    }

    private String leave() {
        String value = call.result() == null ? "" : Call.visible(call.result()) + " ";
        String finished = subject(call.number()) + " is finished and returns " + value;
        if (!lookAhead) {
            return finished.strip() + ".";
        }
        if (call.depth() == 1 && trace.nameOfCaller(call).equals("start")) {
            return finished.strip() + "." + answer();
        }
        return finished + "to " + (call.depth() == 1 ? trace.nameOfCaller(call) : "call " + call.caller())
                + whatFollows() + "." + answer();
    }

    /** The run's answer may be worked out after its last call, and then no step shows it. */
    private String answer() {
        List<String> closing = step.number().equals(trace.steps()) ? Wording.closingOutput(trace) : List.of();
        if (closing.isEmpty()) {
            return "";
        }
        String last = closing.get(closing.size() - 1);
        boolean isKnown = last.equals(trace.withBareText().call(call.number()).result()) || last.equals("…");
        return isKnown ? "" : " The run ends by printing \"" + ValueText.shortened(last, MAX_ANSWER_LENGTH) + "\".";
    }

    private String whatFollows() {
        if (step.number().equals(trace.steps())) {
            return trace.moves().signum() == 0
                            || call.depth() > 1
                            || trace.whyItEnds().isPresent()
                    ? ""
                    : ", after " + Numbers.plural(trace.moves(), "move") + " in "
                            + Numbers.plural(trace.calls(), "call");
        }
        Step next = trace.stepAt(step.number().add(ONE));
        return ", which "
                + switch (next.event()) {
                    case RETURN ->
                        next.running().call().result() == null ? restOfCaller(next) : "can now work out its own result";
                    case MOVE -> (call.depth() == 1 ? "goes on to move " : "can now move ") + moved(next);
                    case ENTER -> "goes on to its next call";
                    case PRINT, START -> "goes on to print";
                };
    }

    /** For a caller that makes no more calls. It may still have lines to run, as a merge sort has. */
    private String restOfCaller(Step itsReturn) {
        Detail detail = trace.detail()
                .filter(found -> found.at(Position.of(itsReturn.number())).isPresent())
                .orElse(null);
        if (detail == null) {
            return "goes on to its end";
        }
        BigInteger last = detail.rowsUpTo(Position.of(itsReturn.number()));
        int lines = last.subtract(detail.rowsUpTo(Position.of(step.number()))).intValue();
        boolean isIdle = lines == 0
                || (lines == 1
                        && detail.row(last).changes().isEmpty()
                        && detail.row(last).notes().stream().allMatch(note -> note.kind() == Note.Kind.RETURN));
        return isIdle && !mayDraw(step.number(), itsReturn.number())
                ? "has nothing left to do"
                : "goes on with its last lines";
    }

    /** A string has its quotation marks, and a long array that the calls share has its name. */
    private String written(Call of) {
        List<String> labels = trace.argumentLabels(of);
        List<String> own = labels.subList(labels.size() - of.arguments().size(), labels.size());
        return IntStream.range(0, own.size())
                .mapToObj(i ->
                        own.get(i).startsWith("\"") || of.arguments().get(i).length() > MAX_ARRAY_LENGTH
                                ? own.get(i)
                                : Call.visible(of.arguments().get(i)))
                .collect(Collectors.joining(", ", of.method().name() + "(", ")"));
    }

    private String moved(Step moveStep) {
        if (run.game().isEmpty()) {
            return moveStep.output();
        }
        Game game = run.game().get();
        Move move = game.move(moveStep.moves());
        return game.diskOf(move) + route(game, move.from(), move.to());
    }

    /** Such as "to move 2 disks from A to B by way of C" after {@code lead}. Empty if the call has no job. */
    private String job(String lead, Call of) {
        Job job = run.game().flatMap(each -> each.jobOf(of)).orElse(null);
        if (job == null || job.disks() <= 0) {
            return "";
        }
        Game game = run.game().orElseThrow();
        route(game, job.from().peg(), job.to().peg());
        return lead + "to move " + Numbers.plural(job.disks(), "disk")
                + extendRoute(game, " by way of ", job.via().peg());
    }

    private String route(Game game, Peg from, Peg to) {
        route = "";
        pegsInRoute.clear();
        extendRoute(game, " from ", from);
        return extendRoute(game, " to ", to);
    }

    private String extendRoute(Game game, String words, Peg peg) {
        int start = route.length() + words.length();
        route += words + game.puzzle().names().of(peg);
        pegsInRoute.add(new PegMention(start, route.length(), peg));
        return route;
    }

    private String subject(BigInteger number) {
        return number.signum() == 0 ? Wording.ofStart(trace.call(ZERO).method().name()) : "Call " + number;
    }

    private String callerOf(Call made) {
        return made.depth() == 1 ? Wording.ofStart(trace.nameOfCaller(made)) : subject(made.caller());
    }
}
