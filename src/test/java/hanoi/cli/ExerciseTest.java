package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.reference.ModelExercise;
import hanoi.grading.selfcheck.ExampleTask;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ExerciseTest {
    private static final Path SAMPLES = Path.of("src/test/resources/exercises");
    private static final String DIGITS =
            "//CALL 4729\n//CALL HIDDEN 90817\nstatic int sum(int n) { return n == 0 ? 0 : n % 10 + sum(n / 10); }";

    @TempDir
    Path folder;

    private static Outcome hanoi(Object... args) {
        return new Terminal()
                .feed(new byte[0], Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    private Outcome check(String model, String answer, String... options) {
        return hanoi(Stream.concat(
                        Stream.of(
                                "check",
                                Programs.write(
                                        folder, "student/Answer.java", "public class Answer {\n" + answer + "\n}"),
                                "--exercise",
                                Programs.write(folder, "Model.java", "public class Model {\n" + model + "\n}")),
                        Stream.of(options))
                .toArray());
    }

    private static List<CSVRecord> rowsOf(Outcome outcome) throws IOException {
        assertThat(outcome.out()).as(outcome.err()).isNotEmpty();
        return CSVParser.parse(
                        outcome.out(), CSVFormat.DEFAULT.builder().setHeader().get())
                .getRecords();
    }

    @ParameterizedTest
    @CsvSource({"digits, Digits", "reverse, Reverse"})
    void eachSampleGetsItsVerdictAndItsLine(String exercise, String model) throws IOException {
        Path sample = SAMPLES.resolve(exercise);
        Map<String, CSVRecord> rows = rowsOf(hanoi(
                        "mark",
                        sample.resolve("class"),
                        "--exercise",
                        sample.resolve(model + ".java"),
                        "--format",
                        "csv"))
                .stream()
                .collect(Collectors.toMap(row -> row.get("name"), row -> row));
        List<String> expected = Files.readAllLines(sample.resolve("expected.tsv"));
        assertThat(rows).hasSize(expected.size() - 1);
        for (String line : expected.subList(1, expected.size())) {
            String[] cells = line.split("\t", -1);
            assertThat(rows.get(cells[0]).get("verdict")).as(line).isEqualTo(cells[1]);
            if (!cells[2].equals("-")) {
                assertThat(rows.get(cells[0]).get("suspect_line")).as(line).isEqualTo(cells[2]);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
correct @ 10 @ int sum(int n) { return n < 10 ? n : sum(n / 10) + n % 10; }
correct @ 10 @ private static int sum(int n) { System.out.println("at " + n); return n == 0 ? 0 : n % 10 + sum(n / 10); }
wrong @ 7 @ static int total; static int sum(int n) { if (n > 0) { total += n % 10; sum(n / 10); } return total; }
correct @ 10 @ static int sum(int n) { return n == 0 ? 0 : n % 10 + java.util.stream.IntStream.of(n / 10).map(k -> sum(k)).sum(); }
not-recursive @ 7 @ static int sum(int n) { if (n < 0) return sum(-n); return ("" + n).chars().map(c -> c - 48).sum(); }
compile-error @ 0 @ static int sum(int n) { return m; }
missing @ 0 @ static String greet(String name) { return name; }
            unreadable @ @ static int sum(int n, int total) { return n == 0 ? total : sum(n / 10, total + n % 10); }
refused @       @ static int sum(int n) { return new java.io.File("x").delete() ? 0 : sum(n); }
""")
    void verdictsAndScores(String verdict, String score, String answer) throws IOException {
        Outcome outcome = check(DIGITS, answer, "--format", "csv");
        assertThat(rowsOf(outcome).get(0).toMap())
                .containsEntry("verdict", verdict)
                .containsEntry("score", score == null ? "" : score);
        assertThat(outcome.code()).isEqualTo(verdict.equals("correct") ? 0 : 1);
    }

    @Test
    void theRubricIsReweighed() throws IOException {
        String loop = "static int sum(int n) { int s = 0; for (; n > 0; n /= 10) s += n % 10; return s; }";
        assertThat(rowsOf(check(
                                DIGITS,
                                loop,
                                "--format",
                                "csv",
                                "--points",
                                "25",
                                "--rubric",
                                "compiles=0,recursive=4,cases=1"))
                        .get(0)
                        .toMap())
                .containsEntry("score", "5")
                .containsEntry("out_of", "25");
        assertThat(check(DIGITS, loop, "--rubric", "style=2").err())
                .contains("style=2", "compiles=1, recursive=3, cases=6");
    }

    @Test
    void theInnermostWrongCallIsNamedWithItsWorking() {
        assertThat(check(
                                DIGITS,
                                "static int sum(int n) {\n if (n == 0) return 0;\n return n % 10 * 2 + sum(n / 10); }",
                                "--format",
                                "json")
                        .out())
                .contains(
                        "sum(4729) returns 44, but it should be 22",
                        "The first call to return a wrong result is sum(4)",
                        "Its working is sum(4) =")
                .doesNotContain("n == 0 ? 0");
    }

    @Test
    void aHiddenCaseAndTheCallsInsideItAreNeverShownToTheStudent() throws IOException {
        String answer = "static int sum(int n) { return n > 9000 ? 0 : n == 0 ? 0 : n % 10 + sum(n / 10); }";
        assertThat(check(DIGITS, answer, "--format", "gradescope").out())
                .contains("It fails a hidden case", "sum(4729)")
                .doesNotContain("908");
        assertThat(hanoi(
                                "mark",
                                folder.resolve("student"),
                                "--exercise",
                                folder.resolve("Model.java"),
                                "-o",
                                folder.resolve("marks"))
                        .code())
                .isZero();
        assertThat(Files.readString(folder.resolve("marks/Answer.java.html")))
                .contains("hidden case")
                .doesNotContain("90817", "9081", "HIDDEN");
    }

    @Test
    void aCrashOrAHangCostsItsOwnCase() {
        String right = "return n == 0 ? 0 : n % 10 + sum(n / 10); }";
        assertThat(check(DIGITS, "static int sum(int n) { int zero = 0 / (n - 4729); " + right)
                        .out())
                .contains("crashed", "In sum(4729)", "It passes 1 of 2 cases", "Score: 7 of 10");
        assertThat(check(DIGITS, "static int sum(int n) { while (n == 4729) {} " + right, "--time-limit", "1")
                        .out())
                .contains("endless", "It passes 1 of 2 cases", "Score: 7 of 10");
    }

    @Test
    void valuesAreComparedWholeAndDoublesMayBeRounded() {
        String stars = "//CALL 400\nstatic String stars(int n) { return n == 0 ? \"\" : stars(n - 1) + \"*\"; }";
        assertThat(check(
                                stars,
                                "static String stars(int n) { return n == 0 ? \"\" : stars(n - 1) + (n == 399 ? \"+\" : \"*\"); }")
                        .out())
                .contains(": wrong", "**+");
        String harmonic = "//CALL 30\nstatic double h(int n) { return n == 0 ? 0 : 1.0 / n + h(n - 1); }";
        assertThat(check(
                                harmonic,
                                "static double h(int n) { return go(n, 0); } static double go(int n, double s) { return n == 0 ? s : go(n - 1, s + 1.0 / n); }")
                        .code())
                .isZero();
        assertThat(check(harmonic, "static double h(int n) { return n == 0 ? 0 : 1.1 / n + h(n - 1); }")
                        .out())
                .contains(": wrong");
    }

    @Test
    void aWholeProgramIsJudgedByItsOutput() {
        String program =
                "public static void main(String[] a) { down(new java.util.Scanner(System.in).nextInt()); }\nstatic void down(int n) { if (n > 0) { System.out.println(n); down(n - 1); } }";
        assertThat(check("//IN 3\n" + program, program.replace("println(n)", "println(n + \"  \")"))
                        .code())
                .isZero();
        assertThat(check("//IN 3\n" + program, program.replace("n > 0", "n > 1"))
                        .out())
                .contains("prints nothing as line 3, but it should be \"1\"");
    }

    @Test
    void aRangeAddsTheSameCasesEachTimeAndSlowGrowthIsAConcern() {
        String model = "//CALL 3\n//RANGE n 15..20\nstatic int two(int n) { return n == 0 ? 1 : 2 * two(n - 1); }";
        String doubling = "static int two(int n) { return n == 0 ? 1 : two(n - 1) + two(n - 1); }";
        String first = check(model.replace("15..20", "8..12"), doubling, "--format", "json")
                .out();
        assertThat(first)
                .contains("\"correct\"", "two(12)", "grow far faster")
                .isEqualTo(check(model.replace("15..20", "8..12"), doubling, "--format", "json")
                        .out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
fails its own case //CALL 3 @ static int f(int n) { return 1 / (n - 3) + f(n - 1); }
not do the same each time   @ static long f(int n) { return System.nanoTime(); }
nothing to compare          @ static void f(int n) { if (n > 0) f(n - 1); }
does not compile            @ static int f(int n) { return m; }
""")
    void aBadModelIsRefusedBeforeAnyoneIsMarked(String why, String model) {
        Outcome outcome = check("//CALL 3\n" + model, model);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("The model solution", why);
    }

    @ParameterizedTest
    @EnumSource(Example.class)
    void everyExampleIsAnExercise(Example example) {
        ModelExercise exercise = new ModelExercise(example.model(), RunOptions.DEFAULT, ModelExercise.Slips.MENDED);
        Report report = Marker.check(exercise, example.submission(), RunOptions.DEFAULT);
        assertThat(report.passed())
                .as(report.summary())
                .isEqualTo(!example.name().startsWith("BUG"));
        Report blank = Marker.check(
                exercise,
                Submission.of(SubmittedFile.ofText(example.source().name(), ExampleTask.toWrite(example, 0))),
                RunOptions.DEFAULT);
        assertThat(blank.verdict()).as(blank.summary()).isIn("wrong", "crashed");
    }

    @Test
    void aProgramForANewerJavaIsNotGivenAZero() throws IOException {
        String answer = "static int sum(int n) { IO.println(n); return n == 0 ? 0 : n % 10 + sum(n / 10); }";
        assertThat(rowsOf(check(DIGITS, answer, "--format", "csv")).get(0).get("score"))
                .isEqualTo(Runtime.version().feature() < 25 ? "" : "10");
    }

    @Test
    void aMethodThatPrintsItsResultReturnsNothing() {
        assertThat(check(DIGITS, "static void sum(int n) { System.out.println(n); }")
                        .out())
                .contains("sum(4729) returns nothing, but it should be 22");
    }

    @Test
    void eachMethodHasItsOwnVerdictAndScore() {
        String model = "//POINTS 3\n" + DIGITS
                + "\n//POINTS 1\n//CALL 2\nstatic int twos(int n) { return n == 0 ? 1 : 2 * twos(n - 1); }";

        assertThat(check(model, DIGITS, "--format", "json").out().replaceAll("\\s", ""))
                .contains("\"verdict\":\"missing\"", "\"score\":7.5,")
                .endsWith("""
        "comment":"","parts":[{"method":"sum","verdict":"correct","score":7.5,"out_of":7.5},{"method":"twos","verdict":"missing","score":0,"out_of":2.5}],"fix":null}]""");
    }

    @Test
    void aDifferenceCanBeDecidedByAFlag() {
        String model = "//CALL 3\nstatic void list(int n) { if (n > 0) { System.out.println(n); list(n - 1); } }";
        String answer = "static void list(int n) { if (n > 0) { list(n - 1); System.out.println(n); } }";

        assertThat(check(model, answer).out())
                .contains(": undecided", "--accept order or --reject order")
                .doesNotContain("Score");
        assertThat(check(model, answer, "--accept", "order,digits").out())
                .contains(": correct", "10 of 10")
                .doesNotContain("Look");
        assertThat(check(model, answer, "--reject", "order").out())
                .contains(": wrong", "prints \"1\" as line 1, but it should be \"3\"", "4 of 10");
        assertThat(check(model, answer, "--accept", "order", "--reject", "order")
                        .err())
                .contains("both");
        assertThat(check(model, answer, "--accept", "style").err()).contains("wording");
    }
}
