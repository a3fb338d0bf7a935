package hanoi.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFolderTest {
    @TempDir
    Path folder;

    private static IOConsumer<OutputStream> text(String text) {
        return WholeFile.utf8(out -> out.write(text));
    }

    @Test
    void aFullDiskChangesNothing() throws IOException {
        Path old = Files.writeString(folder.resolve("a"), "old");
        Map<String, IOConsumer<OutputStream>> files = new TreeMap<>(Map.of("a", text("new"), "b", out -> {
            throw new IOException("No space left on device");
        }));
        assertThatThrownBy(() -> WholeFolder.replace(folder, List.of(old), files))
                .hasMessageContaining("No space");
        assertThatThrownBy(() -> WholeFolder.replace(folder.resolve("fresh"), List.of(), files))
                .hasMessageContaining("No space");
        assertThat(folder.toFile().list()).containsExactly("a");
        assertThat(old).hasContent("old");
    }

    @Test
    void aRenameThatFailsIsUndone() throws IOException {
        List<Path> old = List.of(
                Files.writeString(folder.resolve("a"), "old"), Files.writeString(folder.resolve("stale"), "old"));
        Path other = Files.writeString(folder.resolve("c"), "not ours");
        Map<String, IOConsumer<OutputStream>> files =
                new TreeMap<>(Map.of("a", text("new"), "b", text("new"), "c", text("new")));
        assertThatThrownBy(() -> WholeFolder.replace(folder, old, files))
                .isInstanceOf(FileAlreadyExistsException.class);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "stale", "c");
        assertThat(old).allSatisfy(file -> assertThat(file).hasContent("old"));
        assertThat(other).hasContent("not ours");
    }
}
