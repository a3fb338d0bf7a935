package hanoi.grading.selfcheck;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.Recordings;
import hanoi.cli.Terminal;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.hints.EndlessRecursion;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelfCheckTest extends ProgramTest {
    private static final String SUM =
            "int sum(int n) {\n    if (n == 0) return 1;\n    return n % 10 + sum(n / 10);\n}\n";

    private static Report selfCheck(Submission submission) {
        return Marker.check(new SelfCheck(Optional.empty(), Rubric.HANOI), submission, RunOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource({
        "BUG_COUNTDOWN, 5",
        "BUG_COUNT, 11",
        "BUG_SEARCH, 5",
        "BUG_COINS, 13",
        "BUG_ONE, 9",
        "BUG_TWO, 9",
        "BUG_THREE, 5"
    })
    void everyBugToFindGetsItsLine(Example example, int line) {
        Report report = selfCheck(example.submission());

        assertThat(report.suspectLine()).hasValue(line);
        assertThat(report.hints()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
            "ab" => ba              @ String f(String s) { return s.isEmpty() ? s : f(s.substring(1)) + s.charAt(0); } @ correct
            "a=>b" => "a=>b"        @ String f(String s) { return s; }                                      @ correct
            20 => 2432902008176640000 @ long f(int n) { return n == 0 ? 1 : n * f(n - 1); }                 @ correct
            3 => 0.13               @ double f(int n) { return n == 0 ? 1 : f(n - 1) / 2; }                 @ correct
            3 => 1 2 3              @ void f(int n) { if (n > 0) { f(n - 1); System.out.println(n); } }     @ correct
            2 => "1\\n2"           @ void f(int n) { if (n > 0) { f(n - 1); System.out.println(n); } }     @ correct
            {2, 1} => [1, 2]        @ void f(int[] a) { Arrays.sort(a); }                                   @ correct
            2 => {2, 2}             @ List<Integer> f(int n) { return List.of(n, n); }                      @ correct
            2 => 2 1                @ void f(int n) { System.out.println(1); }                              @ wrong
            3 => four               @ int f(int n) { return n; }                                            @ unreadable
            3 => 3                  @ int f(int n) { return m; }                                            @ compile-error
            """)
    void anExpectedValueIsWrittenAsAStudentWould(String call, String method, String verdict) {
        assertThat(selfCheck(handIn("//CALL " + call + "\n" + method)).verdict())
                .isEqualTo(verdict);
    }

    @Test
    void oneExampleIsCalledWeakEvidence() {
        Outcome outcome = new Terminal()
                .feed(
                        new byte[0],
                        "check",
                        Programs.write(folder, "A.java", SUM).toString(),
                        "--call",
                        "sum(4729)",
                        "--expect",
                        "22",
                        "--format",
                        "json");

        assertThat(outcome.out())
                .contains(
                        "\"suspect_line\": 2",
                        "\"after\": \"    if (n == 0) return 0;\"",
                        "gives the result that you expect. One example is weak evidence");
    }

    @Test
    void underAnExerciseTheAnswersOwnLinesCountForNothing() {
        Path model = Programs.write(folder, "Model.java", "//CALL 12\n" + SUM.replace("return 1", "return 0"));
        Path answer = Programs.write(folder, "a/A.java", "//CALL 12 => 4\n" + SUM);

        assertThat(new Terminal().run("check " + answer).out()).contains(": correct");
        assertThat(new Terminal()
                        .run("check " + answer + " --exercise " + model)
                        .out())
                .contains(": wrong");
    }

    @Test
    void feedbackHasTheFixOnlyIfTheTeacherAsks() throws IOException {
        Path model = Programs.write(folder, "Model.java", "//CALL 12\n" + SUM.replace("return 1", "return 0"));
        Path answer = Programs.write(folder, "class/A.java", SUM);
        for (String flag : List.of("", " --show-fixes")) {
            Path marks = folder.resolve("marks" + flag.length());
            new Terminal()
                    .run("mark " + answer.getParent() + " --no-review --exercise " + model + " -o " + marks + flag);
            String gradescope = new Terminal()
                    .run("check " + answer + " --format gradescope --exercise " + model + flag)
                    .out();
            try (Stream<Path> files = Files.walk(marks)) {
                String page =
                        Files.readString(files.filter(file -> file.toString().endsWith("A.java.html")
                                        || file.toString().endsWith("A.html"))
                                .findFirst()
                                .orElseThrow());
                assertThat(List.of(page, gradescope))
                        .allMatch(text ->
                                text.contains("Look at line 2") && text.contains("return 0;") != flag.isEmpty());
            }
        }
    }

    @Test
    void anEndlessRecursionOpensWhereItFirstGoesWrong() {
        Subject.Submitted countdown = Recordings.of(Example.BUG_COUNTDOWN);
        Subject.Submitted circle = Recordings.of("//CALL 3\nint f(int n) { return n < 0 ? 0 : f(n / 2); }");

        assertThat(Stream.of(countdown, circle)
                        .map(run -> run.run()
                                .trace()
                                .stepAt(EndlessRecursion.stepOfFault(run))
                                .running()
                                .call()
                                .written()))
                .containsExactly("countdown(-1)", "f(0)");
    }
}
