package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Stands in for {@code java.io.Console}, which a JVM without a terminal lacks. It uses the standard streams. */
public final class Console implements Flushable {
    private static final Console ONLY_ONE = new Console();

    private Console() {}

    /** Stands in for {@code System.console}. */
    public static Console console() {
        return ONLY_ONE;
    }

    /** Null at the end of the input. */
    public @Nullable String readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = System.in.read(); next != '\n'; next = System.in.read()) {
            if (next < 0) {
                return null;
            }
            line.write(next);
        }
        return line.toString(UTF_8);
    }

    @SuppressWarnings("AnnotateFormatMethod") // the format is the program's
    public @Nullable String readLine(String format, Object... values) throws IOException {
        return format(format, values).readLine();
    }

    public char @Nullable [] readPassword() throws IOException {
        return readPassword("");
    }

    @SuppressWarnings("AnnotateFormatMethod")
    public char @Nullable [] readPassword(String format, Object... values) throws IOException {
        String line = readLine(format, values);
        return line == null ? null : line.toCharArray();
    }

    @SuppressWarnings("AnnotateFormatMethod")
    public Console format(String format, Object... values) {
        System.out.print(String.format(format, values));
        return this;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    public Console printf(String format, Object... values) {
        return format(format, values);
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true, UTF_8);
    }

    public Reader reader() {
        return new InputStreamReader(System.in, UTF_8);
    }

    public Charset charset() {
        return UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {}
}
