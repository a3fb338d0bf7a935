package hanoi.ui.open;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    @Test
    void itTellsOfASaveThatReplacesTheFileAndThenOfItsLoss(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("A.java"), "old");
        BlockingQueue<String> events = new LinkedBlockingQueue<>();
        FileWatch watch = new FileWatch(List.of(file), () -> events.add("saved"), () -> events.add("lost"));

        try (watch) {
            Files.move(Files.writeString(folder.resolve("A.tmp"), "new"), file, StandardCopyOption.ATOMIC_MOVE);
            assertThat(events.poll(30, TimeUnit.SECONDS)).isEqualTo("saved");
            Files.delete(file);
            assertThat(events.poll(30, TimeUnit.SECONDS)).isEqualTo("lost");
        }
    }
}
