package hanoi.fix;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Decisions;
import hanoi.grading.Marker;
import hanoi.grading.Mistakes;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import hanoi.hints.Hints;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FixSearchTest {
    private static final Map<String, ModelExercise> EXERCISES = new HashMap<>();

    private static final String SUM = """
            //CALL 4
            //CALL 1
            //CALL 0
            //CALL HIDDEN 7
            int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
            """;

    private static ModelExercise exerciseOf(String model) {
        return EXERCISES.computeIfAbsent(model, any -> new OneBug("", model, "", List.of()).exercise());
    }

    private static Report check(String model, String source) {
        return OneBug.check(exerciseOf(model).withHints(Decisions.NONE), source);
    }

    static List<OneBug> samples() throws IOException {
        return OneBug.allIn("samples");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachSampleGetsItsOwnLineAndAFixThatPasses(OneBug bug) {
        Report report = check(bug.model(), bug.source());

        assertThat(report.suspectLine().orElse(0)).isIn(bug.lines());
        assertThat(OneBug.check(exerciseOf(bug.model()), bug.with(report.fix().orElseThrow()))
                        .verdict())
                .isEqualTo("correct");
    }

    @Test
    void theHintsGiveTheCallThenTheKindThenTheLineAndNeverTheFix() {
        Report report =
                check(SUM, "int sum(int n) {\n if (n == 0) return 0;\n int rest = sum(n - 1);\n return n * rest;\n}");

        assertThat(report.hints())
                .containsExactly(
                        "The first call to return a wrong result is sum(1). It returns 0, and should return 1. Its working is sum(1) = 1 * sum(0) = 1 * 0 = 0, after it finds that 1 == 0 is false.",
                        "The result of the smaller call is used in the wrong way.",
                        "Look at line 4. In sum(1), it returns 1 * 0 = 0.");
        assertThat(report.showingItsFix().hints().get(2)).endsWith("At line 4, write “return n + rest;”.");
    }

    @Test
    void twoMistakesAreMendedByTwoEdits() {
        Report report = check(SUM, "int sum(int n) {\n if (n == 0) return 1;\n return n * sum(n - 1);\n}");

        assertThat(report.fix().orElseThrow().lines())
                .map(Fix.Line::after)
                .containsExactlyInAnyOrder(" if (n == 0) return 0;", " return n + sum(n - 1);");
    }

    @Test
    void withNoFixNoLineIsNamedButTheWrongCallIs() {
        Report report = check(SUM, "boolean sum(int n) {\n return n == 0 || !sum(n - 1);\n}");

        assertThat(report.suspectLine()).isEmpty();
        assertThat(report.fix()).isEmpty();
        assertThat(report.hints()).first().asString().contains("sum(0)");
        assertThat(report.hints()).last().isEqualTo(Hints.NOT_FOUND);
    }

    @Test
    void aMistakeThatOnlyAHiddenCaseShowsGetsAFixForTheTeacherAndNoHint() {
        Report report = check(SUM, "int sum(int n) {\n if (n == 0 || n == 6) return 0;\n return n + sum(n - 1);\n}");

        assertThat(report.suspectLine()).hasValue(2);
        assertThat(report.hints()).isEmpty();
    }

    @Test
    void aFieldStartsAfreshForEachEdit() {
        Report report = check(
                SUM,
                "static int total;\nint sum(int n) {\n total = 0;\n add(n);\n return total;\n}\nvoid add(int n) {\n if (n <= 1) return;\n total += n;\n add(n - 1);\n}");

        assertThat(report.fix().orElseThrow().lines())
                .singleElement()
                .satisfies(line -> assertThat(line.after()).isEqualTo(" if (n < 1) return;"));
    }

    @Test
    void theFixesOfTwoMethodsComeTogetherAndTheClassIsGroupedByTheirKinds() {
        String model = SUM + "//CALL 3\n//CALL 0\nint twoTo(int n) { return n == 0 ? 1 : 2 * twoTo(n - 1); }";
        Report both = check(
                model,
                "int sum(int n) { return n == 0 ? 1 : n + sum(n - 1); }\nint twoTo(int n) { return n == 0 ? 0 : 2 * twoTo(n - 1); }");
        Report one = check(
                model,
                "int sum(int k) {\n if (k < 1) return 2;\n return sum(k - 1) + k; }\nint twoTo(int n) { return n == 0 ? 1 : 2 * twoTo(n - 1); }");

        assertThat(both.fix().orElseThrow().lines())
                .map(line -> line.place().number())
                .containsExactly(1, 2);
        assertThat(Mistakes.in(List.of(both, one)))
                .map(group -> group.students().size() + " " + group.what())
                .containsExactly(
                        "2 In sum: A base case returns the wrong value.",
                        "1 In twoTo: A base case returns the wrong value.");
    }

    /** An edit could turn its file name into another. */
    @Test
    void aProgramThatUsesFilesIsNeverEdited() {
        String source =
                "int sum(int n) {\n if (new java.io.File(\"none\").exists() || n == 0) return 1;\n return n + sum(n - 1);\n}";
        Report report = Marker.check(
                exerciseOf(SUM).withHints(Decisions.NONE),
                Submission.of(SubmittedFile.ofText("Student.java", source)),
                RunOptions.DEFAULT.withTrust());

        assertThat(report.verdict()).isEqualTo("wrong");
        assertThat(report.fix()).isEmpty();
    }

    @Test
    void whatAHiddenCaseLeavesInAFieldIsNeverShown() {
        String model =
                "//CALL \"abcd\"\n//CALL HIDDEN \"xyz\"\nString rev(String s) { return s.isEmpty() ? s : rev(s.substring(1)) + s.charAt(0); }";
        Report report = check(
                model,
                "static String all = \"\";\nString rev(String s) { if (s.isEmpty()) return all; all = s.charAt(0) + all; return rev(s.substring(1)); }");

        assertThat(report.message()).contains("dcbadcba").doesNotContain("zyx");
    }

    @Test
    void aHiddenCrashDoesNotHideAVisibleMistake() {
        Report report = check(
                SUM,
                "int sum(int n) {\n int[] seen = new int[6];\n seen[n]++;\n return n == 0 ? 1 : n + sum(n - 1);\n}");

        assertThat(report.verdict()).isEqualTo("crashed");
        assertThat(report.hints()).first().asString().contains("sum(0)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            return n == 0 ? 0 : n // so far| * sum(n - 1);                            @ 3
            return switch (n) {| case 0 -> 1;| default -> n + sum(n - 1); };          @ 3
            int r; switch (n) {| case 0: r = 0;| default: r = n + sum(n - 1); } return r; @ 3
            """)
    void onlyTheWrongLineOfALongerStatementIsChanged(String body, int line) {
        Report report = check(SUM, "int sum(int n) {\n" + body.replace('|', '\n') + "\n}");

        assertThat(report.fix().orElseThrow().lines())
                .map(each -> each.place().number())
                .containsExactly(line);
    }
}
