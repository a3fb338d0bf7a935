package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.lesson.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PracticalCommandTest extends PaperTest {
    private static final String SUM = """
            // Adds up the numbers from 1 to n. <script>
            import java.util.Scanner;

            public class Sum {
                static void show(String label) {
                    System.out.println("<b>" + label);
                }

                public static void main(String[] args) {
                    Scanner in = new Scanner(System.in);
                    int n = in.nextInt();
                    int total = 0;
                    for (int i = 1; i <= n; i++) {
                        total += i;
                    }
                    show("total " + total / n);
                }
            }
            """;

    @Test
    void theLessonHasEveryPartInOrderWithItsThreeSamplesAndThreeVariations() throws IOException {
        assertThat(hanoi("practical 3 -o p.pdf --name", "Jörg Müller")).isEqualTo(new Outcome(0, "", ""));
        assertThat(String.join("", pagesOf("p.pdf", 36)))
                .containsSubsequence(
                        "Name: Jörg Müller",
                        "Aim\nTo solve",
                        "Algorithm\n",
                        "1. If d is 0, return (base case: nothing to move).",
                        "Program\n",
                        "public class TowerOfHanoi {",
                        "Variable description\n",
                        "via char hanoi The spare peg",
                        "Sample runs\n",
                        "(1 to 10): 2\nMove disk 1 from A to B",
                        "Total number of moves = 3",
                        "(1 to 10): 3\n",
                        "Total number of moves = 7",
                        "(1 to 10): 0\n" + Lesson.INVALID,
                        "Dry run\n",
                        "37 return 1 0 1 3 A C B 7",
                        "The recursion tree\n",
                        "3 A to C",
                        "Variation: Count Only",
                        "Variation: Peg Names",
                        "Move disk 1 from Left to Right",
                        "Variation: Return the Count");
    }

    @Test
    void aProgramIsRunOnEachSampleAndWhatCannotBeToldIsALineToFillIn() throws IOException {
        Files.writeString(folder.resolve("Sum.java"), SUM);
        assertThat(hanoi("practical Sum.java --sample 3 --sample 0 -o p.html --title", "<i>Sums"))
                .isEqualTo(new Outcome(0, "", ""));
        org.jsoup.nodes.Document page = Jsoup.parse(folder.resolve("p.html"));
        assertThat(page.select("script, b, i, img, svg")).isEmpty();
        assertThat(page.select("tr").eachText())
                .contains("i int main counts the loop from 1 to n", "label String show ____________________");
        assertThat(page.body().wholeText())
                .containsSubsequence(
                        "<i>Sums",
                        "Adds up the numbers from 1 to n. <script>",
                        "Typed input: 3",
                        "<b>total 2",
                        "Typed input: 0",
                        "ArithmeticException",
                        "a row for each line");
    }

    @Test
    void aBareMethodBecomesAWholeProgramThatReadsItsInput() throws IOException {
        hanoi("practical example:fibonacci-memoised -o p.html");
        assertThat(Jsoup.parse(folder.resolve("p.html")).body().wholeText())
                .containsSubsequence(
                        "public class FibonacciMemoised {",
                        "static long fib(int n)",
                        "int n = in.nextInt();",
                        "Enter n: 5\nResult: 5",
                        "Enter n: 9\nResult: 34",
                        "The working",
                        "fib(5) = 5\n├─ fib(4) = 3\n│  ├─ fib(3) = 2",
                        "└─ fib(3) = 2")
                .doesNotContain("//CALL", "from call to call");
    }

    @Test
    void aLongRunHasItsStartAndSaysSo() throws IOException {
        assertThat(hanoi("practical 64 --sample 10 -o p.pdf").code()).isZero();
        assertThat(String.join("", pagesOf("p.pdf", 36)).replace('\n', ' '))
                .contains("and 956 more lines", "These are the first 160 of 92,233,720,368,547,758,077.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Sum.java -o p.pdf | as a sample (--sample)",
                "moves.txt -o p.pdf | needs a program",
                "3 -o p.docx | .pdf or .html"
            })
    void badInputWritesNothing(String options, String cause) throws IOException {
        Files.writeString(folder.resolve("Sum.java"), SUM);
        Files.writeString(folder.resolve("moves.txt"), "A -> B\nA -> C\nB -> C\n");
        Outcome outcome = hanoi("practical " + options);
        assertThat(outcome.code()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).hasLineCount(1);
        assertThat(folder.toFile().list()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "merge-sort  | Enter them: 2 1   | a: [1, 2]",
                "linked-list | from 1 to 3? 2    | Result: 7",
                "reverse     | Enter s: stop     | Result: pots"
            })
    void eachKindOfArgumentIsReadOrChosen(String example, String input, String output) throws IOException {
        hanoi("practical example:" + example + " -o p.html");
        assertThat(Jsoup.parse(folder.resolve("p.html")).body().wholeText())
                .containsSubsequence("void main", input, output);
    }
}
