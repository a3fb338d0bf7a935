package hanoi.grading.hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Marks each program in evidence.txt, as a teacher would who gives no options. */
class EvidenceTest extends ProgramTest {
    private static final String SOLVER = """
            static void h(int n, char a, char c, char b) {
                if (n == 0) return;
                h(n - 1, a, b, c);
                System.out.println("Move disk " + n + " from " + a + " to " + c);
                h(n - 1, b, c, a);
            }""";

    static Stream<String> cases() throws IOException {
        return Fixtures.blocksOf(Path.of("src/test/resources/evidence.txt"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachProgramGetsItsVerdict(String block) {
        String[] parts = block.split("\n", 2);
        String[] title = parts[0].split(" \\| ", -1);
        String members = parts[1].replace("SOLVER", SOLVER)
                .replace("MAIN", "public static void main(String[] args) throws Exception")
                .replace("SAY(", "System.out.println(")
                .replace("ASK(", "System.out.print(")
                .replace("IN.", "KEYS.");
        Report report =
                check("import java.util.*; public class Student { static final Scanner KEYS = new Scanner(System.in);\n"
                        + members + "}\n");
        String said = report.message() + " " + report.assumed() + " " + report.concernsWithFlags();
        String found = report.shownVerdict() + " " + report.moveCount()
                + (report.concerns().isEmpty() ? "" : " concern");
        assertThat(found).as("%s: %s", title[1], said).isEqualTo(title[0]);
        if (title.length > 2) {
            assertThat(said).as(title[1]).contains(title[2]);
        }
    }

    @Test
    void aSecondProgramThatFailsIsAConcern() {
        String wrong = Programs.solver(Programs.BASE, Programs.SECOND, Programs.PRINT, Programs.FIRST);
        Programs.write(folder, "a/Student.java", Programs.rightSolver());
        Programs.write(folder, "b/Zed.java", wrong.replace("Student", "Zed"));

        Report report = Programs.check(Submission.of(folder), RunOptions.DEFAULT);

        assertThat(report.concerns())
                .singleElement()
                .asString()
                .startsWith("b/Zed.java is a second solver, and was not marked.");
    }
}
