package hanoi.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.print.PrinterIOException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FailureReasonTest {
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
}
