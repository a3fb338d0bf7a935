package hanoi.moves.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoveTextTest {
    @TempDir
    Path folder;

    @Test
    void whatIsPastALimitIsRefusedByEveryWayIn() throws IOException {
        Path huge = folder.resolve("huge.txt");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            // Too large for an array, so it can only be refused unread. It takes no room on the disk.
            file.setLength(3L << 30);
        }
        assertThatThrownBy(() -> MoveText.read(huge)).hasMessageContaining("100 MB");
        try (InputStream in = Files.newInputStream(huge)) {
            assertThatThrownBy(() -> MoveText.read(in)).hasMessageContaining("100 MB");
        }
        assertThatThrownBy(() -> MoveText.of("a\n" + "b".repeat(40_000_001)).whole())
                .hasMessageStartingWith("Line 2 is longer than 40 MB");
    }

    @Test
    void aSourceMayFillItsLimitAndMustBeText() throws IOException {
        assertThat(decoded("a".repeat(1 << 20))).hasSize((1 << 20) + 1);
        assertThatThrownBy(() -> decoded("a".repeat((1 << 20) + 1)))
                .hasMessageStartingWith("A.java is larger than 1 MB");
        assertThatThrownBy(() -> decoded("%PDF-1.4")).hasMessageContaining("a PDF file");
    }

    @Test
    void colourCodesAndAHalfLetterAtTheEndAreDropped() {
        assertThat(MoveText.of("a\n\u001b[1;31mb\u001b[0m\nc").whole()).isEqualTo("a\nb\nc\n");
        for (Charset charset : List.of(StandardCharsets.UTF_16BE, StandardCharsets.UTF_16LE)) {
            byte[] bytes = "A to C\nA to B\n.".getBytes(charset);
            assertThat(MoveText.of(Arrays.copyOf(bytes, bytes.length - 1)).whole())
                    .isEqualTo("A to C\nA to B\n");
        }
    }

    private static String decoded(String text) throws IOException {
        return MoveText.decoded("A.java", new ByteArrayInputStream(text.getBytes(UTF_8)), 1 << 20);
    }
}
