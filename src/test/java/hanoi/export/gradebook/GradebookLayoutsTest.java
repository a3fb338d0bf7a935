package hanoi.export.gradebook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.grading.Grade;
import hanoi.grading.Mark;
import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.io.TextFile;
import hanoi.subject.RunOptions;
import hanoi.submission.Origin;
import hanoi.submission.Platform;
import hanoi.submission.Student;
import hanoi.submission.Submission;
import hanoi.text.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fills small gradebooks in each platform's forms, with marks that are made up here. */
class GradebookLayoutsTest {
    private static final String MOODLE = "Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments\n";
    private static final String CANVAS = "Student,ID,SIS Login ID,Section,Lab (1)\nPoints Possible,,,,10\n";

    @TempDir
    Path folder;

    private Gradebook read(String name, byte[] bytes) throws IOException {
        return Gradebook.read(Files.write(folder.resolve(name), bytes), TextFile.DEFAULT_ENCODING);
    }

    private Gradebook read(String text) throws IOException {
        return read("book.csv", text.getBytes(UTF_8));
    }

    private static MarkedWork work(Platform platform, String name, String id, Mark mark) {
        Origin origin = new Origin(
                new Student(name, Optional.of(id).filter(any -> !id.isEmpty())), platform, List.of(), List.of());
        Report report =
                Report.of(name, Grade.OPTIMAL, Message.of("Right."), List.of()).with(mark);
        return new MarkedWork(new Submission(name, encoding -> List.of(), origin), RunOptions.DEFAULT, report);
    }

    private static MarkedWork work(Platform platform, String name, String id) {
        return work(platform, name, id, new Mark(Optional.of(new BigDecimal("7.5")), BigDecimal.TEN));
    }

    private static Mark commented(String comment) {
        return new Mark(Optional.of(BigDecimal.ONE), BigDecimal.TEN, comment, true);
    }

    private static GradeChanges changes(Gradebook book, MarkedWork... work) {
        return book.changesIn(book.column(Optional.empty()), List.of(work));
    }

    private static String filled(Gradebook book, MarkedWork... work) {
        return new String(book.filledIn(changes(book, work), any -> false).bytes(), ISO_8859_1);
    }

    /** In each row, ; is a new line, $ is where the score goes, and * is where the comment goes. */
    @ParameterizedTest
    @CsvSource(delimiter = '^', quoteCharacter = '`', textBlock = """
        BLACKBOARD ^ x ^ alee ^ Name,Vorname,Benutzer,Lab [Punkte: 10 Note] |7,Notiz,Format,Antwort,Format;Lee,Ann,alee,$,,,*,
        BLACKBOARD ^ x ^ alee ^ Name,Vorname,Benutzer,Lab |7,Notiz;Lee,Ann,alee,$,
        NONE ^ Ann Lee ^ `` ^ Username,First Name,Last Name,Lab |7;alee,Ann,Lee,$;bo,Bo,Lee,
        NONE ^ s1001 ^ `` ^ Last Name,First Name,Username,Student ID,Lab |7;Lee,Ann,alee,s1001,$
        NONE ^ Ann Lee ^ `` ^ Id,Email,Nom,Prenom,Labo <Numerique Max:10>,Fin;#1,a@b.c,Lee,Ann,$,#;#2,b@b.c,Lee,Bo,,#
        NONE ^ Ann Lee ^ `` ^ Last Name,First Name,Lab Points Grade,Calculated Final Grade Numerator <Max:5>,End-of-Line Indicator;Lee,Ann,$,3,#
        NONE ^ Lee Ann s1001 ^ `` ^ OrgDefinedId,Lab Points Grade,End-of-Line Indicator;#s1001,$,#;#s1002,,#
        MOODLE ^ Ann Lee ^ 11 ^ ID,Name,Stand,Note,Bestwert,Aenderbar,Datum,Kommentar;Teilnehmer 11,Ann Lee,ok,$,10,Ja,1. Mai 2026,*;Teilnehmer 12,Bo Lee,ok,,10,Ja,-,gut
        MOODLE ^ Participant ^ 11 ^ Identifier,Status,Grade,Maximum Grade;Participant 11,Submitted,$,10;Participant 12,Submitted,,10
        MOODLE ^ Jörg Mü ^ 11 ^ Identifier,Full name,Grade,Maximum Grade;Participant 11,J?rg M?,$,10
        MOODLE ^ Éva Kovács ^ 11 ^ Identifier,Full name,Grade,Maximum Grade;Participant 11,Eva Nagy,$,10
        GRADESCOPE ^ A team ^ s1, s2 ^ Student,ID,SIS Login ID,Section,Lab (1);A,1,s1,,$;B,2,s2,,$;C,3,s3,,
        NONE ^ alee ^ `` ^ Student,ID,SIS Login ID,Section,Lab (1);Ann,1,alee@school.example,,$;,,,,;Bo,2,bo,alee,
        NONE ^ Ann Lee (s1) ^ `` ^ Student,ID,SIS Login ID,Section,Lab (1),,;Ann Lee,1,s1,,$,,;Ann Lee,2,s2,,,,
        """)
    void theScoreGoesIntoItsOwnCell(Platform platform, String name, String id, String book) throws IOException {
        String text = book.replace(';', '\n') + "\n";

        assertThat(filled(read(text.replaceAll("[$*]", "")), work(platform, name, id)))
                .isEqualTo(text.replace("$", "7.5").replace("*", "Right."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '^', quoteCharacter = '`', textBlock = """
        MOODLE ^ Ann Lee ^ 11 ^ Identifier,Full name,Grade,Maximum Grade;Participant 11,Bo Roy,,10 ^ the row with its id is Bo Roy's
        MOODLE ^ Team 1 ^ 11 ^ Identifier,Full name,Group,Grade,Maximum Grade;Participant 11,J?rg,Team 2,,10 ^ the row with its id is J?rg's
        NONE ^ Ann Lee ^ `` ^ OrgDefinedId,Lab Points Grade,End-of-Line Indicator;#1,,# ^ the gradebook has no names; export it with them
        NONE ^ Bo Roy s1 ^ `` ^ Student,ID,SIS Login ID,Section,Lab (1);Ann Lee,1,s1,, ^ no row
        NONE ^ Zoë ^ `` ^ Student,ID,Section,Lab (1);Ann Lee,1,, ^ no row
        """)
    void aDoubtfulMatchIsNone(Platform platform, String name, String id, String book, String reason)
            throws IOException {
        GradeChanges changes = changes(read(book.replace(';', '\n')), work(platform, name, id));

        assertThat(changes.countWritten(any -> true)).isZero();
        assertThat(changes.unmatched()).map(each -> each.reason().withFlags()).containsExactly(reason);
    }

    @Test
    void twoSubmissionsForOneRowAreBothLeftOut() throws IOException {
        GradeChanges changes = changes(
                read(CANVAS + "Ann Lee,1,s1,,\n"), work(Platform.NONE, "Ann Lee", ""), work(Platform.NONE, "s1", ""));

        assertThat(changes.unmatched())
                .map(each -> each.reason().text())
                .containsOnly("another submission fits the same row")
                .hasSize(2);
    }

    @Test
    void aFileThatMayBeMisreadSaysSoAndGetsItsCommentInAscii() throws IOException {
        Gradebook book = read("book.csv", (MOODLE + "Participant 11,Jörg,ok,,10,\n").getBytes(ISO_8859_1));

        assertThat(book.mayBeMisread()).isTrue();
        assertThat(filled(book, work(Platform.MOODLE, "Йорг", "11", commented("é\u0080<"))))
                .endsWith("Jörg,ok,1,10,&#233;&#128;&lt; Right.\n");
        assertThat(changes(book, work(Platform.NONE, "Йорг", "")).inBrief(false))
                .anyMatch(line -> line.contains("name it (--encoding)"));
        assertThatThrownBy(() -> book.column(Optional.of("Lab")))
                .hasMessageStartingWith("It has no column \"Lab\"")
                .hasMessageEndingWith("(--encoding).");
        assertThat(read(CANVAS + "Zoë,1,,,\n").mayBeMisread()).isFalse();
    }

    @Test
    void aCommentThatIsThereStaysAndOneBesideTheSameGradeIsAdded() throws IOException {
        Gradebook book = read(
                MOODLE + "Participant 11,Ann,ok,,10,Mine\nParticipant 12,Bo,ok,1,10,\nParticipant 13,Cy,ok,9,10,\n");
        MarkedWork[] work = {
            work(Platform.MOODLE, "Ann", "11", commented("New")),
            work(Platform.MOODLE, "Bo", "12", commented("")),
            work(Platform.MOODLE, "Cy", "13", commented(""))
        };

        assertThat(filled(book, work))
                .endsWith("Ann,ok,1,10,Mine\nParticipant 12,Bo,ok,1,10,Right.\nParticipant 13,Cy,ok,9,10,\n");
        assertThat(changes(book, work).inBrief(false))
                .containsExactly(
                        "The gradebook's column \"Grade\" gets 1 score.",
                        "Filled in: Ann 1.",
                        "Kept, unless you add --replace-grades: Cy has 9, not 1.",
                        "Already the same: Bo.",
                        "Written, but look: Ann (the comment that is there stays, so yours is left out).");
        assertThat(changes(book, work).inBrief(true))
                .contains("The gradebook's column \"Grade\" gets 2 scores.", "Replaced: Cy 9 by 1.");
    }

    @Test
    void theSummaryNamesEightStudentsAndThoseWithoutAScore() throws IOException {
        StringBuilder book = new StringBuilder(CANVAS.replace(",10", ",0"));
        List<MarkedWork> work = new ArrayList<>();
        for (char name = 'a'; name <= 'j'; name++) {
            book.append(name).append(',').append((int) name).append(",,,\n");
            work.add(work(
                    Platform.CANVAS,
                    "" + name,
                    "" + (int) name,
                    name == 'j' ? new Mark(Optional.empty(), BigDecimal.TEN) : commented("")));
        }

        assertThat(changes(read(book.toString()), work.toArray(MarkedWork[]::new))
                        .inBrief(false))
                .containsExactly(
                        "The gradebook's column \"Lab (1)\" gets 9 scores.",
                        "The column is worth 0 points, so the scores stay out of 10.",
                        "Filled in: a 1; b 1; c 1; d 1; e 1; f 1; g 1; h 1; and 1 more.",
                        "Left as they were, since they have no score: j.");
    }

    @Test
    void workUnderAnotherNameOrWithAConcernIsWrittenWithAWarning() throws IOException {
        MarkedWork group = work(Platform.CANVAS, "teamone", "1");
        MarkedWork doubted = new MarkedWork(
                group.submission(), group.options(), group.report().withConcern("Look."));

        assertThat(changes(read(CANVAS + "Ann Lee,1,,,\n"), doubted)
                        .all()
                        .get(0)
                        .warnings())
                .containsExactly("still to check", "handed in as teamone, which may be a group");
    }

    @Test
    void aScaleIsRefusedAndAColumnThatIsNoAssignmentIsNeverTheOnlyOne() throws IOException {
        Gradebook scale = read("Last Name,First Name,Username,Lab [Total Pts: 10 Letter] |7\nLee,Ann,alee,\n");

        assertThatThrownBy(() -> scale.column(Optional.empty())).hasMessageContaining("takes a scale");
        assertThatThrownBy(() -> scale.changesIn(scale.columns().get(0), List.of()))
                .hasMessageContaining("takes a scale");
        assertThat(read("Student,ID,Section,Notes,Lab (1)\nAnn,1,,,\n")
                        .onlyColumn()
                        .orElseThrow()
                        .title())
                .isEqualTo("Lab");
    }

    @ParameterizedTest
    @CsvSource({
        "book.txt, Student|ID|Lab (1), gradebook.txt",
        "book.csv, Student|ID|Lab (1), gradebook.tsv",
        "book.csv, Username|x|Lab ¦7, gradebook.xls"
    })
    void aFileWithTabsIsNeverNamedCsv(String name, String headings, String filledName) throws IOException {
        String text = headings.replace('|', '\t').replace('¦', '|') + "\nAnn\t1\t\n";

        assertThat(read(name, text.getBytes(UTF_8)).nameWhenFilled()).isEqualTo(filledName);
    }
}
