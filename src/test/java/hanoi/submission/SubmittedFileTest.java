package hanoi.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmittedFileTest {
    @Test
    void whatIsPastALimitIsRefusedByEveryWayIn(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.txt");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            // Too large for an array, so it can only be refused unread. It takes no room on the disk.
            file.setLength(3L << 30);
        }
        for (SubmittedFile file : List.of(
                SubmittedFile.of(huge, "huge.txt"),
                new SubmittedFile("-", () -> Files.newInputStream(huge), Optional.empty()))) {
            assertThatThrownBy(() -> file.read(100, UTF_8)).hasMessageContaining("100 MB");
        }
    }

    @Test
    void aSourceMayFillItsLimitAndMustBeText() throws IOException {
        assertThat(read("a".repeat(1 << 20))).hasSize((1 << 20) + 1);
        assertThatThrownBy(() -> read("a".repeat((1 << 20) + 1))).hasMessageStartingWith("A.java is larger than 1 MB");
        assertThatThrownBy(() -> read("%PDF-1.4")).hasMessageContaining("a PDF file");
    }

    private static String read(String text) throws IOException {
        return SubmittedFile.ofText("A.java", text).readSmall(UTF_8).text();
    }
}
