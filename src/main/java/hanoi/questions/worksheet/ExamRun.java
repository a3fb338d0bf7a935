package hanoi.questions.worksheet;

import static java.math.BigInteger.ONE;

import hanoi.puzzle.Run;
import hanoi.questions.Question;
import hanoi.questions.Scheme;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.trace.Call;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A run that a question is about. Most questions are about its first recursive call, the root.
 *
 * @param start how the run is started, such as {@code fib(4)} or {@code the program with the input 3}
 * @param resultLines how many lines at the end of the output only show what a typed call returned
 */
record ExamRun(Run run, Scheme scheme, String start, int resultLines) {
    /** Nobody follows more steps than this to find one moment. */
    private static final int EARLY_STEPS = 40;

    static ExamRun of(Subject subject, Scheme scheme) {
        Run run = scheme.runOf(subject);
        if (!(subject instanceof ProgramSubject program)) {
            return new ExamRun(
                    run,
                    scheme,
                    run.lessonPuzzle().isPresent() ? run.trace().call(ONE).written() : "the list",
                    0);
        }
        String typed = program.input().strip().lines().collect(Collectors.joining(", then "));
        String start =
                program.compiled().call().orElse("the program") + (typed.isEmpty() ? "" : " with the input " + typed);
        return new ExamRun(run, scheme, start, (int)
                program.result().stream().flatMap(String::lines).count());
    }

    Trace trace() {
        return run.trace();
    }

    /** Main, if there is no recursive call. */
    Call root() {
        return trace().call(trace().calls().min(ONE));
    }

    boolean hasInnerCalls() {
        return !root().isMain() && root().innerCalls().signum() > 0;
    }

    /** Whether the root returns, after so many calls at most, itself included. */
    boolean endsWithin(int calls) {
        return hasInnerCalls() && root().finished() && root().innerCalls().compareTo(BigInteger.valueOf(calls)) < 0;
    }

    /** A question. Where the text has {@code %s}, it names the root. */
    Question ask(String text, int marks, Question.Answer answer) {
        Call root = root();
        if (root.isMain() || start.startsWith(root.method().name() + "(")) {
            return new Question(text.replace("%s", start), marks, answer);
        }
        String name = trace().detail()
                .map(detail ->
                        detail.workingOf(root, Position.of(root.firstStep())).written())
                .orElse(root.written());
        return new Question(
                "When " + start + " is run, the first recursive call is " + name + ". "
                        + text.replace("%s", "that call"),
                marks,
                answer);
    }

    /** An array that the calls share is written as its name. */
    String label(Call call) {
        return call.method().name() + "(" + String.join(", ", trace().argumentLabels(call)) + ")";
    }

    /** The root's first steps. */
    List<Step> steps(int max) {
        List<Step> steps = new ArrayList<>();
        BigInteger first = root().firstStep();
        trace().forEachStep(first, root().lastStep().min(first.add(BigInteger.valueOf(max - 1L))), steps::add);
        return steps;
    }

    List<Step> earlySteps() {
        return steps(EARLY_STEPS);
    }

    /** The root and the calls inside it, as they start. */
    List<Call> calls(int max) {
        int count = root().isMain()
                ? 0
                : root().innerCalls().add(ONE).min(BigInteger.valueOf(max)).intValue();
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> trace().call(BigInteger.valueOf(number)))
                .toList();
    }

    List<Call> callsOf(Call caller) {
        return trace().partsOf(caller).stream()
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .toList();
    }
}
