package hanoi.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

class GrowthPatternTest {
    private static List<Count> counted(Sizes sizes, IntToDoubleFunction lines) {
        return sizes.all().stream()
                .map(n -> new Count(n, BigInteger.ONE, 1, BigInteger.valueOf((long) lines.applyAsDouble(n)), ""))
                .toList();
    }

    private static void expect(GrowthPattern pattern, IntToDoubleFunction lines) {
        for (Sizes sizes : List.of(Sizes.upTo(30), Sizes.spreadUpTo(1000), Sizes.parse("n", "4,8,16,32,64,128"))) {
            assertThat(GrowthPattern.of(counted(sizes, lines))).as(sizes.text()).isEqualTo(pattern);
        }
    }

    @Test
    void eachUsualPatternIsNamed() {
        expect(GrowthPattern.CONSTANT, n -> 4);
        expect(GrowthPattern.LOGARITHMIC, n -> 5 + 3 * (31 - Integer.numberOfLeadingZeros(n)));
        expect(GrowthPattern.LINEAR, n -> 2 * n + 2);
        expect(GrowthPattern.N_LOG_N, n -> 6 * n * Math.log(n) + 4 * n + 2);
        expect(GrowthPattern.QUADRATIC, n -> n * (n + 1) / 2.0 + 3);
        expect(GrowthPattern.CUBIC, n -> Math.pow(n, 3) + 5);
        assertThat(GrowthPattern.of(counted(Sizes.upTo(25), n -> 3 * Math.pow(1.618, n))))
                .isEqualTo(GrowthPattern.EXPONENTIAL);
    }

    @Test
    void whatFollowsNoneOfThemIsUnclear() {
        expect(GrowthPattern.UNCLEAR, n -> 10 + n * 7919 % 97);
        expect(GrowthPattern.UNCLEAR, n -> Math.pow(n, 4));
        assertThat(GrowthPattern.of(counted(Sizes.upTo(2), n -> n))).isEqualTo(GrowthPattern.UNCLEAR);
    }

    @Test
    void anEstimateIsMarkedAsOne() {
        assertThat(new Curve("sum", counted(Sizes.upTo(10), n -> 2 * n), "").inWords())
                .endsWith("An estimate, not a count: about 200 lines for n = 100.");
    }

    @Test
    void sizesAreRangesOrLists() {
        assertThat(Sizes.parse("n", "8, 1..3").all()).containsExactly(1, 2, 3, 8);
        assertThatThrownBy(() -> Sizes.parse("n", "9..2")).hasMessageContaining("a range such as 1..30");
        assertThatThrownBy(() -> Sizes.parse("n", "1..9999")).hasMessageContaining("200 values");
    }
}
