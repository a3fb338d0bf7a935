package hanoi.questions.worksheet;

import static hanoi.Answers.answersOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.puzzle.Puzzle;
import hanoi.questions.Question;
import hanoi.questions.QuestionKind;
import hanoi.questions.Sheet;
import hanoi.subject.Example;
import hanoi.subject.Subject;
import hanoi.table.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorksheetsTest {
    private static final List<QuestionKind> ALL = List.of(QuestionKind.values());
    private static final Map<Object, Worksheets> MADE = new HashMap<>();

    private static final String WEIGH = """
            // Weigh it.
            //CALL 6
            //CALL HIDDEN 9
            //RANGE n 4..12
            int weigh(int n) {
                if (n <= 1) return 5; // the answer for 1 is 5
                return weigh(n - 2) * 3 - n;
            }
            """;

    private static int weigh(int n) {
        return n <= 1 ? 5 : weigh(n - 2) * 3 - n;
    }

    private static Worksheets of(int disks) {
        return Worksheets.of(new Subject.Lesson(Puzzle.of(disks)));
    }

    private static Worksheets of(Example example) {
        return MADE.computeIfAbsent(example, key -> Worksheets.of(Recordings.of(example)));
    }

    private static Worksheets of(String source) {
        return MADE.computeIfAbsent(source, key -> Worksheets.of(Recordings.of(source)));
    }

    private static List<Sheet> sheets(Worksheets worksheets, List<QuestionKind> kinds, int copies, String seed) {
        return worksheets.versions(worksheets.together(kinds, sheet -> true), copies, seed, sheet -> true);
    }

    private static Question only(Worksheets worksheets, QuestionKind kind) {
        return sheets(worksheets, List.of(kind), 1, "1").get(0).questions().get(0);
    }

    private static int argumentIn(Question question) {
        return Integer.parseInt(question.text().replaceFirst(".*?weigh\\((\\d+)\\).*", "$1"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 64})
    void versionsDifferButHaveTheSameMarksAndEachComesBackFromItsCode(int disks) {
        Worksheets worksheets = of(disks);
        List<Sheet> sheets = sheets(worksheets, ALL, 30, "7");
        assertThat(sheets)
                .hasSize(30)
                .isEqualTo(sheets(of(disks), ALL, 30, "7"))
                .isNotEqualTo(sheets(worksheets, ALL, 30, "8"));
        assertThat(sheets.stream().map(sheet -> sheet.questions().get(0).text()))
                .doesNotHaveDuplicates();
        assertThat(sheets.get(0).questions().get(0).text()).contains("hanoi(" + disks + ", A, C, B)");
        assertThat(sheets.stream().map(Sheet::marks).distinct()).hasSize(1);
        Worksheets later = of(disks);
        assertThat(sheets)
                .allSatisfy(sheet -> assertThat(later.withCode(
                                sheet.code().toLowerCase(Locale.ROOT).replace('0', 'o')))
                        .isEqualTo(sheet));
        assertThatThrownBy(() -> of(4).withCode(sheets.get(0).code())).hasMessageContaining("another subject");
    }

    @Test
    void aCodeIsRefusedOnceTheProgramHasChanged() {
        String code = sheets(of(Programs.rightSolver()), List.of(QuestionKind.STACK), 1, "1")
                .get(0)
                .code();
        assertThatThrownBy(() -> of(Programs.rightSolver().replace("Move disk", "Take disk"))
                        .withCode(code))
                .hasMessageContaining("another subject");
    }

    @Test
    void aKindThatDoesNotFitIsLeftOut() {
        assertThat(of(3).availableKinds())
                .contains(QuestionKind.BY_LINE, QuestionKind.MISSING_LINE)
                .doesNotContain(
                        QuestionKind.RETURNS, QuestionKind.WORKING, QuestionKind.ARRAY, QuestionKind.WRONG_LINE);
        assertThat(of(Example.ITERATIVE).availableKinds())
                .containsExactly(QuestionKind.OUTPUT, QuestionKind.PEGS, QuestionKind.VARIABLES, QuestionKind.BY_LINE);
        assertThat(of(Example.BUG_THREE).availableKinds())
                .contains(QuestionKind.WRONG_LINE)
                .doesNotContain(QuestionKind.COUNTS, QuestionKind.MISSING_LINE);
        assertThat(of(Example.PALINDROME).availableKinds())
                .as("true or false leaves no choices")
                .doesNotContain(QuestionKind.CHOICE);
        assertThatThrownBy(() -> sheets(of(3), List.of(QuestionKind.RETURNS), 1, "1"))
                .hasMessageContaining("next-call");
    }

    @Test
    void aTraceStartsAtItsFirstStepAndHasWholeColumnsToFillIn() {
        Question.Grid grid = (Question.Grid) only(of(2), QuestionKind.DRY_RUN).answer();
        assertThat(grid.columns())
                .extracting(Column::name)
                .containsExactly("step", "event", "d", "from", "to", "via", "moves", "output");
        assertThat(answersOf(grid))
                .startsWith("1,enter,2,A,C,B,0,\n2,enter,<1>,<A>,<B>,<C>,<0>,<>\n")
                .hasLineCount(17);
        assertThat(grid.rows().subList(1, 17))
                .allSatisfy(row -> assertThat(row.subList(2, 8)).allMatch(Question.Cell::asked));
    }

    @Test
    void theWorkingAndTheTableByLineAreTheExamsAnswers() {
        assertThat(answersOf(only(of(WEIGH), QuestionKind.WORKING).answer()))
                .startsWith("weigh(6) = weigh(4) * 3 - 6\n")
                .endsWith("weigh(6) = 35 * 3 - 6 = 99");
        assertThat(answersOf(only(of(WEIGH), QuestionKind.BY_LINE).answer()))
                .startsWith("5,6,,\n6,<>,<false>,<>\n5,<4>,<>,<>\n")
                .endsWith("6,<>,<true>,<5>\n7,<>,<>,<13>\n7,<>,<>,<35>\n7,<>,<>,<99>");
    }

    @Test
    void theArrayIsAskedAfterEachCallThatWorksOnIt() {
        assertThat(answersOf(only(of(Example.MERGE_SORT), QuestionKind.ARRAY).answer())
                        .lines())
                .containsExactly(
                        "sort(a, 0, 1),<[27, 38, 43, 3, 9]>",
                        "sort(a, 0, 2),<[27, 38, 43, 3, 9]>",
                        "sort(a, 3, 4),<[27, 38, 43, 3, 9]>",
                        "sort(a, 0, 4),<[3, 9, 27, 38, 43]>");
    }

    @Test
    void eachWrongChoiceIsWhatAMisconceptionGives() {
        assertThat(((Question.Choices) only(of(WEIGH), QuestionKind.CHOICE).answer()).choices())
                .containsExactlyInAnyOrder(
                        new Question.Choice("99", true, ""),
                        new Question.Choice("5", false, "thinks that the base case's result is the answer"),
                        new Question.Choice(
                                String.valueOf(4 * 3 - 6), false, "uses the argument in place of the call's result"),
                        new Question.Choice(
                                "35", false, "forgets what the first call does with the result that it gets back"));
        assertThat(answersOf(only(of(Example.REVERSE), QuestionKind.CHOICE).answer()))
                .contains("<\"pots\">", "\"stop\"");
    }

    @Test
    void copiesTakeTheirArgumentsFromTheRangeButNeverFromAHiddenCase() {
        List<Question> questions = sheets(of(WEIGH), List.of(QuestionKind.RETURNS), 20, "1").stream()
                .map(sheet -> sheet.questions().get(0))
                .toList();
        assertThat(questions)
                .extracting(WorksheetsTest::argumentIn)
                .startsWith(6)
                .containsExactlyInAnyOrder(4, 5, 6, 7, 8, 10, 11, 12);
        assertThat(questions)
                .allSatisfy(question ->
                        assertThat(answersOf(question.answer())).isEqualTo("returns=" + weigh(argumentIn(question))));
    }

    @Test
    void noQuestionPrintsOrWorksOutAnothersAnswer() {
        List<Sheet> sheets =
                sheets(of(WEIGH), List.of(QuestionKind.WORKING, QuestionKind.CHOICE, QuestionKind.RETURNS), 15, "1");
        assertThat(sheets).hasSize(15).allSatisfy(sheet -> {
            String working = answersOf(sheet.questions().get(0).answer());
            Question choice = sheet.questions().get(1);
            int asked = argumentIn(sheet.questions().get(2));
            assertThat(working).doesNotContain("weigh(" + argumentIn(choice) + ")", "weigh(" + asked + ")");
            assertThat(argumentIn(choice)).isNotIn(asked, asked + 2);
            assertThat(sheet.listings().get(0).lines().values())
                    .as("no comments")
                    .noneMatch(line -> line.contains("//"));
        });
    }

    @Test
    void withOnlyOneRunAQuestionThatAnotherWouldAnswerIsLeftOut() {
        assertThat(of(Programs.rightSolver())
                        .together(List.of(QuestionKind.TREE, QuestionKind.COUNTS, QuestionKind.PEGS), sheet -> true))
                .containsExactly(QuestionKind.TREE, QuestionKind.PEGS);
    }

    @Test
    void noQuestionIsAboutAClosingBrace() {
        for (Sheet sheet : sheets(of(3), List.of(QuestionKind.RESUME, QuestionKind.BY_LINE), 30, "1")) {
            Map<Integer, String> lines = sheet.listings().get(0).lines();
            Stream<String> inTable = ((Question.Grid) sheet.questions().get(0).answer())
                    .rows().stream().map(row -> row.get(0).text());
            String resumed = ((Question.Blanks) sheet.questions().get(1).answer())
                    .blanks()
                    .get(1)
                    .answer();
            assertThat(Stream.concat(inTable, Stream.of(resumed)))
                    .allSatisfy(line ->
                            assertThat(lines.get(Integer.valueOf(line)).strip()).isNotEqualTo("}"));
        }
    }

    @Test
    void aMissingLineIsPrintedNowhereElseOnItsSheet() {
        Sheet alone =
                sheets(of(WEIGH), List.of(QuestionKind.MISSING_LINE), 1, "1").get(0);
        assertThat(alone.listings()).isEmpty();
        assertThat(alone.questions().get(0).text()).contains("Weigh it.", "weigh(6) returns 99");
        assertThat(answersOf(alone.questions().get(0).answer())).isEqualTo("return weigh(n - 2) * 3 - n;");
        assertThat(sheets(of(Example.POWER), List.of(QuestionKind.RETURNS, QuestionKind.MISSING_LINE), 20, "1"))
                .hasSize(20)
                .allSatisfy(
                        sheet -> assertThat(answersOf(sheet.questions().get(1).answer()))
                                .startsWith("return")
                                .doesNotContain("power"));
    }

    @Test
    void theWrongLineIsTheDiagnosedOne() {
        assertThat(answersOf(only(of(Example.BUG_ONE), QuestionKind.WRONG_LINE).answer()))
                .startsWith("Line 9 of FindTheBug1.java.")
                .endsWith("exchanged. It should be hanoi(n - 1, via, to, from).");
    }
}
