package hanoi.hints;

import static java.util.stream.Collectors.joining;

import hanoi.moves.recorded.SolverMethod;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.MethodStructure;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.SourceLine;
import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.Statement;
import hanoi.source.syntax.Statements;
import hanoi.source.syntax.Term;
import hanoi.trace.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Explains why a recursion of any kind did not stop. {@code chain} is the waiting calls of one method. */
public record BaseCaseHints(SolverMethod solver, List<Integer> chain) {
    private static final int CALLS_SHOWN = 5;
    private static final String NEVER_REACHED = "The base case is never reached.";

    /** Empty unless the stack overflowed, caught or not, or an index ran past its end in the recursion. */
    public static Optional<Diagnosis> diagnose(Recording recording) {
        Deque<Integer> live = new ArrayDeque<>();
        boolean overflowed = recording.callThatOverflowed() > 0;
        boolean ranOffTheEnd = recording.ending().exception().endsWith("IndexOutOfBoundsException");
        int deepestCall = overflowed || !ranOffTheEnd ? recording.callThatOverflowed() : recording.unfinishedCall();
        for (int call = deepestCall; call > 0; call = recording.callerOf(call)) {
            live.push(call);
        }
        if (live.size() < (overflowed ? 2 * CALLS_SHOWN : 2)) {
            return Optional.empty();
        }
        RecursiveMethod deepest = recording.methodOf(live.getLast());
        Predicate<Integer> isOfDeepest = call -> recording.methodOf(call).equals(deepest);
        // If several methods call each other, the base case could belong in any of them.
        if (!live.stream().skip(live.size() / 2).allMatch(isOfDeepest)) {
            return Optional.empty();
        }
        List<Integer> chain = live.stream().filter(isOfDeepest).toList();
        SolverMethod solver = SolverMethod.of(recording, chain.subList(0, Math.min(chain.size(), 100)));
        BaseCaseHints hints = new BaseCaseHints(solver, chain);
        return overflowed ? hints.fromStructure() : hints.steppedOver(hints.baseTests());
    }

    private Optional<Diagnosis> fromStructure() {
        MethodStructure structure = solver.method.structure();
        String name = solver.method.method().name();
        SourceLine test = solver.lineAt(structure.testLine());
        if (!structure.testsFirst()) {
            return found(
                    solver.lineAt(structure.firstCallLine()),
                    structure.testLine() == 0
                            ? "The base case is missing, so nothing stops the recursion."
                            : "The base case comes too late to stop the recursion.",
                    name
                            + " calls itself there before it has tested anything. Begin it with a test for the smallest case, which returns without a call.");
        }
        if (structure.canStop()) {
            return fromArguments(test);
        }
        if (new JavaSource(test.file()).hasEmptyIf(test.number())) {
            return found(
                    test,
                    "The base case falls through: its if has an empty body.",
                    "A semicolon straight after the test ends the if. Remove it.");
        }
        return found(
                solver.lineAt(structure.guardedLine()),
                "The base case falls through: the method does not stop there, and calls itself again.",
                "After the base case, " + name + " goes on to the call on line " + structure.firstCallLine()
                        + ". End the base case with return, or put the rest in an else.");
    }

    /** Compares the two deepest calls. */
    private Optional<Diagnosis> fromArguments(SourceLine test) {
        int caller = chain.get(chain.size() - 2);
        int callee = chain.get(chain.size() - 1);
        SourceLine call = solver.recording.lineOfCall(callee);
        boolean isSame = solver.recording.arguments(caller).equals(solver.recording.arguments(callee));
        String calls = written(caller) + " calls " + written(callee);
        String again = calls + (isSame ? " again, so it never ends." : ".");
        Optional<Term> postfix = postfixArgument(call);
        if (postfix.isPresent()) {
            String name = postfix.get().parts.get(0).toString();
            return found(
                    call,
                    NEVER_REACHED,
                    again + " " + postfix.get() + " passes the old value: write " + name + " "
                            + postfix.get().name.charAt(0) + " 1.");
        }
        BaseTests tests = baseTests();
        if (isSame) {
            return fromRepeat(tests, call, calls);
        }
        return fromCount(test, caller, callee).or(() -> steppedOver(tests)).or(() -> notShrinking(tests, call));
    }

    /** If the argument shrank to its smallest value, the call is right, and the base case's test is to blame. */
    private Optional<Diagnosis> fromRepeat(BaseTests tests, SourceLine call, String calls) {
        BaseTests.Test test = tests.likeliest().orElse(null);
        if (test != null && tests.shrankToNothing()) {
            return found(
                    test.line(),
                    "The base case does not stop the smallest case.",
                    calls
                            + " again, so it never ends. The problem cannot get any smaller, so this test should stop it, but "
                            + test.term() + " does not.");
        }
        String orTest = test == null || solver.movesATower()
                ? ""
                : " Pass a smaller problem, or let the test on line "
                        + test.line().number() + " stop this one.";
        return found(call, NEVER_REACHED, calls + " again, with the same arguments, so it never ends." + orTest);
    }

    private Optional<Diagnosis> steppedOver(BaseTests tests) {
        for (BaseTests.Comparison compared : tests.comparisons()) {
            if (compared.stepsOver()) {
                String operator = compared.last() > compared.bound() ? ">=" : "<=";
                return found(
                        compared.test().line(),
                        "The recursion steps over its base case.",
                        compared.name() + " goes past " + compared.bound() + " and is never equal to it, so "
                                + compared.test().term() + " does not stop it. Stop as soon as " + compared.name() + " "
                                + operator + " " + compared.bound() + ".");
            }
        }
        return Optional.empty();
    }

    private Optional<Diagnosis> notShrinking(BaseTests tests, SourceLine call) {
        String what = "The problem never gets smaller.";
        Optional<String> unchanged = tests.testedButUnchanged();
        if (unchanged.isPresent()) {
            return found(
                    call, what, "The base case tests " + unchanged.get() + ", but this call passes it on unchanged.");
        }
        List<BaseTests.Comparison> comparisons = tests.comparisons();
        if (comparisons.isEmpty() || !comparisons.stream().allMatch(BaseTests.Comparison::movesAway)) {
            return Optional.empty();
        }
        BaseTests.Comparison compared = comparisons.get(0);
        if (compared.startsPastItsEnd()) {
            return found(
                    compared.test().line(),
                    NEVER_REACHED,
                    compared.name() + " starts at " + compared.first() + ", which is already past " + compared.bound()
                            + ", so " + compared.test().term() + " does not stop it.");
        }
        return found(
                call,
                what,
                "This call takes " + compared.name() + " further from " + compared.bound() + " each time, so the test "
                        + compared.test().term() + " on line "
                        + compared.test().line().number() + " never stops it.");
    }

    /** An argument such as {@code n--}, in a call that is given that parameter's old value. */
    private Optional<Term> postfixArgument(SourceLine call) {
        List<String> before = solver.recording.arguments(chain.get(chain.size() - 2));
        List<String> after = solver.recording.arguments(chain.get(chain.size() - 1));
        Method method = solver.method.method();
        for (Statement statement : new Statements(new JavaSource(call.file())).onLine(call.number())) {
            for (Term term : statement
                    .term()
                    .all()
                    .filter(each -> each.kind == Term.Kind.CALL && each.name.equals(method.name()))
                    .toList()) {
                List<Term> arguments = term.parts.subList(term.hasObject ? 1 : 0, term.parts.size());
                for (int i = 0; i < Math.min(arguments.size(), after.size()); i++) {
                    if (arguments.get(i).kind == Term.Kind.POSTFIX
                            && before.get(i).equals(after.get(i))) {
                        return Optional.of(arguments.get(i));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private BaseTests baseTests() {
        return new BaseTests(
                solver.method,
                solver.recording.arguments(chain.get(0)),
                solver.recording.arguments(chain.get(chain.size() - 1)));
    }

    /** From the parameter that counts down. */
    private Optional<Diagnosis> fromCount(SourceLine test, int caller, int callee) {
        SourceLine call = solver.recording.lineOfCall(callee);
        int before = solver.countOf(caller);
        int after = solver.countOf(callee);
        if (before == SolverMethod.NO_COUNT || after == SolverMethod.NO_COUNT) {
            return Optional.empty();
        }
        String count = solver.countName();

        if (after >= before && solver.movesATower()) {
            String change = after == before
                    ? "It passes " + count + " unchanged, so the task never gets smaller."
                    : "It makes " + count + " larger with each call.";
            return found(call, NEVER_REACHED, change);
        }
        // A count that is still going down may just be too large for the stack.
        if (after >= before || after >= 0) {
            return Optional.empty();
        }
        if (before - after > 1) {
            return found(
                    call,
                    NEVER_REACHED,
                    count + " goes down by " + (before - after) + " there, and steps over the value that line "
                            + test.number() + " tests for.");
        }
        return found(
                test,
                NEVER_REACHED,
                count + " goes below zero, and this test does not stop it. It should test " + count
                        + " itself, with <=, so that it stops every smaller value too.");
    }

    private Optional<Diagnosis> found(SourceLine line, String what, String advice) {
        String calls = chain.stream().limit(CALLS_SHOWN).map(this::written).collect(joining(", then "));
        return Optional.of(new Diagnosis(
                line,
                what,
                "These calls all wait, and none returns: " + calls
                        + (chain.size() > CALLS_SHOWN ? ", and so on." : "."),
                advice));
    }

    private String written(int call) {
        return solver.recording.written(call);
    }
}
