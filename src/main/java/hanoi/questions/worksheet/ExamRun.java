package hanoi.questions.worksheet;

import static java.math.BigInteger.ONE;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.puzzle.Run;
import hanoi.questions.Decimals;
import hanoi.questions.Question;
import hanoi.questions.Scheme;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.Prose;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.trace.Call;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A run that a question is about. Most questions are about its outermost call of a recursive method, the root.
 *
 * @param start how the run is started, such as {@code fib(4)} or {@code the program with the input 3}
 * @param resultLines how many lines at the end of the output only show what a typed call returned
 * @param root main, if there is no recursive call
 */
record ExamRun(Run run, Scheme scheme, String start, int resultLines, Call root) {
    private static final int MAX_CALLS_BEFORE_THE_ROOT = 200;

    /** Nobody follows more steps than this to find one moment. */
    private static final int EARLY_STEPS = 40;

    static ExamRun of(Subject subject, Scheme scheme) {
        Run run = scheme.runOf(subject);
        if (!(subject instanceof ProgramSubject program)) {
            return new ExamRun(
                    run,
                    scheme,
                    run.lessonPuzzle().isPresent() ? run.trace().call(ONE).written() : "the list",
                    0,
                    run.trace().call(run.trace().calls().min(ONE)));
        }
        String typed = program.input().strip().lines().collect(Collectors.joining(", then "));
        String start =
                program.compiled().call().orElse("the program") + (typed.isEmpty() ? "" : " with the input " + typed);
        return new ExamRun(
                run,
                scheme,
                start,
                (int) program.result().stream().flatMap(String::lines).count(),
                rootOf(
                        run.trace(),
                        scheme != Scheme.TWO && program.compiled().call().isPresent()));
    }

    /** A typed call comes after whatever builds its arguments, which may be another recursion, such as a tree's insert. */
    private static Call rootOf(Trace trace, boolean isTyped) {
        List<Call> outermost = new ArrayList<>(List.of(trace.call(trace.calls().min(ONE))));
        while (isTyped && outermost.size() < MAX_CALLS_BEFORE_THE_ROOT) {
            Call last = outermost.get(outermost.size() - 1);
            BigInteger next = last.number().add(last.innerCalls()).add(ONE);
            if (next.compareTo(trace.calls()) > 0) {
                break;
            }
            outermost.add(trace.call(next));
        }
        return outermost.stream()
                .filter(call ->
                        call.method().equals(outermost.get(outermost.size() - 1).method()))
                .findFirst()
                .orElseThrow();
    }

    /** Whether a question may speak of calls by their numbers, counting the root as 1. */
    boolean startsWithItsRoot() {
        return root.number().compareTo(ONE) <= 0;
    }

    Trace trace() {
        return run.trace();
    }

    boolean hasLongDecimals() {
        return calls(EARLY_STEPS).stream().anyMatch(call -> Decimals.anyLongIn(call.written() + call.result()));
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
        if (root.isMain() || start.startsWith(root.method().name() + "(")) {
            return new Question(text.replace("%s", start), marks, answer);
        }
        String name = inJava(root);
        return new Question(
                "When " + start + scheme.words(" is run, the first recursive call is ", " is run, it calls ") + name
                        + ". " + text.replace("%s", scheme.words("that call", "this call")),
                marks,
                answer);
    }

    /** A question whose wording has changed since scheme 2. */
    Question ask(String oldText, String text, int marks, Question.Answer answer) {
        return ask(scheme.words(oldText, text), marks, answer);
    }

    String inJava(Call call) {
        return trace().detail()
                .map(detail ->
                        detail.workingOf(call, Position.of(call.firstStep())).written())
                .orElse(call.written());
    }

    /** The root's method. Empty if there is no root, or the parser cannot read its file. */
    Optional<MethodDeclaration> declaration() {
        if (root().isMain()) {
            return Optional.empty();
        }
        int line = trace().stepAt(root().firstStep()).running().line();
        return new JavaSource(root().method().file())
                .methods().stream()
                        .filter(method ->
                                method.getNameAsString().equals(root().method().name())
                                        && method.getEnd().orElseThrow().line >= line)
                        .findFirst();
    }

    /** What its method is for, in the teacher's words, or empty. */
    String task() {
        SourceFile source = root().method().file();
        if (run.lessonPuzzle().isPresent()) {
            return "Move d disks from one peg to another.";
        }
        Optional<Example> bug = SelfCheck.bugToFind(List.of(source)).filter(any -> scheme != Scheme.TWO);
        if (bug.isPresent()) {
            return bug.get().statement();
        }
        if (scheme == Scheme.TWO) {
            return CaseComment.anyIn(source.text(), CaseComment.Kind.CALL) ? CallLines.taskOf(source) : "";
        }
        // The task is of the first method that has cases, and says nothing about its helper.
        boolean isItsOwn = declaration()
                .flatMap(method ->
                        CallLines.in(source).stream().findFirst().flatMap(call -> CaseCall.ofWhole(call, method)))
                .isPresent();
        return isItsOwn ? Prose.of(CallLines.taskOf(source)) : "";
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
                .mapToObj(number -> trace().call(root.number().add(BigInteger.valueOf(number - 1L))))
                .toList();
    }

    List<Call> callsOf(Call caller) {
        return trace().partsOf(caller).stream()
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .toList();
    }
}
