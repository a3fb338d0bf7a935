package hanoi.export.practical;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.source.syntax.JavaSource;
import hanoi.source.syntax.VariablePurposes;
import hanoi.trace.SourceFile;
import hanoi.trace.Variable;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlgorithmTest {
    private static JavaSource method(String body) {
        return new JavaSource(
                new SourceFile("A.java", "class A { void f(int n, int[] a) {\n" + body.replace("\\n", "\n") + "\n} }"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            quoteCharacter = '~',
            value = {
                "if (n > 0 && n < 9 || n == -1) return; # 1 If (n is more than 0 and n is less than 9) or n is -1, return.",
                "if (n < 1); else if (n != 2) n--; else { n *= 2; f(n, a); } # 1 If n is less than 1, do nothing. 2 Otherwise, if n is not 2, subtract 1 from n. 3 Otherwise: 3.1 Multiply n by 2. 3.2 Call f(n, a).",
                "for (int i = 0; i < a.length; i++) n += a[i]; # 1 For i from 0 to a.length - 1, repeat: 1.1 Add a[i] to n.",
                "for (int i = 9; i > 0; i--) i--; # 1 Set i to 9. Then, while i is more than 0, repeat (and after each round, subtract 1 from i): 1.1 Subtract 1 from i.",
                "do n /= 10; while (n > 0); # 1 Do this once, and again while n is more than 0: 1.1 Divide n by 10.",
                "Random r = new Random(); n = r.nextInt(); # 1 Set r to a new Random(). 2 Set n to r.nextInt().",
                "n = new Scanner(System.in).nextInt(); # 1 Read a whole number into n.",
                "// Start again.\\nn = 0; // from nothing\\n// n = 1;\\nn++; # 1 Set n to 0 (Start again. from nothing). 2 Add 1 to n."
            })
    void stepsSayWhatTheCodeDoes(String body, String steps) {
        assertThat(Algorithm.of(method(body)).get(0).steps().stream()
                        .map(step -> step.number() + " " + step.text())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(steps);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "for (int x = 1; x <= n; x++) {} # counts the loop from 1 to n",
                "for (int x = 1; x <= n; x += 2) {} # ''",
                "for (int x : a) {} # holds each element of a in turn",
                "int x = 0; while (n-- > 0) x = x + n; # starts at 0, and adds up n",
                "int x = 0; x++; x *= 2; # ''",
                "int x = 0; if (n > 0) x = 1; # ''",
                "int x = n / 2; # holds n / 2"
            })
    void aPurposeIsGivenOnlyWhereTheCodeShowsIt(String body, String purpose) {
        assertThat(new VariablePurposes(method(body)).of(new Variable("x", "int", "", "f")))
                .isEqualTo(purpose);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "/*\\n * Name: Ann\\n * Aim: To count.\\n */\\nclass A {} # To count.",
                "import java.util.*;\\n/** Counts {@code n}.\\n * @author Ann */\\nclass A {} # Counts n.",
                "/* To change this license header, choose Tools. */\\nclass A {} # ''",
                "class A { int n; // the size\\n} # ''"
            })
    void theAimIsACommentAboveTheCode(String source, String aim) {
        assertThat(Comments.aimOf(new SourceFile("A.java", source.replace("\\n", "\n"))))
                .isEqualTo(aim);
    }
}
