package hanoi.grading.reference;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ProgramTest;
import hanoi.grading.CaseResult;
import hanoi.grading.MarkedWork;
import hanoi.grading.Marker;
import hanoi.grading.Mistakes;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ModelExerciseTest extends ProgramTest {
    private static final String SUM =
            "//CALL 3\n//CALL HIDDEN 5\nstatic int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }";

    private static SubmittedFile file(String name, String members) {
        return SubmittedFile.ofText(name + ".java", "class " + name + " { " + members + " }");
    }

    private static Submission answer(String members) {
        return Submission.of(file("Answer", members));
    }

    private static List<Report> mark(String model, Submission... answers) {
        ModelExercise exercise =
                new ModelExercise(Submission.of(file("Model", model)), RunOptions.DEFAULT, ModelExercise.Slips.MENDED);
        return Stream.of(answers)
                .map(each -> Marker.check(exercise, each, RunOptions.DEFAULT))
                .toList();
    }

    @Test
    void aReportHasTheMethodTheCallsTheWorstFailureAndTheFiles() {
        List<Report> reports = mark(
                SUM,
                answer("static int total(int n) { return n == 0 ? 0 : n + total(n - 1); }"),
                answer(
                        "static int sum(int n) {\n if (n == 3) return 1 / (n - 3);\n return n == 1 ? 2 : n == 0 ? 0 : n + sum(n - 1); }"),
                answer("static int sum(int n) { return m; }"),
                Submission.of(file("Answer", SUM), file("Old", "int x = ;"), SubmittedFile.ofText("notes.docx", "x")));

        assertThat(reports.get(0).assumed())
                .containsExactly("It has no method named sum, so total is marked, which has the same types.");
        assertThat(reports.get(0).calls()).hasValue(4 + 6);
        assertThat(reports.get(0).status()).contains("finished");

        assertThat(reports.get(1).summary()).startsWith("In sum(3): The program crashed at line 2");
        assertThat(reports.get(1).suspectLine()).isEmpty();
        assertThat(reports.get(1).cases()).map(CaseResult::got).containsExactly("crashed", "crashed");

        assertThat(reports.get(2).calls()).isEmpty();
        assertThat(reports.get(2).cases()).map(CaseResult::expected).containsExactly("6", "15");

        assertThat(reports.get(3).verdict()).isEqualTo("correct");
        assertThat(reports.get(3).files().marked()).containsExactly("Answer.java");
        assertThat(reports.get(3).files().passedOver())
                .map(each -> each.path() + ": " + each.reason())
                .containsExactlyInAnyOrder("Old.java: the program does not need it", "notes.docx: not a Java source");
    }

    @Test
    void ofSeveralMethodsTheFaultsComeFirstAndEachHasItsGroup() {
        String sum = "static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }\n";
        String twos = "static int twos(int n) { return n == 0 ? 1 : 2 * twos(n - 1); }\n";
        List<Report> reports = mark(
                "//CALL 3\n//CALL 1\n" + sum + "//CALL 4\n" + twos,
                answer(sum + twos),
                answer(sum),
                answer(sum.replace("? 0", "? 1")));

        assertThat(reports.get(0).message()).isEqualTo("All 3 cases are right.");
        assertThat(reports.get(1).message())
                .isEqualTo("twos: It has no method int twos(int n). Every case of sum is right.");
        assertThat(Mistakes.in(reports))
                .map(group -> group.students().size() + " " + group.what())
                .containsExactly("2 twos is missing.", "1 sum(1) gives 2, not 1.");
    }

    @Test
    void aClassIsGroupedByItsMistakesAndEachOpensAtItsSmallestFailure() {
        Submission oneTooMany = answer("static int sum(int n) { return n == 0 ? 1 : n + sum(n - 1); }");
        Submission hiddenOnly = answer("static int sum(int n) { return n > 3 ? 0 : n == 0 ? 0 : n + sum(n - 1); }");
        List<Report> reports = mark(
                SUM,
                answer("static int sum(int n) { return n * (n + 1) / 2; }"),
                oneTooMany,
                oneTooMany,
                answer(SUM),
                hiddenOnly);

        assertThat(Mistakes.in(reports))
                .map(group -> group.students().size() + " " + group.what())
                .containsExactly(
                        "2 sum(3) gives 7, not 6.",
                        "1 sum gives the right results, but recursion does not do the work.",
                        "1 sum fails only hidden cases.");
        assertThat(Stream.of(1, 3, 4)
                        .map(i -> new MarkedWork(oneTooMany, RunOptions.DEFAULT, reports.get(i))
                                .optionsToShow()
                                .call()
                                .orElseThrow()))
                .containsExactly("sum(3)", "sum(3)", "sum(5)");
    }

    @Test
    void aChangedArgumentIsComparedAndTheModelsOwnCounterIsNot() {
        String model =
                "static int calls;\n//CALL {1, 2}, 0\nstatic void clear(int[] a, int i) { calls++; if (i < a.length) { a[i] = 0; clear(a, i + 1); } }";

        Report report = mark(model, answer("static void clear(int[] a, int i) { if (i < a.length) clear(a, i + 1); }"))
                .get(0);

        assertThat(report.cases()).map(CaseResult::call).containsExactly("clear({1, 2}, 0)");
        assertThat(report.summary()).startsWith("clear({1, 2}, 0) leaves a as [1, 2], but it should be [0, 0].");
    }

    @Test
    void aFieldIsComparedIfItIsAllThatTheModelLeaves() {
        String model = "static int total;\n//CALL 1\nstatic void add(int n) { total += n; }";

        List<Report> reports = mark(
                model,
                answer("static int total; static void add(int n) { total -= n; }"),
                answer("static void add(int n) {}"));

        assertThat(reports.get(0).summary()).startsWith("add(1) leaves total as -1, but it should be 1.");
        assertThat(reports.get(1).summary())
                .isEqualTo("The task is judged by a field that this program does not have: total.");
        assertThat(reports.get(1).needsALook()).isTrue();
    }

    @Test
    void aProgramIsNamedWithItsInput() {
        String echo =
                "public static void main(String[] args) { System.out.println(new java.util.Scanner(System.in).nextInt()%s); }";

        List<Report> reports =
                mark("//IN 4\n" + echo.formatted(""), answer(echo.formatted(" + 1")), answer(echo.formatted("")));

        assertThat(reports.get(0).summary())
                .startsWith("The program, with the input \"4\", prints \"5\" as line 1, but it should be \"4\".");
        assertThat(reports.get(0)
                        .cases()
                        .get(0)
                        .options()
                        .apply(RunOptions.DEFAULT)
                        .input())
                .contains("4");
        assertThat(reports.get(1).summary()).isEqualTo("The one case is right.");
    }
}
