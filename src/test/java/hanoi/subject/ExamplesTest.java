package hanoi.subject;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ChildCoverage;
import hanoi.Programs;
import hanoi.Recordings;
import hanoi.cli.Terminal;
import hanoi.grading.Report;
import hanoi.puzzle.Run;
import hanoi.table.Sentence;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(ChildCoverage.class)
class ExamplesTest {
    private static final WarmJvm JVM = new WarmJvm();

    /** For each //CALL: what it returns, or else its first array as it ends, or else what it prints. Worked out without the program. */
    private static final Map<String, String> RESULTS = """
        FACTORIAL: 24; 1; 3628800
        SUM_OF_DIGITS: 22; 7; 6
        POWER: 16; 1; 6561
        POWER_BY_HALVING: 1024; 1; 6561
        GCD: 6; 7; 1
        BINARY_DIGITS: "1101"; "0"; "100000"
        FIBONACCI: 3; 1; 55
        FIBONACCI_MEMOISED: 5; 1; 34
        REVERSE: "pots"; ""; "reward"
        PALINDROME: true; false; true
        PERMUTATIONS: abc acb bac bca cab cba; ab ba; 24 lines
        ARRAY_SUM: 22; 0; 8
        LARGEST: 9; 6; -1
        BINARY_SEARCH: 4; -1; 0
        MERGE_SORT: [3, 9, 27, 38, 43]; [1, 2]; [1, 2, 3, 4, 5, 6, 7, 8]
        QUICK_SORT: [1, 2, 5, 7, 8, 9]; [1, 2]; [1, 2, 3, 4, 5]
        SUBSETS: [] [1] [2] [2, 1]; 8 lines; []
        FLOOD_FILL: 3 filled; 3 filled; 0 filled
        MAZE: true; false; true
        QUEENS: true; true
        LINKED_LIST: 16; 7; 0
        TREE_TRAVERSAL: 3 5 7 9; 3 5; 9
        TREE_HEIGHT: 3; 1; 0
        RULER: 7 shapes; 1 shapes; 15 shapes
        TRIANGLE: 27 shapes; 1 shapes; 3 shapes
        SNOWFLAKE: 48 shapes; 3 shapes; 192 shapes
        BRANCHING_TREE: 15 shapes; 1 shapes; 7 shapes
        BASE_CASE_ONE: optimal; optimal; optimal
        FROM_VIA_TO: optimal; optimal; optimal
        COUNT_ONLY: ; ;\s
        PEG_NAMES: optimal; optimal
        RETURN_THE_COUNT: 7; 1; 15
        LAB:\s
        ITERATIVE:\s
        BUG_COUNTDOWN: crashed; 4 2
        BUG_COUNT: 0; 3
        BUG_SEARCH: -1; 1
        BUG_COINS: [H, H] [H, H, T] [H, H, T, T, H] [H, H, T, T, H, T]; [H] [H, T]
        BUG_ONE: illegal; unfinished
        BUG_TWO: illegal; illegal
        BUG_THREE: crashed; crashed
        """.lines()
            .map(line -> line.split(": ", 2))
            .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));

    @AfterAll
    static void closeRunner() {
        JVM.close();
    }

    @ParameterizedTest
    @EnumSource(Example.class)
    void eachCallGivesItsResult(Example example) {
        ProgramSubject first = JVM.run(example.submission(), RunOptions.DEFAULT);
        assertThat(first.compiled().repairs()).isEmpty();
        assertThat(first.isAboutHanoi()).isEqualTo(first.sources().get(0).text().matches("(?is).*(disk|hanoi).*"));
        assertThat(example.task()).matches("[A-Z0-9].{15,}[.?]");
        assertThat(Example.of(first.sources())).contains(example);
        assertThat(first.compiled().listedCalls().stream()
                        .map(call -> resultOf(JVM.run(example.submission(), RunOptions.DEFAULT.withCall(call))))
                        .collect(Collectors.joining("; ")))
                .isEqualTo(RESULTS.get(example.name()));
    }

    @ParameterizedTest
    @EnumSource(
            value = Example.class,
            names = {"BASE_CASE_ONE", "FROM_VIA_TO", "PEG_NAMES", "RETURN_THE_COUNT", "LAB", "ITERATIVE"})
    void eachSolverIsOptimalAndGetsNoHint(Example example) {
        Report report = Programs.assess(Recordings.of(example));
        assertThat(report.verdict()).isEqualTo("optimal");
        assertThat(report.hints()).isEmpty();
        assertThat(report.calls().orElseThrow() == 0).isEqualTo(example == Example.ITERATIVE);
    }

    @Test
    void theCommandListsEachByTheNameThatOpensIt() {
        List<String> names = new Terminal()
                .run("examples")
                .out()
                .lines()
                .map(line -> line.split(" ", 2)[0])
                .toList();
        assertThat(names).hasSize(Example.values().length).contains("factorial", "bug-one", "merge-sort");
        assertThat(new Terminal()
                        .run("dry-run --by working example:" + names.get(1))
                        .out())
                .contains("sumOfDigits(4729) = 4729 % 10 + 13 = 22");
    }

    private static String resultOf(ProgramSubject run) {
        if (run.run().drawing().isPresent()) {
            return run.run().drawing().get().shapes().figures() + " shapes";
        }
        Trace trace = run.run().trace();
        if (run.result().isPresent()) {
            return run.result().get();
        }
        if (run.status() != Status.FINISHED || run.run().game().isPresent()) {
            return Programs.assess(run).verdict();
        }
        Step end = trace.stepAt(trace.steps());
        if (end.lines().intValue() > 6) {
            return end.lines() + " lines";
        }
        Moment last =
                trace.detail().orElseThrow().at(Position.of(trace.steps())).orElseThrow();
        if (last.fields().containsKey("grid")) {
            return ValueText.full(last.fields().get("grid"), last, 500)
                            .chars()
                            .filter(c -> c == '*')
                            .count() + " filled";
        }
        Value array = last.running().variables().get("a");
        return array != null
                ? ValueText.full(array, last, 500)
                : IntStream.rangeClosed(1, end.lines().intValue())
                        .mapToObj(line -> trace.line(BigInteger.valueOf(line)).text())
                        .collect(Collectors.joining(" "));
    }

    @Test
    void aListInAFieldIsDataAndAQueensRowIsNoColumn() {
        assertThat(Recordings.detailOf(Recordings.of(Example.SUBSETS)).hasData())
                .isTrue();
        assertThat(Recordings.detailOf(Recordings.of(Example.POWER)).hasData()).isFalse();
        LiveMethod place = Recordings.detailOf(Recordings.of(Example.QUEENS))
                .at(Position.of(BigInteger.TWO))
                .orElseThrow()
                .running();
        assertThat(place.indexesOf("q", 0)).containsExactly("row");
        assertThat(place.indexesOf("q", 1)).containsExactly("col");
    }

    @Test
    void aCallThatStillHasToMergeIsNotSaidToHaveNothingLeft() {
        Run sort = Recordings.of(Example.MERGE_SORT).run();
        assertThat(Sentence.of(sort, sort.trace().stepAt(BigInteger.TEN)))
                .isEqualTo("Call 6 is finished and returns to call 2, which goes on with its last lines.");
    }
}
