package hanoi.explain;

import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import hanoi.puzzle.Run;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.Method;
import hanoi.trace.Trace;
import hanoi.util.Lazy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where a run stops, and what gets smaller in it. It speaks of this run alone, and proves nothing about others. */
public final class Explanation {
    /** Few enough for a window to look at while the user waits. */
    public static final int QUICK = 2000;

    public static final int THOROUGH = 200_000;

    public static final String WHAT_IS_LEFT = "If the smaller calls do their job, what is left to do?";
    public static final List<String> QUESTIONS =
            List.of("1. Where does it stop?", "2. What gets smaller?", "3. " + WHAT_IS_LEFT);
    public static final String ONLY_THIS_RUN = "This is what one run shows. It is not a proof.";

    public final List<BaseTest> baseTests;
    private final Run run;
    private final Trace trace;
    private final Shrinking shrinking;
    private final int calls;
    private final Lazy<List<String>> stops = new Lazy<>(this::findStops);

    /** It looks at no more than {@code most} calls. */
    public Explanation(Run run, int most) {
        this.run = run;
        trace = run.trace();
        calls = trace.calls().min(BigInteger.valueOf(most)).intValue();
        baseTests = BaseTest.allIn(trace, calls);
        shrinking = new Shrinking(trace, baseTests, most);
    }

    public static boolean fits(Trace trace) {
        return trace.calls().signum() > 0 && trace.detail().isPresent();
    }

    /** A sentence or two for each way in which a call ends with no further call. */
    public List<String> whereItStops() {
        return stops.get();
    }

    private List<String> findStops() {
        List<String> ways = new ArrayList<>(
                baseTests.stream().map(test -> test.inWords(run)).toList());
        List<Call> leaves = IntStream.rangeClosed(1, calls)
                .mapToObj(number -> trace.call(BigInteger.valueOf(number)))
                .filter(Call::isBaseCase)
                .toList();
        leaves.stream()
                .filter(call -> trace.kindOf(call) == CallKind.DEAD_END)
                .findFirst()
                .ifPresent(call -> ways.add("When it has no choice left to try, as in " + call.written() + "."));
        if (ways.isEmpty()) {
            ways.add(
                    leaves.isEmpty()
                            ? "Nowhere that Hanoi saw: each call made another call, or broke off."
                            : "In " + leaves.get(0).written()
                                    + ", which makes no call. Hanoi saw no test that stops it.");
        }
        testsThatStoppedNoCall()
                .forEach((line, test) ->
                        ways.add("Also when " + test + ", at line " + line + ", but no call of this run stops there."));
        return ways;
    }

    /** Each {@code if} at the top of the method that would return with no call, but never did, by its line. */
    public SortedMap<Integer, String> testsThatStoppedNoCall() {
        if (!trace.calls().equals(BigInteger.valueOf(calls))
                || trace.whyItEnds().isPresent()
                || baseTests.isEmpty()) {
            return new TreeMap<>();
        }
        Method method = baseTests.get(0).first().method();
        Set<Integer> reached = baseTests.stream().map(BaseTest::line).collect(Collectors.toSet());
        return new JavaSource(method.file())
                .methods().stream()
                        .filter(each -> each.getNameAsString().equals(method.name())
                                && JavaSource.lineOf(each) <= baseTests.get(0).line()
                                && baseTests.get(0).line() <= each.getEnd().orElseThrow().line)
                        .flatMap(each -> each.getBody().orElseThrow().getStatements().stream())
                        .takeWhile(statement -> statement
                                .findFirst(
                                        MethodCallExpr.class,
                                        call -> call.getNameAsString().equals(method.name()))
                                .isEmpty())
                        .filter(statement -> statement.isIfStmt()
                                && statement
                                        .asIfStmt()
                                        .getThenStmt()
                                        .findFirst(ReturnStmt.class)
                                        .isPresent())
                        .map(statement -> statement.asIfStmt().getCondition())
                        .filter(test -> IntStream.rangeClosed(
                                                JavaSource.lineOf(test),
                                                test.getEnd().orElseThrow().line)
                                        .noneMatch(reached::contains)
                                && neverTrue(JavaSource.lineOf(test)))
                        .collect(Collectors.toMap(
                                JavaSource::lineOf, Object::toString, (first, next) -> first, TreeMap::new));
    }

    private boolean neverTrue(int line) {
        return IntStream.rangeClosed(1, calls)
                .mapToObj(number -> trace.call(BigInteger.valueOf(number)))
                .filter(call -> call.innerCalls().signum() == 0)
                .allMatch(leaf -> BaseTest.failsAt(line, leaf, trace));
    }

    /** As Java, or as {@code the nodes in t}. */
    public Optional<String> smaller() {
        return shrinking.measure();
    }

    public String whatGetsSmaller() {
        return shrinking.inWords();
    }

    /** The call in which the likeliest measure does not get smaller. */
    public Optional<Call> counterexample() {
        return shrinking.counterexample();
    }

    /** The three questions and their answers, as lines of text. */
    public String inWords(Level level) {
        List<String> tasks =
                new ArrayList<>(level.tasks().stream().map(Level.Task::inFull).toList());
        level.leftOutInWords().ifPresent(tasks::add);
        tasks.add(level.working());
        List<List<String>> answers = List.of(whereItStops(), List.of(whatGetsSmaller()), tasks);
        StringBuilder text = new StringBuilder("One level of " + level.call().written() + ". " + ONLY_THIS_RUN + "\n");
        for (int i = 0; i < answers.size(); i++) {
            text.append("\n" + QUESTIONS.get(i) + "\n");
            answers.get(i).forEach(line -> text.append("   " + line + "\n"));
        }
        return text.toString();
    }
}
