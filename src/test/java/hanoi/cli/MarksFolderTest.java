package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarksFolderTest extends MarkingTest {
    private static final String BOOK = "Student,ID,Section,Lab (5)\nLee,101,a,\n";

    private List<String> names() {
        return List.of(folder.resolve("out").toFile().list());
    }

    private Outcome markWithGradebook() {
        handIn("leeann_101_9001_m.txt", RIGHT);
        return mark("--gradebook", Programs.write(folder, "book.csv", BOOK));
    }

    @Test
    void nothingOfAnEarlierMarkingIsLeftAndNothingElseIsTouched() throws IOException {
        markWithGradebook();
        List<Path> own = Stream.of("notes.txt", "Cy.txt.html", "old/marks.csv")
                .map(name -> Programs.write(folder, "out/" + name, "mine"))
                .toList();
        Files.copy(folder.resolve("out/leeann_101_9001_m.txt.html"), folder.resolve("out/kept.html"));
        PathUtils.cleanDirectory(folder.resolve("class"));
        handIn("Cy.txt", RIGHT);
        assertThat(mark().code()).isZero();
        assertThat(names())
                .containsExactlyInAnyOrder(
                        "marks.csv", "marks.xlsx", "Cy.txt-2.html", "notes.txt", "Cy.txt.html", "kept.html", "old");
        assertThat(own).allSatisfy(file -> assertThat(file).hasContent("mine"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"marks.csv", "marks.xlsx", "feedback.zip", "gradebook.csv"})
    void aFileOfTheTeachersWithOneOfOurNamesStopsTheSave(String name) {
        Path own = Programs.write(folder, "out/" + name, BOOK);
        assertThat(markWithGradebook().err()).contains(name + " is not as Hanoi wrote it", "No file was changed");
        assertThat(names()).containsExactly(name);
        assertThat(own).hasContent(BOOK);
    }

    @Test
    void aGradebookThatTheTeacherHasEditedStaysAndIsNamed() {
        markWithGradebook();
        Path edited = Programs.write(folder, "out/gradebook.csv", BOOK + "Wu,103,a,4\n");
        assertThat(mark().err()).contains("gradebook.csv in that folder is your own file");
        assertThat(edited).content().contains("Wu");
    }

    @Test
    void aMarkingThatKeptNoHashIsReplacedToo() throws IOException {
        markWithGradebook();
        Files.delete(folder.resolve("out/.gradebook.sha256"));
        assertThat(mark().code()).isZero();
        assertThat(names()).doesNotContain("gradebook.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"class", "class/marks", "class/a/b"})
    void ourOutputAndTheTeachersFilesAreNoStudents(String out) {
        handIn("leeann_101_9001_m.txt", RIGHT);
        handIn("Bo.html", "<p>A -&gt; C</p>");
        Path book = handIn("download.csv", BOOK);
        for (int time = 0; time < 2; time++) {
            Outcome outcome = hanoi(
                    "mark",
                    folder.resolve("class"),
                    "-o",
                    folder.resolve(out),
                    "--gradebook",
                    book,
                    "--force",
                    "--format",
                    "csv");
            assertThat(outcome.out().lines().skip(1).map(row -> row.split(",", 2)[0]))
                    .as(outcome.err())
                    .containsExactly("Bo.html", "leeann_101_9001_m.txt");
        }
    }
}
