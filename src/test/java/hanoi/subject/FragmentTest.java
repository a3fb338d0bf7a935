package hanoi.subject;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.Recordings;
import hanoi.cli.Terminal;
import hanoi.source.SourceProblem;
import hanoi.source.call.CallTemplate;
import hanoi.source.compile.Compilation;
import hanoi.source.compile.Compilers;
import hanoi.source.compile.ProgramCompiler;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Assumption;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Java as an exam prints it, or as it comes out of a word processor. */
class FragmentTest {
    private static final String SUM = "int sum(int n) {\n  if (n == 0) return 0;\n  return n + sum(n - 1);\n}\n";

    static Stream<Arguments> callsAndTheirResults() {
        return Stream.of(
                Arguments.of(SUM, "sum(4)", "10"),
                Arguments.of("private static " + SUM, "sum(sum(2));", "6"),
                Arguments.of(
                        "int calls;\nint f(int n) { this.calls++; return n == 0 ? calls : f(n - 1); }", "f(3)", "4"),
                Arguments.of(
                        "final int[] COINS = {1, 2};\nint f(int n) { return n <= 0 ? 0 : 1 + f(n - COINS[1]); }",
                        "f(6)",
                        "3"),
                Arguments.of(
                        "List<Integer> f(int n) { if (n == 0) return new ArrayList<>(); var l = f(n - 1); l.add(n); return l; }",
                        "f(3)",
                        "[1, 2, 3]"),
                Arguments.of(
                        "int[][] f(int[][] g, int n) { if (n < 0) return g; g[n][n] = 1; return f(g, n - 1); }",
                        "f({{0, 0}, {0, 0}}, 1)",
                        "[[1, 0], [0, 1]]"),
                Arguments.of(
                        "int f(List<Integer> l) { return l.isEmpty() ? 0 : l.remove(0) + f(l); }", "f({1, 2, 3})", "6"),
                Arguments.of(
                        "double f(double[] a) { return a[0] / 2; }\nint f(int[] a) { return a[0] / 2; }",
                        "f({3})",
                        "1"),
                Arguments.of(
                        "String f(String s) { return s.isEmpty() ? s : f(s.substring(1)) + s.charAt(0); }",
                        "f(“abc”)",
                        "\"cba\""),
                Arguments.of(
                        "<T> int f(T[] a, int i) { return i == a.length ? 0 : 1 + f(a, i + 1); }",
                        "f(new String[2], 0)",
                        "2"),
                Arguments.of(
                        "class Node { Node next; Node(Node n) { this.next = n; } }\nint f(Node n) { return n == null ? 0 : 1 + f(n.next); }",
                        "f(new Node(new Node(null)))",
                        "2"),
                Arguments.of(
                        "import java.time.*;\nlong f(int n) { return Duration.ofMinutes(n).toSeconds(); }",
                        "f(2)",
                        "120"),
                Arguments.of(
                        "class Steps { int by; Steps(int by) { this.by = by; } int to(int n) { return n == 0 ? 0 : by + to(n - 1); } }",
                        "new Steps(4).to(3)",
                        "12"),
                Arguments.of("1 int f(int n) {\n2   if (n ≤ 1) return 1;\n3   return n × f(n − 1);\n4 }", "f(4)", "24"),
                Arguments.of(
                        "Line 1: int f(int n)\nLine 2: {\nLine 3:\u00a0\u00a0return n = = 0 ? 7 : f(n – 1);\nLine 4: }",
                        "f(2)",
                        "7"),
                Arguments.of("int f(int n) { n––; n–; return n; }", "f(5)", "3"),
                Arguments.of("String f() { return “a” + \"≤ “b” = =\"; } // it’s − fine", "f()", "\"a≤ “b” = =\""));
    }

    @ParameterizedTest
    @MethodSource("callsAndTheirResults")
    void aCallGivesItsResultAsAValue(String source, String call, String result) {
        ProgramSubject run = open(source, call);
        assertThat(run.outcome().explanation().withFlags()).isEmpty();
        assertThat(run.result()).contains(result);
        assertThat(run.sources().get(0).text().lines())
                .hasSameSizeAs(source.lines().toList());
    }

    static Stream<Arguments> fragmentsThatStartByThemselves() {
        return Stream.of(
                Arguments.of(SUM + "System.out.println(sum(3));", "6"),
                Arguments.of(
                        SUM
                                + "int total = sum(3);\nfor (int i = 0; i < 2; i++) {\n  total += sum(i);\n}\nSystem.out.println(total);",
                        "7"),
                Arguments.of(
                        "int[] a = {4, 5};\nSystem.out.println(f(a, 0));\nint f(int[] a, int i) { return i == 2 ? 0 : a[i] + f(a, i + 1); }",
                        "9"),
                Arguments.of(
                        "int count = 10;\nvoid f(int n) { count++; if (n > 0) f(n - 1); }\nf(2);\nSystem.out.println(count);",
                        "13"),
                Arguments.of(SUM + "void main() { System.out.println(sum(2)); }", "3"),
                Arguments.of(
                        "static " + SUM + "public static void main(String[] args) { System.out.println(sum(2)); }",
                        "3"),
                Arguments.of("//CALL HIDDEN 9\n//CALL 5\n//CALL 1\n" + SUM, "15"));
    }

    @ParameterizedTest
    @MethodSource("fragmentsThatStartByThemselves")
    void nothingThatWeAddedIsEverShown(String source, String printed, @TempDir Path folder) {
        Path file = Programs.write(folder, "Exam.java", source);
        Terminal terminal = new Terminal();
        assertThat(terminal.run("dry-run " + file + " --by working").out()).endsWith("\n" + printed + "\n");
        for (String command : List.of(
                "dry-run --by step",
                "dry-run --by call",
                "dry-run --by line",
                "variables",
                "check",
                "at --step 0",
                "at --step 2",
                "at --step 1.1 --format json",
                "at --step 0 --format json")) {
            Outcome outcome = terminal.run(command + " " + file);
            assertThat(outcome.out()).as(command + outcome.err()).isNotBlank();
            assertThat(outcome.out() + outcome.err()).as(command).doesNotContain("$", "line 0");
            assertThat(!source.contains("main") && outcome.out().contains("main"))
                    .as(outcome.out())
                    .isFalse();
        }
    }

    @Test
    void aMainThatDidNotRunIsNotSaidToMakeTheTypedCall(@TempDir Path folder) {
        String source = "class Exam {\nstatic " + SUM + "public static void main(String[] args) { sum(2); }\n}";
        Path file = Programs.write(folder, "Exam.java", source);
        Terminal terminal = new Terminal();
        for (String step : List.of("0", "1", "1.1", "4")) {
            assertThat(terminal.run("at " + file + " --call sum(1) --step " + step)
                            .out())
                    .contains("start")
                    .doesNotContain("main makes", "to main", "main is");
        }
        assertThat(terminal.run("at " + file + " --step 1").out()).contains("main makes call 1, sum(2)");
    }

    @Test
    void theArrayOfATypedCallIsDataBesideAMainToo() {
        String source = "class Exam { static int f(int[] a, int n) { return n == 0 ? a.length : f(a, n - 1); }"
                + " public static void main(String[] args) { } }";
        assertThat(Recordings.detailOf(open(source, "f({1, 2}, 1)")).hasData()).isTrue();
    }

    @Test
    void theArgsOfMainAreNoDataEvenIfAMethodIsNamedStart() {
        String source = "class Exam { static int start(int n) { return n == 0 ? 0 : start(n - 1); }"
                + " public static void main(String[] args) { start(2); } }";
        assertThat(Recordings.detailOf(Recordings.of(source)).hasData()).isFalse();
    }

    @Test
    void eachRepairIsNamedWithItsLines() {
        assertThat(open("int f(int n) {\n\u00a0if (n ≤ 0) return ‘a’;\n\u00a0return f(n − 1);\n}", "f(1)")
                        .assumptions())
                .extracting(Assumption::sentence)
                .containsExactly(
                        "Non-breaking spaces are read as plain ones at lines 2, 3.",
                        "\"≤\" is read as \"<=\" at line 2.",
                        "Curly quotes are read as straight ones at line 2.",
                        "\"−\" is read as \"-\" at line 3.");
    }

    @Test
    void numbersThatStartALineOfCodeAreNoLineNumbers() {
        ProgramSubject run = open("int[] a = {\n1, 2,\n3\n};\nint f() { return\n4\n+ a[2]; }", "f()");
        assertThat(run.result()).contains("7");
        assertThat(run.assumptions()).isEmpty();
    }

    @Test
    void aWholeProgramThatNeededARepairIsMarkedAsMendedButDoesNotCompile(@TempDir Path folder) throws IOException {
        Programs.write(folder, "class/Ann.java", Programs.rightSolver().replace("n - 1", "n – 1"));
        Programs.write(folder, "class/Bob.java", Programs.rightSolver());
        new Terminal().run("mark " + folder.resolve("class") + " -o " + folder.resolve("out"));
        try (CSVParser marks = CSVFormat.DEFAULT
                .builder()
                .setHeader()
                .get()
                .parse(Files.newBufferedReader(folder.resolve("out/marks.csv")))) {
            assertThat(marks.getRecords())
                    .extracting(
                            row -> row.get("verdict"),
                            row -> row.get("compiles"),
                            row -> row.get("concerns").contains("\"–\" at lines 4, 6"))
                    .containsExactly(tuple("optimal", "no", true), tuple("optimal", "yes", false));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum()", "sum(\"4\")", "sum({1, 2})", "total(3)", "sum(4", "4"})
    void aCallThatCannotBeMadeIsAnsweredWithOneThatCan(String call) {
        RunOutcome outcome = open(SUM, call).outcome();
        assertThat(outcome.status()).isEqualTo(Status.NOT_STARTED);
        assertThat(outcome.explanation().withFlags())
                .endsWith("This call can be made: sum(3).")
                .doesNotContain("$");
    }

    @Test
    void aMethodOfAnObjectIsOfferedWithAFieldForEachParameter() {
        String source =
                "class Steps { Steps(int by) { } int to(String s, int i) { return i > 2 ? 0 : to(s, i + 1); } }";
        CallTemplate call = open(source, "").outcome().suggestedCall().orElseThrow();
        assertThat(call.arguments()).extracting(CallTemplate.Argument::name).containsExactly("by", "s", "i");
        assertThat(open(source, call.text()).result()).contains("0");
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("int f(int n) {\n  return n\n}", 2, "A ; is missing here."),
                Arguments.of("int f(int n) {\n  return m;\n}", 2, "Java does not know m here."),
                Arguments.of("int f(int n) {\n  return g(n);\n}", 2, "Java does not know g here."),
                Arguments.of(
                        "int f(int n) {\n  return \"a\";\n}", 2, "\"a\" is of type String, but int is needed here."),
                Arguments.of("int f(int n) { if (n > 0) return 1; }", 1, "This method can reach its end"),
                Arguments.of("int f(int n) {\n  return f(n, 1);\n}", 2, "This call's arguments do not fit"),
                Arguments.of("int f(int n) {\n  int k;\n  return k;\n}", 3, "k may have no value yet."));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void bothCompilersExplainACommonMistakeInPlainWords(String source, int line, String words) {
        for (Compilers compiler : Compilers.values()) {
            SourceProblem error = new ProgramCompiler(List.of(new SourceFile("Exam.java", source)), compiler)
                    .compile(Optional.empty(), true)
                    .errors()
                    .get(0);
            assertThat(error.explanation()).as(compiler.name()).startsWith(words);
            assertThat(error.line().number()).isEqualTo(line);
            assertThat(error.text()).doesNotContain("$top");
            assertThat(error.span().orElseThrow().on(source.lines().toList().get(line - 1)))
                    .isPresent();
        }
    }

    @Test
    void everyHalfTypedFragmentCompilesOrSaysWhyNot() {
        String whole =
                "int k = 2;\n//CALL {1, 2}, \"a\"\nint f(int[] a, String s) {\n  if (k-- == 0) { return 0; }\n  return f(a, s + 'b');\n}\nf(null, \"\");\n";
        for (int end = 1; end <= whole.length(); end += 2) {
            SourceFile typed = new SourceFile("Draft.java", whole.substring(0, end) + "\n");
            Compilation compiled =
                    new ProgramCompiler(List.of(typed), Compilers.best()).compile(Optional.empty(), true);
            assertThat(compiled.sources()).containsExactly(typed);
            assertThat(compiled.errors()).allSatisfy(error -> {
                assertThat(error.explanation()).doesNotContain("$");
                assertThat((long) error.line().number())
                        .isBetween(1L, typed.text().lines().count());
            });
        }
    }

    @Test
    void javaOnStandardInputIsAProgramAndMovesAreStillAList() {
        assertThat(new Terminal()
                        .feed(SUM, "dry-run - --call sum(2) --by working")
                        .out())
                .startsWith("sum(2) = 2 + sum(1)");
        assertThat(new Terminal()
                        .feed("move(A, B);\nmove(A, C);\nmove(B, C);\n", "check -")
                        .out())
                .contains("optimal");
    }

    private static ProgramSubject open(String source, String call) {
        return (ProgramSubject) Subject.open(
                Submission.of(SubmittedFile.ofText("Exam.java", source)), RunOptions.DEFAULT.withCall(call));
    }
}
