package hanoi.common;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.io.FailureReason;
import hanoi.text.Numbers;
import hanoi.util.IntList;
import java.awt.print.PrinterIOException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommonTest {
    @Test
    void aCauseIsTheInnermostReasonAndNeverNull() {
        assertThat(Stream.of(
                                new PrinterIOException(new IOException("There is no lpr.")),
                                new IOException("outer", new FileSystemException("file", null, "the disk is full")),
                                new IOException("outer", new IOException()),
                                new AccessDeniedException("file"),
                                new FileSystemException("file"))
                        .map(FailureReason::of))
                .containsExactly(
                        "There is no lpr",
                        "the disk is full",
                        "outer",
                        "permission is denied",
                        "the system gave no reason");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 999, 1000, -100, -1000, 123456, Long.MAX_VALUE})
    void numbersAreGroupedInThrees(long number) {
        assertThat(Numbers.withCommas(number)).isEqualTo(String.format(Locale.US, "%,d", number));
    }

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
