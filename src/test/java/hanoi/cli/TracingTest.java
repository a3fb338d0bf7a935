package hanoi.cli;

import static hanoi.Fixtures.rowsOf;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Answers;
import hanoi.Fixtures;
import hanoi.Outcome;
import hanoi.Recordings;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.worksheet.Worksheets;
import hanoi.table.DryRun;
import hanoi.table.Table;
import hanoi.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The programs in src/test/resources/tracing, through the commands. Their values were worked out from plain runs. */
class TracingTest {
    private static final Path FOLDER = Path.of("src/test/resources/tracing");

    private static Trace traceOf(String name) {
        return Recordings.of(FOLDER.resolve(name + ".java")).run().trace();
    }

    private static Outcome run(String command, String name, String options) {
        return new Terminal().run((command + " " + FOLDER.resolve(name + ".java") + " " + options).strip());
    }

    /** The cells of one column that are not empty. */
    private static List<String> column(String name, DryRun.Kind kind, String heading) {
        Table table = kind.of(traceOf(name)).table(ZERO, traceOf(name).steps());
        int index = table.header().indexOf(heading);
        return rowsOf(table).stream()
                .map(row -> row.get(index))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    @Test
    void aStepShowsAnArrayAsItIsThenAndACallAsItWasPassed() {
        assertThat(column("stalearray", DryRun.Kind.STEP, "v").subList(5, 8))
                .containsExactly("[1, 2, 6]", "[1, 4, 6]", "[2, 4, 6]");
        assertThat(column("stalearray", DryRun.Kind.CALL, "v")).containsOnly("[1, 2, 3]");
        assertThat(run("dry-run", "stalearray", "--by call").err()).contains("as it was called");
        assertThat(column("mergesort", DryRun.Kind.STEP, "a")).endsWith("[3, 9, 27, 38, 43, 82]");
    }

    @Test
    void aTypedCallWaitsOnNoLineEvenIfTheProgramHasAMain() {
        assertThat(new Terminal()
                        .run("at example:fibonacci --call fib(3) --step 1")
                        .out())
                .contains("start, waiting\n");
    }

    @Test
    void aParameterThatIsSetHasItsNewValue() {
        assertThat(Fixtures.rows(traceOf("staleparam")))
                .filteredOn(row -> row.contains("print"))
                .extracting(row -> row.substring(row.length() - 3))
                .containsExactly("1,1", "3,3", "6,6");
        assertThat(run("at", "staleparam", "--step 2").out())
                .contains("call 1: halve(12),", "call 2: halve(k=6),", "Call 1: k = 6");
    }

    @Test
    void theTableOfLinesHasLocalsFieldsHelpersAndObjects() {
        assertThat(column("locals", DryRun.Kind.LINE, "guess")).containsExactly("5", "8", "6");
        assertThat(column("locals", DryRun.Kind.LINE, "square")).containsExactly("25", "64", "36");
        assertThat(column("fieldstate", DryRun.Kind.LINE, "yard"))
                .endsWith(
                        "[['~', '.', '#'], ['#', '.', '#']]",
                        "[['~', '~', '#'], ['#', '.', '#']]",
                        "[['~', '~', '#'], ['#', '~', '#']]");
        assertThat(column("mergesort", DryRun.Kind.LINE, "method")).contains("merge");
        assertThat(column("objects", DryRun.Kind.LINE, "this"))
                .containsExactly(
                        "Wagon(load=4, behind=Wagon(9, Wagon(2, null)))",
                        "Wagon(load=9, behind=Wagon(2, null))",
                        "Wagon(load=2, behind=null)");
    }

    @Test
    void twoPrintsOfOneStepHaveALineEach() {
        assertThat(run("dry-run", "mergedprint", "--by line --format csv").out())
                .contains("3.1,2,wrap,3,,,<\n3.2,2,wrap,4,,1 > 1 is false,\n4.1,2,wrap,5,,,>\n");
        assertThat(run("dry-run", "mergedprint", "--by line").out()).endsWith("\nOutput:\n<<>>\n");
    }

    @Test
    void theWorkingGoesDownAndComesBackUp() {
        assertThat(run("dry-run", "working", "--by working").out()).isEqualTo("""
                weigh(6) = weigh(4) * 3 - 6
                  weigh(4) = weigh(2) * 3 - 4
                    weigh(2) = weigh(0) * 3 - 2
                      weigh(0) = 5
                    weigh(2) = 5 * 3 - 2 = 13
                  weigh(4) = 13 * 3 - 4 = 35
                weigh(6) = 35 * 3 - 6 = 99

                Output:
                99
                """);
        assertThat(run("dry-run", "working", "--by working --format csv").out())
                .startsWith(
                        "call,depth,written,tests,expression,substituted,returns\n1,1,weigh(6),6 <= 1 is false,weigh(4) * 3 - 6,35 * 3 - 6,99\n");
    }

    @Test
    void theWorkingOfASortSaysWhatItsHelperDid() {
        assertThat(run("dry-run", "mergesort", "--by working").out())
                .contains("\n  merge([27, 38, 43, 3, 9, 82], 0, 2, 5) changes a to [3, 9, 27, 38, 43, 82]\n");
    }

    @Test
    void jsonAtALineHasEachFramesVariablesAndTheFields() {
        assertThat(run("at", "mergesort", "--step 7.8 --format json").out().replaceAll("\\s", ""))
                .contains(
                        "\"step\":\"7.8\"",
                        "\"arguments\":{\"a\":\"[38,27,43,3,9,82]\",\"lo\":\"0\",\"hi\":\"5\"},\"variables\":{\"a\":\"[27,38,43,3,9,82]\",\"lo\":\"0\",\"hi\":\"5\",\"mid\":\"2\"}",
                        "\"method\":\"merge\",\"line\":13");
        assertThat(run("at", "fieldstate", "--step 2 --format json").out())
                .contains("\"yard\": \"[[~, ., #], [#, ., #]]\"");
        assertThat(run("at", "grid", "--step 2 --format json").out())
                .contains("[false, false, false, false, false, true]]");
    }

    @Test
    void aDeadEndIsNoBaseCaseExceptInTheReleasedCsvColumn() {
        assertThat(column("basecase", DryRun.Kind.CALL, "base case")).containsExactly("no", "no", "no", "yes");
        assertThat(run("dry-run", "basecase", "--by call --format csv").out()).contains("2,1,2,1,yes,false");
        assertThat(run("at", "basecase", "--step 2").out())
                .contains("pay(1), which will find no call to make.")
                .doesNotContain("base case");
    }

    @Test
    void aProgramThatIsNoHanoiIsToldHowItEnded() {
        assertThat(run("check", "verdict", "").out())
                .endsWith("verdict.java: finished\n  It ran to its end after 4 calls, and printed \"321***\".\n");
        assertThat(run("check", "verdict", "--format csv").out()).contains(",unreadable,");
    }

    @Test
    void aWorksheetsKeyHasTheValuesOfEachStepAndSaysHowItsCallsAreShown() {
        Worksheets sheets = Worksheets.of(Recordings.of(FOLDER.resolve("stalearray.java")));
        List<Question> questions = sheets.versions(
                        Set.of(QuestionKind.DRY_RUN, QuestionKind.BY_CALL), 1, "", sheet -> true)
                .get(0)
                .questions();
        assertThat(Answers.answersOf(questions.get(0).answer())).contains("[2, 4, 6]");
        assertThat(questions.get(1).text()).contains("as it was called");
    }

    @Test
    void everyTableCanBeAPdfAndTheDataAPicture(@TempDir Path folder) throws IOException {
        assertThat(run("dry-run", "locals", "--by line -o " + folder.resolve("lines.pdf"))
                        .code())
                .isZero();
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("lines.pdf").toFile())) {
            assertThat(new PDFTextStripper().getText(pdf)).contains("Dry run by line", "64 > 30 is true");
        }
        assertThat(run("export", "mergesort", "--view data --step 7.8 -o " + folder.resolve("data.svg"))
                        .code())
                .isZero();
        assertThat(Files.readString(folder.resolve("data.svg"))).contains(">mid<", ">82<");
        assertThat(run("export", "working", "--view data -o " + folder.resolve("none.svg"))
                        .err())
                .contains("no array");
    }
}
