package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.nio.channels.FileChannel;
import java.util.function.BooleanSupplier;

/** The three standard streams. Results are buffered, and all text is UTF-8 whatever the system's default is. */
public final class Console {
    private static final int BUFFER_BYTES = 64 * 1024;
    private static final int LONGEST_ANSWER = 1000;

    private final InputStream bytesIn;
    private final Reader in;
    private final OutputStream out;
    private final PrintStream err;
    private final BooleanSupplier outIsPipe;

    Console(InputStream in, OutputStream out, OutputStream err, BooleanSupplier outIsPipe) {
        bytesIn = in;
        this.in = new InputStreamReader(in, UTF_8);
        this.out = new BufferedOutputStream(out, BUFFER_BYTES);
        this.err = new PrintStream(err, true, UTF_8);
        this.outIsPipe = outIsPipe;
    }

    /** The process's own streams. {@code System.out} would hide a closed pipe, and 64 disks would print for ever. */
    public static Console standard() {
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        return new Console(System.in, out, new FileOutputStream(FileDescriptor.err), () -> !canSeek(out));
    }

    InputStream in() {
        return bytesIn;
    }

    OutputStream out() {
        return out;
    }

    void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    /** Says one line on standard error, even if what it quotes had several. */
    public void tell(String message) {
        err.print("hanoi: " + message.replaceAll("\\R|\\p{Cc}", " ") + "\n");
    }

    /** Asks for a line. The end of input is an empty answer. */
    String ask(String prompt) throws IOException {
        print(prompt);
        out.flush();
        StringBuilder answer = new StringBuilder();
        for (int c = in.read(); c >= 0 && c != '\n' && answer.length() < LONGEST_ANSWER; c = in.read()) {
            answer.append((char) c);
        }
        // Notepad and PowerShell start a file with a byte order mark.
        return answer.toString().replace("\uFEFF", "").strip();
    }

    /** Whether a failed write only means that the reader has seen enough, as {@code head} does. */
    boolean isClosedPipe(IOException failure) {
        // The message is in the system's language, so the kind of stream is asked as well.
        return String.valueOf(failure.getMessage()).contains("pipe") || outIsPipe.getAsBoolean();
    }

    private static boolean canSeek(FileOutputStream stream) {
        try {
            FileChannel channel = stream.getChannel();
            channel.position(channel.position());
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
