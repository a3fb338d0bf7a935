package hanoi.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumbersTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 999, 1000, -100, -1000, 123456, Long.MAX_VALUE})
    void numbersAreGroupedInThrees(long number) {
        assertThat(Numbers.withCommas(number)).isEqualTo(String.format(Locale.US, "%,d", number));
    }
}
