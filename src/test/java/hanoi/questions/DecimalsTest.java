package hanoi.questions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecimalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.48186533479473215 | 0.48 | true
            0.48186533479473215 | 0.482 | true
            0.48186533479473215 | 0.5 | false
            0.48186533479473215 | 0.480 | false
            0.30000000000000004 | 0.3 | true
            6.123233995736766E-17 | 0 | true
            f(2, 0.333333333) | f(2, 0.33) | true
            f(2, 0.333333333) | f(3, 0.33) | false
            f(2, 0.333333333) | g(2, 0.33) | false
            4.0 | 4 | true
            0.125 | 0.13 | false
            """)
    void onlyALongDecimalMayBeRounded(String expected, String typed, boolean isRight) {
        assertThat(Decimals.isCloseEnough(expected, typed)).isEqualTo(isRight);
    }
}
