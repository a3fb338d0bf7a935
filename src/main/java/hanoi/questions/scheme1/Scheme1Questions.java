package hanoi.questions.scheme1;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;

import hanoi.hints.Diagnosis;
import hanoi.puzzle.Board;
import hanoi.puzzle.Game;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.RandomChoice;
import hanoi.questions.predict.Prompt;
import hanoi.table.DryRun;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Method;
import hanoi.trace.Printed;
import hanoi.trace.Program;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Variable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the questions of scheme 1 from one run. They may never change. The random step that it picks changes neither difficulty nor marks. */
public final class Scheme1Questions {
    /** The most steps that a question covers. Nobody traces more by hand. */
    private static final int STEPS_ASKED_ABOUT = 320;
    /** The first steps of a broken run are enough to show what goes wrong. */
    private static final int STEPS_OF_A_BROKEN_RUN = 7;

    private static final int MAX_LINES = 16;
    private static final int LINES_OF_A_LONG_OUTPUT = 8;
    private static final int MAX_STACK_DEPTH = 10;
    private static final int MAX_DISKS_DRAWN = 8;

    private final Run run;
    private final Trace trace;
    private final Optional<Diagnosis> diagnosis;
    private final List<Step> steps = new ArrayList<>();
    private final List<Call> calls;
    private final List<Prompt> prompts;
    private final List<Call> treeRoots;

    public Scheme1Questions(Run run, Optional<Diagnosis> diagnosis) {
        this.run = run;
        this.diagnosis = diagnosis;
        trace = run.trace();
        int limit = trace.call(ZERO).finished() ? STEPS_ASKED_ABOUT : STEPS_OF_A_BROKEN_RUN;
        trace.forEachStep(ZERO, trace.steps().min(BigInteger.valueOf(limit)), steps::add);
        calls = steps.stream()
                .filter(step -> step.event() == Event.ENTER)
                .map(step -> step.running().call())
                .toList();
        prompts = steps.stream().flatMap(step -> Prompt.at(run, step).stream()).toList();
        treeRoots = new Scheme1Tree(trace).roots(calls);
    }

    /** Empty if the kind does not fit the run. {@code longTables} is for a sheet that has few other questions. */
    public Optional<Question> ask(QuestionKind kind, boolean longTables, Random random) {
        return switch (kind) {
            case DRY_RUN -> dryRun(longTables ? 80 : 17, random);

            case BY_CALL -> dryRunByCall(longTables ? 63 : 8, random);
            case OUTPUT -> output(random);
            case NEXT_CALL -> fromPrompt(Prompt.Topic.NEXT_CALL, random);
            case RESUME -> fromPrompt(Prompt.Topic.RESUME, random);
            case STACK -> stack(random);
            case PEGS -> run.game().flatMap(game -> pegs(game, random));
            case TREE -> RandomChoice.one(treeRoots, random).map(root -> new Scheme1Tree(trace).ask(root, random));
            case RETURNS -> result(random);
            case COUNTS -> counts();
            case VARIABLES -> Scheme1Tables.ofVariables(variables());
            case WRONG_LINE -> diagnosis.map(Scheme1Questions::wrongLine);
            default -> Optional.empty();
        };
    }

    /** The variables that the printed listing shows. */
    List<Variable> variables() {
        Program program = trace.program();
        return program.variables().stream()
                .filter(variable -> run.lessonPuzzle().isEmpty()
                        ? !variable.name().equals("args")
                        : program.changingFields().contains(variable)
                                || variable.method()
                                        .equals(program.methods().get(0).name()))
                .toList();
    }

    /** A dry-run question on the steps inside the recursion. Moves that main prints afterwards are left out. */
    private Optional<Question> dryRun(int maxRows, Random random) {
        int inRecursion = (int) steps.stream()
                .skip(1)
                .takeWhile(step -> step.depth() > 0)
                .limit(STEPS_ASKED_ABOUT / 4)
                .count();
        if (inRecursion < 2) {
            return Optional.empty();
        }
        return Optional.of(Scheme1Tables.ofDryRun(
                new Scheme1Tables.Askable(DryRun.byStep(trace), "step", inRecursion), trace, maxRows, random));
    }

    private Optional<Question> dryRunByCall(int maxRows, Random random) {
        // In a longer run, nobody can work out by hand what the first calls return.
        if (calls.size() < 2 || !trace.call(ZERO).finished() || trace.calls().bitLength() > 10) {
            return Optional.empty();
        }
        // Keep the original wording wherever it is still true, so that printed version codes give the same sheet.
        boolean argumentsChange = calls.stream()
                .anyMatch(call ->
                        !trace.parametersAt(call, trace.stepAt(call.lastStep())).equals(call.arguments()));
        String row = argumentsChange
                ? "call: its arguments as it was called, and the rest as it returns"
                : "call, as it is when it returns";
        return Optional.of(Scheme1Tables.ofDryRun(
                new Scheme1Tables.Askable(DryRun.byCall(trace), row, calls.size()), trace, maxRows, random));
    }

    private static Question wrongLine(Diagnosis found) {
        String line =
                "Line " + found.line().number() + " of " + found.line().file().name();
        return new Question(
                "This program has a mistake. Which line is to blame, and how should it be mended?",
                3,
                new Question.Lines(List.of(line + ". " + found.what() + " " + found.advice()), 3));
    }

    boolean hasPrints() {
        return steps.stream().anyMatch(step -> step.event() == Event.PRINT);
    }

    private Optional<Question> fromPrompt(Prompt.Topic about, Random random) {
        List<Prompt> all =
                prompts.stream().filter(prompt -> prompt.topic() == about).toList();
        // A first call follows at once from its caller's arguments. A later one needs the frame to be remembered.
        ToIntFunction<Prompt> level =
                prompt -> 2 * prompt.blanks().size() + (prompt.step().event() == Event.ENTER ? 0 : 1);
        List<Prompt> alike = RandomChoice.ofCommonestLevel(all, level);
        return RandomChoice.one(alike, random).map(Prompt::question);
    }

    private Optional<Question> output(Random random) {
        int printed = trace.stepAt(trace.steps())
                .lines()
                .min(BigInteger.valueOf(STEPS_ASKED_ABOUT / 5))
                .intValue();
        List<String> lines = IntStream.rangeClosed(1, printed)
                .mapToObj(line -> trace.line(BigInteger.valueOf(line)))
                .filter(line -> run.lessonPuzzle().isEmpty() || line.isMove())
                .map(Printed::text)
                .toList();
        if (calls.isEmpty() && trace.program().variables().isEmpty()) {
            return Optional.empty();
        }
        int size = lines.size() <= MAX_LINES ? lines.size() : LINES_OF_A_LONG_OUTPUT;
        int first = random.nextInt(lines.size() - size + 1);
        String what =
                size == lines.size() ? "everything" : "lines " + (first + 1) + " to " + (first + size) + " of all";
        if (size == 0) {
            return Optional.empty();
        }
        String who = run.lessonPuzzle().isPresent() ? trace.call(ONE).written() : "the program";
        String text = "Write " + what + " that " + who + " prints, as the console shows it.";
        int room = size == lines.size() ? size + 1 : size;
        return Optional.of(
                new Question(text, (size + 1) / 2, new Question.Lines(lines.subList(first, first + size), room)));
    }

    private Optional<Question> stack(Random random) {
        Event event = steps.stream().anyMatch(step -> step.event() == Event.MOVE && step.depth() > 0)
                ? Event.MOVE
                : Event.ENTER;
        List<Step> fitting = steps.stream()
                .filter(step -> step.event() == event && step.depth() > 0 && step.depth() <= MAX_STACK_DEPTH)
                .toList();
        List<Step> alike = RandomChoice.ofCommonestLevel(fitting, Step::depth);
        return RandomChoice.one(alike, random).map(Scheme1Questions::stackAt);
    }

    private static Question stackAt(Step step) {
        String when = step.event() == Event.MOVE
                ? "at the moment of move " + step.moves()
                : "just after call " + step.calls() + " has begun";
        String text = "Draw the call stack " + when + ". Write each live call with its arguments, the outermost first.";
        Stream<String> frames = step.stack().stream().skip(1).map(Frame::call).map(Call::written);
        return new Question(text, step.depth(), new Question.Lines(frames.toList(), step.depth() + 2));
    }

    private Optional<Question> pegs(Game game, Random random) {
        Puzzle puzzle = game.puzzle();
        int legal = steps.get(steps.size() - 1).moves().intValue();
        if (game.refusal().isPresent()) {
            legal = Math.min(legal, game.refusal().get().move().intValue() - 1);
        }
        if (puzzle.disks() > MAX_DISKS_DRAWN || legal == 0) {
            return Optional.empty();
        }
        // Near either end there is little to work out.
        int move = legal / 4 + 1 + random.nextInt(legal - legal / 4 * 2);
        String text = "The " + Numbers.plural(puzzle.disks(), "disk")
                + (puzzle.disks() == 1 ? " starts on " : " start on ")
                + puzzle.names().of(puzzle.from())
                + ", and disk 1 is the smallest. Draw the disks, with their numbers, just after move " + move + ".";
        Board board = game.boardAfter(BigInteger.valueOf(move));
        return Optional.of(new Question(text, Math.min(3, puzzle.disks()), new Question.Position(puzzle, board)));
    }

    /** Never asks about the first call, because the worked rows and the tree's root show its result. */
    private Optional<Question> result(Random random) {
        List<Call> small = calls.stream()
                .filter(call -> call.result() != null
                        && (call.depth() > 1 || calls.size() == 1)
                        && call.innerCalls().bitLength() <= 4)
                .toList();
        int max = small.stream()
                .mapToInt(call -> call.innerCalls().intValue())
                .max()
                .orElse(0);
        Stream<Call> largest =
                small.stream().filter(call -> 3 * call.innerCalls().intValue() >= 2 * max);
        return RandomChoice.one(largest.toList(), random).map(Prompt::result);
    }

    private Optional<Question> counts() {
        List<Question.Blank> blanks = new ArrayList<>(
                List.of(new Question.Blank("calls", trace.calls().toString(), "")));
        run.game()
                .ifPresent(game ->
                        blanks.add(new Question.Blank("moves", trace.moves().toString(), "")));
        blanks.add(new Question.Blank("greatest depth", String.valueOf(trace.greatestDepth()), ""));
        if (calls.isEmpty() || !trace.call(ZERO).finished()) {
            return Optional.empty();
        }
        Stream<String> methods = trace.program().methods().stream().map(Method::name);
        String text = "Count, for the whole run: the calls of "
                + methods.distinct().collect(joining(" and ")) + ", the first and the base cases included; "
                + (run.game().isPresent() ? "the moves; " : "") + "and the most of those calls that are live at once.";
        return Optional.of(new Question(text, blanks.size(), new Question.Blanks(blanks)));
    }
}
