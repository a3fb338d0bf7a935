package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.Programs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest extends MarkingTest {
    private Outcome markInto(String gradebook, String... options) {
        return mark(Stream.concat(
                        Stream.of(
                                "--gradebook",
                                Programs.write(folder, "book.csv", gradebook).toString()),
                        Stream.of(options))
                .toArray());
    }

    private String filledIn() throws IOException {
        return Files.readString(folder.resolve("out/gradebook.csv"));
    }

    @Test
    void canvasIsMatchedByIdAndAnUnjudgedStudentKeepsTheirCell() throws IOException {
        handIn("doejane_1001_50001_Hanoi.java", Programs.rightSolver());
        handIn("doejane_1002_50002_essay.docx", "PK\u0003\u0004");
        handIn("newguy_1009_50003_moves.txt", RIGHT);
        String book =
                "Student,ID,Section,Essay (1),Hanoi (4711)\r\n    Points Possible,,,5,10\r\n\"Doe, Jane\",1002,,1,3\r\n\"Doe, Jane\",1001,,2,%s\r\n\"Roy, Bob\",1003,,,\r\n";
        assertThat(markInto(book.formatted("")).err()).contains("--column", "Essay (1); Hanoi (4711)");
        assertThat(markInto(book.formatted(""), "--column", "Hanoi").err())
                .contains("newguy (no row)", "no submission: Roy, Bob", "no score");
        assertThat(filledIn()).isEqualTo(book.formatted("10"));
        assertThat(entriesOf("feedback.zip").get("doejane_1001_50001_feedback.java"))
                .asString(UTF_8)
                .startsWith(Programs.rightSolver())
                .contains("// FEEDBACK: optimal, 10 of 10");
    }

    @Test
    void moodleGetsCommentsAndKeepsItsByteOrderMark() throws IOException {
        handIn("Jörg Müller_11_assignsubmission_file/moves.txt", RIGHT);
        assertThat(markInto(
                                "\uFEFFIdentifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 11,Jörg Müller,,100.00,\n")
                        .err())
                .contains("out of 100, so the scores out of 10 are scaled");
        assertThat(filledIn())
                .startsWith(
                        "\uFEFFIdentifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 11,Jörg Müller,100,100.00,")
                .contains("7 moves");
        assertThat(entriesOf("feedback.zip")).containsOnlyKeys("Jörg Müller_11_assignsubmission_file_/feedback.html");
    }

    @Test
    void blackboardKeepsItsTabsAndItsUtf16() throws IOException {
        handIn("Hanoi_jdoe_attempt_2026-01-15-10-30-00_moves.txt", RIGHT);
        String book =
                "\uFEFF\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Hanoi [Total Pts: 10 Score] |77\"\n\"Doe\"\t\"Jane\"\t\"jdoe\"\t\"%s\"\n";
        assertThat(mark(
                                "--gradebook",
                                Files.writeString(
                                                folder.resolve("book.xls"),
                                                book.formatted(""),
                                                StandardCharsets.UTF_16LE)
                                        .toString())
                        .err())
                .contains("\"Hanoi [Total Pts: 10 Score] |77\" gets 1 score");
        assertThat(Files.readString(folder.resolve("out/gradebook.xls"), StandardCharsets.UTF_16LE))
                .isEqualTo(book.formatted("10"));
    }

    @Test
    void brightspaceIsMatchedByNameAndNeverBetweenNamesakes() throws IOException {
        handIn("101-7 - Jane Doe - Jan 15, 2026 1030 AM/moves.txt", RIGHT);
        handIn("102-7 - Kim Lee - Jan 15, 2026 1030 AM/moves.txt", HALF);
        String book =
                "OrgDefinedId,Last Name,First Name,Hanoi Points Grade,End-of-Line Indicator\n#1,Doe,Jane,%s,#\n#2,Lee,Kim,,#\n#3,Lee,Kim,,#\n";
        assertThat(markInto(book.formatted("")).err()).contains("Kim Lee (several rows)");
        assertThat(filledIn()).isEqualTo(book.formatted("10"));
        assertThat(entriesOf("feedback.zip"))
                .containsOnlyKeys(
                        "101-7 - Jane Doe - Jan 15, 2026 1030 AM - feedback.html",
                        "102-7 - Kim Lee - Jan 15, 2026 1030 AM - feedback.html");
    }

    @Test
    void theWorkbookHasNumbersAndNoFormulas() throws IOException {
        handIn("=Müller.txt", RIGHT);
        assertThat(mark("--points", "7.5").code()).isZero();
        assertThat(entriesOf("marks.xlsx").values().stream()
                        .map(part -> new String(part, UTF_8))
                        .collect(joining()))
                .contains("<v>7.5</v>", "=M")
                .doesNotContain("<f>");
        assertThat(folder.resolve("out/feedback.zip")).doesNotExist();
    }

    @Test
    void aFileThatIsHeldOpenStopsEveryChange() throws IOException {
        handIn("ann.txt", HALF);
        mark();
        String before = Files.readString(folder.resolve("out/marks.csv"));
        handIn("ann.txt", RIGHT);
        Files.createFile(folder.resolve("out/~$marks.xlsx"));
        assertThat(mark().err()).contains("marks.xlsx is open in another program");
        assertThat(folder.resolve("out/marks.csv")).hasContent(before);
    }

    @Test
    void fixedOutputEarnsLessThanASolver() {
        handIn(
                "Fixed.java",
                "class Fixed { public static void main(String[] a) { System.out.print(\"A -> B\\nA -> C\\nB -> C\\n\"); } }");
        assertThat(mark("--format", "json").out()).containsPattern("\"score\" ?: ?1,");
    }

    @Test
    void anotherTableIsRefusedBeforeAnythingIsWritten() {
        handIn("ann.txt", RIGHT);
        assertThat(markInto("Name,Mark\nAnn,3\n").err()).contains("not a gradebook");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    private void handInToCanvas() {
        handIn("leeann_101_9001_m.txt", RIGHT);
        handIn("roybo_102_9002_m.txt", HALF);
    }

    /** In the gradebook, each {} stands for a cell that must be filled with the next of the scores. Nothing else may change. */
    private String assertFills(String book, List<String> scores, String... options) throws IOException {
        Outcome outcome = markInto(book.replace("{}", ""), options);
        assertThat(outcome.code()).as(outcome.err()).isZero();
        assertThat(filledIn()).isEqualTo(book.replace("{}", "%s").formatted(scores.toArray()));
        return outcome.err();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lab 1", "lab 1", "55", "Lab 1 (55)"})
    void aColumnIsTakenByItsExactNameOrItsId(String name) throws IOException {
        handInToCanvas();
        assertThat(assertFills(
                        "Student,ID,Section,Lab 10 (54),Lab 1 (55),Lab 1 redo (56)\nLee,101,a,,{},\nRoy,102,a,,{},\n",
                        List.of("10", "2.9"),
                        "--column",
                        name))
                .contains("\"Lab 1 (55)\" gets 2 scores", "Lee 10; Roy 2.9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lab 1", "Lab", "5", "ID", "Section", "Current Score (2026)", "Quiz"})
    void noOtherColumnIsGuessed(String name) {
        handInToCanvas();
        Outcome outcome = markInto(
                "Student,ID,Section,Lab 10 (54),Quiz (1),Quiz (2),Current Score (2026)\nPoints Possible,,,10,5,5,(read only)\nLee,101,a,,,,\n",
                "--column",
                name);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains("Lab 10 (54); Quiz (1); Quiz (2).");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void aGradeOrAnExcuseStaysUnlessItIsToBeReplaced() throws IOException {
        handInToCanvas();
        String book = "Student,ID,Section,Essay (56)\nLee,101,a,%s\nRoy,102,a,%s\nWu,103,a,4\n";
        assertThat(markInto(book.formatted("EX", "0")).err())
                .contains("\"Essay (56)\" gets 0 scores", "Lee has EX, not 10; Roy has 0, not 2.9", "--replace-grades");
        assertThat(filledIn()).isEqualTo(book.formatted("EX", "0"));
        assertThat(markInto(book.formatted("EX", "2.90"), "--replace-grades").err())
                .contains("Replaced: Lee EX by 10.");
        assertThat(filledIn()).isEqualTo(book.formatted("10", "2.90"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Student,ID,Section,Lab (5),Quiz (6)/Roy,102,"1,2",{},3.25 | 2.9
        Student;ID;Section;Lab (5);Quiz (6)/Roy;102;a;{};3.25 | 2.9
        Student;ID;Section;Lab (5);Quiz (6)/Roy;102;1.2;{};3 | 2,9
        Student,ID,Section,Lab (5)/Points Possible,,,"10,00"/Roy,102,a,{} | "2,9"
        LastName,FirstName,ID,SIS User ID,Section,Lab (5)/,,,,,Manual Posting/  Points Possible,,,,,20.00/Roy,Bo,102,s2,a,{} | 5.8
        sep=;/Class 7b;;;//Student;ID;Section;Lab (5)/Points Possible;;;0/Roy;102;a;{} | 2,9
        Student,ID,Section,Lab/Roy,102,a,{} | 2.9
        """)
    void aScoreIsWrittenAsTheFileWritesItsNumbers(String book, String score) throws IOException {
        handInToCanvas();
        assertFills(book.replace('/', '\n'), List.of(score), "--column", "Lab");
    }

    @Test
    void moodleIsReadInAnyLanguageAndWithAnyIdColumns() throws IOException {
        handIn("Ann Lee_11_assignsubmission_file/m.txt", HALF);
        String start =
                "ID,Name,ID-Nummer,Abteilung,E-Mail,Status,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Kommentar\nTeilnehmer/in11,Ann Lee,,7,a@x.org,Abgegeben,";
        markInto(start + ",\"100,00\",Ja,\"Montag, 5. Januar 2026\",-,\n");
        assertThat(filledIn())
                .startsWith(start + "29,\"100,00\",Ja,\"Montag, 5. Januar 2026\",-,")
                .contains("4 moves");
    }

    @Test
    void aMoodleGroupsScoreGoesToItsMembersAndNotToTheParticipantWithItsId() throws IOException {
        handIn("Team Red_12_assignsubmission_file/m.txt", RIGHT);
        handIn("Team Gone_14_assignsubmission_file/m.txt", HALF);
        assertThat(assertFills("""
            Identifier,Full name,Status,Group,Grade,Maximum grade
            Participant 11,Ann Lee,Submitted,Team Red,{},10.00
            Participant 12,Bo Roy,Submitted,Team Blue,,10.00
            Participant 13,Cy Fox,Submitted,Team Red,{},10.00
            Participant 14,Di Team,Submitted,Team Blue,,10.00
            """, List.of("10", "10"))).contains("Team Gone (the row with its id is Di Team's)");
    }

    @Test
    void moodlesBlindMarkingGoesByTheIdAlone() throws IOException {
        handIn("Participant_11_assignsubmission_file/m.txt", HALF);
        assertThat(assertFills(
                        "Identifier,Status,Grade,Maximum grade\nParticipant 11,Submitted,{},10.00\nParticipant 12,None,,10.00\n",
                        List.of("2.9")))
                .contains("Participant 11 2.9");
    }

    @Test
    void anIdFromOnePlatformMeansNothingOnAnother() throws IOException {
        handIn("Ann Lee_101_assignsubmission_file/m.txt", RIGHT);
        handIn("s2.txt", HALF);
        assertFills(
                "Student,ID,SIS Login ID,Section,Lab (5)\n\"Wu, Cy\",101,s3,a,\n\"Lee, Ann\",7,s1,a,{}\n\"Roy, Bo\",8,s2,a,{}\n",
                List.of("10", "2.9"));
    }

    @Test
    void brightspaceMayPutAnIdBesideTheNameOrNoSpaceAfterIt() throws IOException {
        handIn("101-7 - Kim Lee klee2 - Jan 15, 2026 1030 AM - m.txt", RIGHT);
        handIn("102-7 - Bo Roy- Jan 15, 2026 1030 AM - m.txt", RIGHT);
        handIn("102-7 - Bo Roy- Jan 15, 2026 930 PM - m.txt", HALF);
        assertFills("""
            OrgDefinedId,Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:20 Weight:5>,Lab Scheme Symbol,End-of-Line Indicator
            #1,#klee,Lee,Kim,,,#
            #2,#klee2,Lee,Kim,{},,#
            #3,#broy,Roy,Bo,{},,#
            """, List.of("20", "5.8"), "--column", "Lab");
    }

    @Test
    void blackboardsTotalsAreNoCandidatesAndItsNeedsGradingIsNoGrade() throws IOException {
        handIn("Hanoi_jdoe_attempt_2026-01-15-10-30-00_m.txt", HALF);
        String book =
                "\"Nachname\",\"Vorname\",\"Benutzername\",\"Summe [Punkte: bis zu 50 Punktwert] |1\",\"Hanoi [Punkte: 50 Punktwert] |2\"\n\"Doe\",\"Jane\",\"jdoe\",\"0\",\"%s\"\n";
        markInto(book.formatted("Needs Grading"));
        assertThat(filledIn()).isEqualTo(book.formatted("14.5"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        Identifier,Full name,Status,Grade,Scale,Can,When/Participant 11,Ann Lee,Done,,"Not yet/Competent",Yes,- @ takes a scale
        ID,Name,Status,Note,Barème,Peut,Quand/Participant 11,Ann Lee,Fait,,"Non/Oui",Oui,- @ grade type to Point
        Last Name,First Name,Username,Lab [Total Pts: 10 Letter] |2/Lee,Ann,alee, @ primary display to Score
        First name,Last name,Assignment: Lab (Real),Last downloaded from this course/Ann,Lee,-,1 @ Download grading worksheet
        Student,ID,Section,Lab (5)/Lee, Ann,101,a,4 @ Row 2 has more cells
        Student,ID,Section,Lab (5)/"Lee,101,a,/Roy,102,a, @ never closed
        Student,ID,Section/Lee,101,a @ no column for an assignment
        """)
    void whatCannotBeFilledInIsToldWhatIsNeeded(String book, String advice) {
        handInToCanvas();
        assertThat(markInto(book.replace('/', '\n')).err()).contains(advice);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void anonymousCanvasWorkGetsItsFeedbackButNoRow() throws IOException {
        handIn("LATE_anon_101_50002_m.txt", RIGHT);
        assertThat(assertFills("Student,ID,Section,Lab (5)\nLee,101,a,\n", List.of()))
                .contains("anonymous");
        assertThat(entriesOf("feedback.zip")).containsOnlyKeys("anon_101_50002_feedback.txt");
    }

    @Test
    void canvasFeedbackIsAFileOfTheKindThatHasItsId() throws IOException {
        String wrong = Programs.solver(Programs.BASE, Programs.FIRST, Programs.PRINT, Programs.FIRST)
                .replace("'A'", "Start.PEG");
        handIn("leeann_1_501_Start.java", "public class Start { static final char PEG = 'A'; }");
        handIn("leeann_1_502_Student.java", wrong);
        Programs.zip(folder.resolve("class/roybo_2_503_Lab.zip"), "lab/Student.java", Programs.rightSolver());
        handIn("wucy_3_504_Essay.pdf", "%PDF-1.4");
        handIn("7_4_505_m.txt", RIGHT);
        byte[] japanese = ("// 塔\r\n" + Programs.rightSolver()).getBytes(Charset.forName("Shift_JIS"));
        Files.write(folder.resolve("class/sato_5_506_Student.java"), japanese);
        assertThat(mark().err()).contains("Send these students their pages yourself: wucy.");
        Map<String, byte[]> feedback = entriesOf("feedback.zip");
        assertThat(feedback)
                .containsOnlyKeys(
                        "leeann_1_502_feedback.java",
                        "roybo_2_503_feedback.zip",
                        "group7_4_505_feedback.txt",
                        "sato_5_506_feedback.java");
        assertThat(feedback.get("leeann_1_502_feedback.java"))
                .asString(UTF_8)
                .startsWith(wrong)
                .contains("// Hint 1");
        assertThat(entriesOf(feedback.get("roybo_2_503_feedback.zip")).get("feedback.html"))
                .asString(UTF_8)
                .contains("Solved in the fewest moves");
        assertThat(feedback.get("sato_5_506_feedback.java")).startsWith(japanese);
    }

    @Test
    void schoologysLatestRevisionCounts() throws IOException {
        handIn("Lee, Ann - s1001/Revision 9 - On time/m.txt", HALF);
        handIn("Lee, Ann - s1001/Revision 10 - Late/m.txt", RIGHT);
        mark();
        assertThat(rowOf("Lee, Ann")).containsEntry("student_id", "s1001").containsEntry("score", "10");
    }

    @Test
    void aCanvasGroupsScoreGoesToTheMemberWhoUploadedAndSaysSo() throws IOException {
        handIn("team_1_101_9001_m.txt", RIGHT);
        handIn("red_team_LATE_102_9002_m.txt", HALF);
        assertThat(assertFills(
                        "Student,ID,Section,Lab (5)\nPoints Possible,,,\"1,000.00\"\nLee,101,a,{}\nRoy,102,a,{}\n",
                        List.of("1000", "290")))
                .contains("Lee (handed in as team_1, which may be a group)");
        assertThat(entriesOf("feedback.zip"))
                .containsOnlyKeys("team1_101_9001_feedback.txt", "redteam_LATE_102_9002_feedback.txt");
    }

    @Test
    void moodleGoesByTheIdWhereASpreadsheetHasSpoiltTheName() throws IOException {
        handIn("Łukasz Żak_11_assignsubmission_file/m.txt", RIGHT);
        handIn("Иван Петров_12_assignsubmission_file/m.txt", HALF);
        handIn("Ann Lee_99_assignsubmission_file/m.txt", HALF);
        assertThat(assertFills(
                        "Identifier,Full name,Status,Grade\nParticipant 11,Lukasz Zak,x,{}\nParticipant 12,???? ??????,x,{}\nParticipant 13,Ann Lee,x,\n",
                        List.of("10", "2.9")))
                .contains("is the gradebook for this assignment?");
    }
}
