package hanoi.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IntListTest {
    @Test
    void aColumnHoldsWhatIsAddedAcrossItsChunks() {
        IntList column = new IntList();
        IntStream.range(0, 10_000).forEach(i -> column.add(2 * i));
        assertThat(IntStream.range(0, column.size()).map(column::get).toArray())
                .isEqualTo(IntStream.range(0, 10_000).map(i -> 2 * i).toArray());
        assertThat(IntStream.of(-1, 0, 2047, 2048, 50_000).map(column::countUpTo))
                .containsExactly(0, 1, 1024, 1025, 10_000);
    }
}
