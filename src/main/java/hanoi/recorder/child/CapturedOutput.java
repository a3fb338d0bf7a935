package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** The program's standard output or error. Strings skip PrintStream's three buffers, for speed. */
final class CapturedOutput extends PrintStream {
    private final RunLog log;
    private final int flags;

    CapturedOutput(RunLog log, int flags) {
        super(OutputStream.nullOutputStream(), false, UTF_8);
        this.log = log;
        this.flags = flags;
        out = new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                log.print(bytes, offset, length, flags);
            }
        };
    }

    @Override
    public void println(@Nullable String text) {
        byte[] bytes = (text + "\n").getBytes(UTF_8);
        log.print(bytes, 0, bytes.length, flags);
    }
}
