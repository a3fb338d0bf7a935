package hanoi.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.assertj.swing.data.TableCell;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.finder.WindowFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.assertj.swing.fixture.JTableFixture;
import org.junit.jupiter.api.Test;

class GradebookWindowTest extends WindowTest {
    private static final String RIGHT = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";
    private static final String BOOK =
            "Student,ID,Section,Lab 10 (4),Lab 1 (5)\nPoints Possible,,,10,20\nFox,3,a,,%s\nLee,1,a,,%s\nRoy,2,a,,%s\nWu,4,a,,\n";

    private void approve(Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(10_000).using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    @Test
    void theChangesAreShownBeforeAnythingIsWrittenAndOnlyATickedGradeIsReplaced() {
        Stream.of("lee_1_901", "roy_2_902", "fox_3_903", "new_9_909")
                .forEach(name -> Programs.write(home, "class/" + name + "_m.txt", RIGHT));
        Path book = Programs.write(home, "book.csv", BOOK.formatted("EX", "", "7"));
        choose("markClassItem");
        approve(home.resolve("class"));
        FrameFixture marks = WindowFinder.findFrame("marksWindow").using(robot);
        await("the marks", () -> marks.label("marksSummary").target().getText().equals("4 of 4 solved"));
        marks.table("marks").selectRows(1);
        marks.textBox("marksScore").setText("8.5");
        marks.button("saveGradebook").click();
        approve(book);

        DialogFixture dialog =
                WindowFinder.findDialog("gradebookDialog").withTimeout(10_000).using(robot);
        dialog.button("writeGradebook").requireDisabled();
        dialog.comboBox("gradebookColumn").selectItem(1);
        JTableFixture changes = dialog.table("gradeChanges");
        assertThat(changes.contents()).isDeepEqualTo(new String[][] {
            {"new", "", "10 of 10", "", "Not matched: no row"},
            {"Fox", "EX", "20", "", "Keeps EX"},
            {"Roy", "7", "20", "", "Keeps 7"},
            {"Wu", "", "", "", "Left as it is: no submission"},
            {"Lee", "", "17", "", "Filled in"}
        });
        changes.cell(TableCell.row(2).column(3)).click();
        dialog.label("gradebookTotals").requireText("2 scores to write, 1 kept, 1 not matched");
        assertThat(home.resolve("out")).doesNotExist();
        dialog.button("writeGradebook").click();
        approve(home.resolve("out"));
        await("the save", () -> marks.label("marksSummary").target().getText().startsWith("Saved"));
        assertThat(home.resolve("out/gradebook.csv")).hasContent(BOOK.formatted("EX", "17", "20"));
        assertThat(book).hasContent(BOOK.formatted("EX", "", "7"));
    }
}
