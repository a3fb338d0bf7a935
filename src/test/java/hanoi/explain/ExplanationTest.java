package hanoi.explain;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.Recordings;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    private static final String CHOOSE =
            "//CALL 5, 2\nint choose(int n, int k) {\nif (k == 0 || k == n) return 1;\nreturn choose(n - 1, k - 1) + choose(n - 1, k);\n}";

    private static String explained(Run run) {
        return new Explanation(run, Explanation.QUICK)
                .inWords(Level.of(run, run.trace().call(ONE)));
    }

    @Test
    void theThreeQuestionsAreAnsweredFromTheRun() {
        assertThat(explained(Recordings.of(CHOOSE).run()))
                .containsSubsequence(
                        "It is not a proof.",
                        "It returns 1.",
                        "n, in all 18 inner calls",
                        "choose(4, 1) gives 4.",
                        "choose(4, 2) gives 6.",
                        "4 + 6 = 10");
    }

    @Test
    void theTowerHasThreeJobs() {
        assertThat(explained(Fixtures.run(3)))
                .containsSubsequence(
                        "moves 2 disks from A to B.",
                        "This call moves disk 3 from A to C.",
                        "moves 2 disks from B to C.");
    }

    @Test
    void aSortShowsItsArrayBeforeAndAfter() {
        assertThat(explained(Recordings.of(Example.MERGE_SORT).run()))
                .contains(
                        "hi - lo, in all 8",
                        "3, 4) leaves a as it is.",
                        "itself changes a from [27, 38, 43, 3, 9] to [3, 9, 27, 38, 43].");
    }

    @Test
    void aSearchStopsWhenTheKeyIsNeitherLessNorMore() {
        assertThat(explained(Recordings.of(Example.BINARY_SEARCH).run()))
                .contains(
                        "When key < a[mid] is false and key > a[mid] is false",
                        "Also when lo > hi, at line 6, but no call of this run stops there.",
                        "in both inner calls");
    }

    @Test
    void aChangeAtTheEndOfALongArrayIsToldByItsCell() {
        String fill =
                "//CALL new int[80], 78\nvoid fill(int[] a, int i) {\nif (i == a.length) return;\na[i] = 7;\nfill(a, i + 1);\n}";
        assertThat(explained(Recordings.of(fill).run()))
                .containsSubsequence("a.length - i", "a[78] from 0 to 7.", "a[79] from 0 to 7.");
    }

    @Test
    void ifNothingGetsSmallerTheCallWhereItGrowsIsNamed() {
        String collatz =
                "//CALL 6\nint steps(int n) {\nif (n == 1) return 0;\nreturn 1 + steps(n % 2 == 0 ? n / 2 : 3 * n + 1);\n}";
        assertThat(explained(Recordings.of(collatz).run()))
                .contains("nothing that gets smaller", "n grows from 3 to 10 when steps(3) calls steps(10).");
    }

    @Test
    void queensOnAnotherBoardAreNeitherRepeatsNorStoredResults() {
        Run run = Recordings.of("""
                int[] q = new int[6];
                //CALL 0
                int place(int row) {
                    if (row == q.length) return 1;
                    int total = 0;
                    for (int c = 0; c < q.length; c++) {
                        boolean safe = true;
                        for (int r = 0; r < row; r++) safe &= q[r] != c && Math.abs(q[r] - c) != row - r;
                        if (safe) { q[row] = c; total += place(row + 1); }
                    }
                    return total;
                }
                """).run();
        assertThat(run.trace().repeatsAmong(run.trace().calls())).isZero();
        assertThat(explained(run)).doesNotContain("stored");
    }

    @Test
    void norDoesACallRepeatAnotherOnABoardOfBooleans() {
        Run run = Recordings.of("""
                boolean[] used = new boolean[3];
                //CALL 0
                int orders(int placed) {
                    int total = placed == used.length ? 1 : 0;
                    for (int i = 0; i < used.length; i++) {
                        if (!used[i]) { used[i] = true; total += orders(placed + 1); used[i] = false; }
                    }
                    return total;
                }
                """).run();
        assertThat(run.trace().calls()).isEqualTo(16);
        assertThat(run.trace().repeatsAmong(run.trace().calls())).isZero();
    }
}
