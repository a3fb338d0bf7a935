package hanoi.questions.worksheet;

import static java.math.BigInteger.ZERO;

import hanoi.questions.Question;
import hanoi.questions.RandomChoice;
import hanoi.questions.predict.Prompt;
import hanoi.questions.worksheet.ExamQuestion.Topic;
import hanoi.table.StepRange;
import hanoi.table.WorkingText;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** The short questions, and those with a drawing. None prints an inner call or a result. */
record CallQuestions(ExamRun run, SheetListings listings, Random random) {
    /** The most that a student works out by hand. */
    private static final int MAX_CALLS = 25;

    private static final int MAX_BOXES = 15;
    private static final int MAX_CALLS_COUNTED = 70;
    private static final int MAX_WORKING_LINES = 15;
    private static final int MAX_OUTPUT_LINES = 10;
    private static final int LINES_OF_A_LONG_OUTPUT = 8;
    private static final int MAX_DEPTH = 8;
    private static final int MAX_OWN_CALLS = 4;
    private static final int MAX_RESULT_LENGTH = 40;
    /** About as many characters as fit across a page. */
    private static final int MAX_TREE_WIDTH = 112;

    Optional<ExamQuestion> working() {
        if (!hasPlainResult() || run.trace().detail().isEmpty()) {
            return Optional.empty();
        }
        List<String> lines = new ArrayList<>();
        WorkingText.forEachLine(
                run.trace(), new StepRange(run.root().firstStep(), run.root().lastStep()), lines::add);
        if (lines.size() > MAX_WORKING_LINES) {
            return Optional.empty();
        }
        Question question = run.ask(
                "Show the working of %s. Write a line for each call on the way down, and a line for each result on the way back up.",
                "Show, with full working, how %s is evaluated. Write one line for each call, and then one line for each value that is returned.",
                4,
                new Question.Lines(lines, lines.size() + 1));
        return Optional.of(ExamQuestion.of(question, run, Topic.CALLS, Topic.RESULT));
    }

    Optional<ExamQuestion> result() {
        if (!hasPlainResult()) {
            return Optional.empty();
        }
        Question question = run.ask(
                "What does %s return?",
                "State the value that %s returns.",
                2,
                new Question.Blanks(List.of(Prompt.blank(
                        "returns", Objects.requireNonNull(run.root().result())))));
        return Optional.of(ExamQuestion.ofRoot(question, run, Topic.RESULT));
    }

    Optional<ExamQuestion> choice() {
        if (!hasPlainResult()) {
            return Optional.empty();
        }
        return new ResultChoices(run)
                .choices(random)
                .map(choices -> ExamQuestion.ofRoot(
                                run.ask(
                                        "What does %s return? Tick one box.",
                                        "Which value does %s return? Tick one box.", 1, choices),
                                run,
                                Topic.RESULT)
                        .telling(Topic.RESULT, callsAmong(choices), run));
    }

    /** The calls whose results appear among the choices. Base cases are left out, since the listing shows their results anyway. */
    private List<Call> callsAmong(Question.Choices choices) {
        return run.calls(MAX_CALLS).stream()
                .filter(call -> call.innerCalls().signum() > 0)
                .filter(call -> choices.choices().stream()
                        .anyMatch(choice -> Question.isSame(choice.text(), String.valueOf(call.result()))))
                .toList();
    }

    private boolean hasPlainResult() {
        String result = run.root().result();
        return run.endsWithin(MAX_CALLS)
                && result != null
                && result.length() <= MAX_RESULT_LENGTH
                && !result.equals(Trace.UNKNOWN)
                && !result.matches(".*[{…].*");
    }

    Optional<ExamQuestion> output() {
        List<String> lines = printedLines(run, 4 * MAX_OUTPUT_LINES);
        boolean printsInRoot = run.root().isMain()
                ? !run.trace().program().variables().isEmpty()
                : run.earlySteps().stream().anyMatch(step -> !step.output().isEmpty())
                        || run.root().moves().signum() > 0;
        if (lines.isEmpty() || !printsInRoot || !run.trace().call(ZERO).finished()) {
            return Optional.empty();
        }
        boolean isWhole = lines.size() <= MAX_OUTPUT_LINES;
        List<String> asked = isWhole ? lines : lines.subList(0, LINES_OF_A_LONG_OUTPUT);
        String first = "the first " + asked.size() + " lines";
        String text = run.scheme()
                        .words(
                                "Write " + (isWhole ? "everything" : first) + " that the console shows",
                                "State " + (isWhole ? "" : first + " of ") + "the output")
                + " when " + run.start() + " is run.";
        return Optional.of(ExamQuestion.of(
                new Question(text, 4, new Question.Lines(asked, asked.size() + (isWhole ? 1 : 0))), run, Topic.RESULT));
    }

    /** The first lines that the run itself prints. Of the lesson, only the solver is on the sheet. */
    static List<String> printedLines(ExamRun run, int max) {
        Trace trace = run.trace();
        int count = trace.stepAt(trace.steps())
                .lines()
                .subtract(BigInteger.valueOf(run.resultLines()))
                .min(BigInteger.valueOf(max))
                .intValue();
        return IntStream.rangeClosed(1, count)
                .mapToObj(line -> trace.line(BigInteger.valueOf(line)))
                .filter(line -> run.run().lessonPuzzle().isEmpty() || line.isMove())
                .map(Printed::text)
                .toList();
    }

    Optional<ExamQuestion> nextCalls() {
        List<Call> calls = run.hasInnerCalls() && run.root().finished() ? run.callsOf(run.root()) : List.of();
        if (calls.isEmpty()
                || calls.size() > MAX_OWN_CALLS
                || run.root().arguments().isEmpty()) {
            return Optional.empty();
        }
        Question question = run.ask(
                "Which recursive calls does %s make directly? Write them in order, with their arguments.",
                "State, in order, the calls that %s makes directly. Give the arguments of each.",
                2,
                new Question.Lines(calls.stream().map(run::label).toList(), calls.size() + 1));
        return Optional.of(ExamQuestion.ofRoot(question, run, Topic.CALLS));
    }

    /**
     * Asks which call resumes after a return. The question wants the line where the caller waits, since the next line
     * may be only a closing brace.
     */
    Optional<ExamQuestion> resume() {
        List<Step> returns = run.hasInnerCalls()
                ? run.earlySteps().stream()
                        .filter(step -> step.event() == Event.RETURN && step.depth() > 1)
                        .toList()
                : List.of();
        return RandomChoice.one(returns, random).map(step -> {
            Frame caller = step.stack().get(step.depth() - 1);
            BigInteger number = step.running().call().number();
            String text = run.scheme()
                    .words(
                            "Count %s as call 1, and number the other calls as they start. When call " + number
                                    + " returns, which call goes on? Give it with its arguments, and the line at which it was waiting.",
                            "Calls are numbered in the order in which they start, and %s is call 1. State which call continues when call "
                                    + number + " returns. Give its arguments, and the line at which it was waiting.");
            Question.Blanks blanks = new Question.Blanks(List.of(
                    Prompt.blank("call", run.label(caller.call())),
                    Prompt.blank("line", String.valueOf(listings.numberOf(caller.file(), caller.line())))));
            return ExamQuestion.of(run.ask(text, 2, blanks), run, Topic.CALLS);
        });
    }

    Optional<ExamQuestion> stack() {
        List<Step> steps = run.hasInnerCalls()
                ? run.earlySteps().stream()
                        .filter(step -> step.depth() > 1 && step.depth() <= MAX_DEPTH)
                        .toList()
                : List.of();
        Event event = steps.stream().anyMatch(step -> step.event() == Event.MOVE) ? Event.MOVE : Event.ENTER;
        List<Step> alike = RandomChoice.ofCommonestLevel(
                steps.stream().filter(step -> step.event() == event).toList(), Step::depth);
        return RandomChoice.one(alike, random).map(step -> {
            String text = event == Event.MOVE
                    ? "Draw the call stack of %s at the moment of move " + step.moves() + "."
                    : run.scheme()
                                    .words(
                                            "Count %s as call 1.",
                                            "Calls are numbered in the order in which they start, and %s is call 1.")
                            + " Draw the call stack just after call " + step.calls() + " has begun.";
            List<String> frames = step.stack().stream()
                    .skip(1)
                    .map(frame -> run.label(frame.call()))
                    .toList();
            Question question = run.ask(
                    text + " Write each live call with its arguments, the outermost first.",
                    text + " Write each call on the stack with its arguments, starting with the outermost.",
                    3,
                    new Question.Lines(frames, frames.size() + 1));
            return ExamQuestion.of(question, run, Topic.CALLS);
        });
    }

    Optional<ExamQuestion> tree() {
        if (!run.endsWithin(MAX_BOXES)) {
            return Optional.empty();
        }
        Question.Node root = nodeOf(run.root());
        int longest = run.calls(MAX_CALLS).stream()
                .mapToInt(call -> boxOf(call).length())
                .max()
                .orElse(0);
        if (root.leaves() < 2 || root.levels() > MAX_DEPTH || root.leaves() * (longest + 1) > MAX_TREE_WIDTH) {
            return Optional.empty();
        }
        String text = "Complete the recursion tree of %s. A box holds a call's arguments"
                + (run.root().result() == null ? "" : " and what it returns")
                + ". The calls that it makes are under it, from left to right.";
        return Optional.of(ExamQuestion.upTo(
                        run.root().lastStep().subtract(BigInteger.ONE),
                        run.ask(text, 4, root),
                        run,
                        Topic.CALLS,
                        Topic.RESULT)
                .revealingCounts(run));
    }

    private Question.Node nodeOf(Call call) {
        return new Question.Node(
                new Question.Cell(boxOf(call), call.depth() > 1),
                run.callsOf(call).stream().map(this::nodeOf).toList());
    }

    private String boxOf(Call call) {
        int start = run.trace().program().methods().size() > 1
                ? 0
                : call.method().name().length();
        return run.label(call).substring(start)
                + (call.result() == null || call.depth() == 1 ? "" : " = " + Call.visible(call.result()));
    }

    Optional<ExamQuestion> counts() {
        if (run.run().lessonPuzzle().isEmpty() && !run.endsWithin(MAX_CALLS_COUNTED)) {
            return Optional.empty();
        }
        Call root = run.root();
        boolean hasMoves = root.moves().signum() > 0;
        List<Question.Blank> blanks = new ArrayList<>(List.of(
                Prompt.blank("calls", root.innerCalls().add(BigInteger.ONE).toString())));
        if (hasMoves) {
            blanks.add(Prompt.blank("moves", root.moves().toString()));
        }
        blanks.add(Prompt.blank(
                run.scheme().words("live at once", "most on the stack"), String.valueOf(root.greatestDepth())));
        String text = run.scheme()
                .words(
                        "For %s, count the recursive calls, with the first one and the base cases; "
                                + (hasMoves ? "the moves; " : "")
                                + "and the most of those calls that are live at once.",
                        "For %s, state the total number of calls, including the first; "
                                + (hasMoves ? "the number of moves; " : "")
                                + "and the greatest number of those calls on the stack at one time.");
        return Optional.of(
                ExamQuestion.ofRoot(run.ask(text, blanks.size(), new Question.Blanks(blanks)), run, Topic.COUNTS));
    }
}
