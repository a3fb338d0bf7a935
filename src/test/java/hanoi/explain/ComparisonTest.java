package hanoi.explain;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.subject.Subject;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static Subject factorial(String name, int base) {
        return Recordings.of("//CALL 3\nint f(int n) {\nif (n == %d) return 1;\nreturn n * f(n - 1);\n}"
                .formatted(base)
                .replace("f(", name + "("));
    }

    @Test
    void twoRunsDifferWhereOneStopsAndTheOtherGoesOn() {
        Comparison both = new Comparison(factorial("f", 0), factorial("g", 1), "g");
        assertThat(both.inWords()).isEqualTo("Both return 6. The left makes 4 recursive calls, and the right 3.");
        assertThat(both.alignment().firstDifference()).contains(BigInteger.valueOf(4));
        assertThat(both.alignment().stepBeside(BigInteger.valueOf(4))).isEqualTo(3);
        assertThat(both.alignment().stepBeside(BigInteger.valueOf(7))).isEqualTo(5);
    }

    @Test
    void anotherNameIsNoDifference() {
        assertThat(new Comparison(factorial("f", 1), factorial("g", 1), "g")
                        .alignment()
                        .firstDifference())
                .isEmpty();
    }

    private static Subject filling(String value) {
        return Recordings.of(
                "//CALL new int[2], 0\nvoid fill(int[] a, int i) {\nif (i == a.length) return;\n" + value + "\n}");
    }

    @Test
    void callsThatDifferOnlyInAnArrayDiffer() {
        Comparison both =
                new Comparison(filling("a[i] = 1; fill(a, i + 1);"), filling("a[i] = 2; fill(a, i + 1);"), "");
        assertThat(both.alignment().firstDifference()).contains(BigInteger.TWO);
    }

    @Test
    void callsThatLeaveTheirArraysDifferentlyDifferAsTheyReturn() {
        Comparison both =
                new Comparison(filling("fill(a, i + 1); a[i] = 1;"), filling("fill(a, i + 1); a[i] = 2;"), "");
        assertThat(both.alignment().firstDifference()).contains(BigInteger.valueOf(5));
    }
}
