package hanoi.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    @Test
    void aMessageIsOneLineAndABarIsOnlyForATerminal() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, () -> false);
        try (ProgressBar bar = new ProgressBar(console)) {
            bar.show(0.5);
        }
        console.printError("one\ntwo");
        assertThat(err.toString(StandardCharsets.UTF_8)).isEqualTo("hanoi: one two\n");
    }
}
