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
import org.junit.jupiter.params.provider.EnumSource;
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
        assertThat(sheets.stream()
                        .map(sheet ->
                                sheet.questions().stream().map(Question::text).toList()))
                .doesNotHaveDuplicates();
        assertThat(sheets.get(0).questions())
                .anyMatch(question -> question.text().contains("hanoi(" + disks + ", A, C, B)"));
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
                .startsWith("1,6,,\n2,<>,<false>,<>\n1,<4>,<>,<>\n")
                .endsWith("2,<>,<true>,<5>\n3,<>,<>,<13>\n3,<>,<>,<35>\n3,<>,<>,<99>");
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
    void copiesTakeEquallyHardArgumentsFromTheRangeButNeverAHiddenCase() {
        List<Question> questions = sheets(of(WEIGH), List.of(QuestionKind.RETURNS), 20, "1").stream()
                .map(sheet -> sheet.questions().get(0))
                .toList();
        assertThat(questions)
                .extracting(WorksheetsTest::argumentIn)
                .startsWith(6)
                .containsExactlyInAnyOrder(6, 7, 8);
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
    void withOnlyOneRunNoSecondQuestionTracesIt() {
        assertThat(of(Example.LAB)
                        .together(
                                List.of(QuestionKind.STACK, QuestionKind.COUNTS, QuestionKind.BASE_CASE),
                                sheet -> true))
                .containsExactly(QuestionKind.STACK, QuestionKind.BASE_CASE);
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
    void theWrongLineIsThatOfAFixThatWasRunAndHasTheSheetsNumber() {
        Sheet sheet = sheets(of(Example.BUG_ONE), List.of(QuestionKind.WRONG_LINE), 1, "1")
                .get(0);
        assertThat(answersOf(sheet.questions().get(0).answer()))
                .endsWith("At line 8, write “hanoi(n - 1, via, to, from);”.");
        assertThat(sheet.listings().get(0).lines().get(8)).contains("hanoi(n - 1, via, from, to);");
    }

    @Test
    void listingsAreNumberedFromOneWithNoGaps() {
        assertThat(sheets(of(WEIGH), List.of(QuestionKind.WORKING), 1, "1")
                        .get(0)
                        .listings()
                        .get(0)
                        .lines()
                        .keySet())
                .containsExactly(1, 2, 3, 4);
    }

    @Test
    void theBaseCaseIsAskedWithItsLine() {
        assertThat(answersOf(only(of(WEIGH), QuestionKind.BASE_CASE).answer()).lines())
                .containsExactly("Base case: when n <= 1, at line 2", "Recursive case: weigh(n - 2), at line 3");
    }

    @Test
    void oneLevelGivesTheSmallerResult() {
        Question question = only(of(WEIGH), QuestionKind.ONE_LEVEL);
        assertThat(question.text()).contains("weigh(4) returns " + weigh(4));
        assertThat(answersOf(question.answer())).endsWith("= " + weigh(6));
    }

    @Test
    void theCallsForALargerNAreThoseOfARun() {
        Question question = only(of(Example.FIBONACCI), QuestionKind.LARGER);
        int n = Integer.parseInt(question.text().replaceFirst(".*calls that fib\\((\\d+)\\).*", "$1"));
        assertThat(answersOf(question.answer())).startsWith(callsOfFib(n) + " calls.");
        assertThat(of(Example.GCD).fits(QuestionKind.LARGER))
                .as("its counts follow no rule")
                .isFalse();
    }

    private static int callsOfFib(int n) {
        return n < 2 ? 1 : 1 + callsOfFib(n - 1) + callsOfFib(n - 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"PURPOSE", "WRITE"})
    void aMethodThatIsToBeDescribedOrWrittenIsNotGivenAway(QuestionKind kind) {
        Sheet sheet = sheets(of(WEIGH), List.of(kind), 1, "1").get(0);
        assertThat(sheet.listings()).isEmpty();
        assertThat(((Question.UnderCode) sheet.questions().get(0).answer())
                        .listing()
                        .lines()
                        .values())
                .isNotEmpty()
                .noneMatch(line -> line.contains("weigh(n - 2)"));
    }

    @Test
    void theTeachersOwnQuestionHasItsMarksAndItsAnswer() {
        Question question = only(of("//QUESTION [3] Why does it stop?\n//ANSWER n falls.\n" + WEIGH), QuestionKind.OWN);
        assertThat(question).extracting(Question::text, Question::marks).containsExactly("Why does it stop?", 3);
        assertThat(answersOf(question.answer())).isEqualTo("n falls.");
    }

    @Test
    void aMethodThatOnlyChangesAnArrayIsAskedForIt() {
        Worksheets sums = of(
                "//CALL {3, 1, 4}, 0\nvoid acc(int[] a, int i) {\nif (i == 2) return;\na[i + 1] += a[i];\nacc(a, i + 1);\n}");
        assertThat(answersOf(only(sums, QuestionKind.ARRAY).answer())).isEqualTo("[3, 4, 8]");
        assertThat(answersOf(only(sums, QuestionKind.BY_LINE).answer())).contains("<a[1] = 4>", "<a[2] = 8>");
    }

    @Test
    void inLinesServeAsInput() {
        String digits =
                "//IN 472\n//IN 913\nclass D {\nstatic int sum(int n) { return n == 0 ? 0 : n % 10 + sum(n / 10); }\n"
                        + "public static void main(String[] a) { System.out.println(sum(new java.util.Scanner(System.in).nextInt())); }\n}";
        assertThat(only(of(digits), QuestionKind.RETURNS).text())
                .isEqualTo(
                        "When the program with the input 472 is run, it calls sum(472). State the value that this call returns.");
        assertThat(sheets(of(digits), List.of(QuestionKind.RETURNS), 12, "1"))
                .noneMatch(sheet -> sheet.questions().get(0).text().matches(".*\\) with the input.*"));
    }

    @Test
    void everyQuestionSaysWhatItsMarksAreFor() {
        assertThat(sheets(of(Example.SUM_OF_DIGITS), ALL, 1, "1").get(0).questions())
                .hasSizeGreaterThan(12)
                .allMatch(question -> question.marking().matches("\\d+ for .*"));
    }

    @Test
    void aSheetIsAboutTheMarkedMethodAndShowsNoHiddenData() {
        Worksheets chain = of("""
                record Link(int value, Link next) {}
                Link upTo(int n) { return n == 0 ? null : new Link(n, upTo(n - 1)); }
                Link secret = new Link(4711, null);
                //CALL upTo(3)
                //CALL HIDDEN secret
                int total(Link l) { return l == null ? 0 : l.value + total(l.next); }
                """);
        Sheet sheet = sheets(chain, List.of(QuestionKind.RETURNS), 1, "1").get(0);
        assertThat(answersOf(sheet.questions().get(0).answer())).isEqualTo("returns=6");
        assertThat(sheet.listings().toString()).contains("upTo").doesNotContain("4711");
    }

    @Test
    void aHelperIsNotSetAsTheTask() {
        assertThat(
                        of("// Is it even?\n//CALL 4\nboolean even(int n) { return go(n, true); }\nboolean go(int n, boolean b) {\nreturn n == 0 ? b : go(n - 1, !b);\n}")
                                .fits(QuestionKind.WRITE))
                .isFalse();
    }
}
