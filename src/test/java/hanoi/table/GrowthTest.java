package hanoi.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GrowthTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1  | 1 disk takes 1 second.
            5  | 5 disks take 31 seconds.
            10 | 10 disks take about 17 minutes.
            20 | 20 disks take about 12 days.
            32 | 32 disks take about 136 years.
            64 | 64 disks take about 585 billion years, 42 times the age of the universe.
            """)
    void tellsTheTimeAtOneMoveASecond(int disks, String ending) {
        assertThat(Growth.of(disks).timeSentence()).isEqualTo("At one move a second, " + ending);
    }

    @Test
    void unrollsTheRecurrence() {
        assertThat(Growth.of(3).unrolled()).containsExactly("2T(2) + 1", "4T(1) + 3", "8T(0) + 7", "7");
        assertThat(Growth.of(10).unrolled())
                .containsExactly("2T(9) + 1", "4T(8) + 3", "8T(7) + 7", "…", "2^10 T(0) + 2^10 - 1", "1,023");
    }
}
