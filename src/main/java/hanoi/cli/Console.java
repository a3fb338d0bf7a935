package hanoi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.io.TextFile;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** The three standard streams. Results are buffered, and all text is UTF-8 whatever the system's default is. */
public final class Console {
    // Half of what a pipe holds, so that its reader empties one half while we fill the other.
    private static final int BUFFER_BYTES = 32 * 1024;
    private static final int MAX_ANSWER_LENGTH = 1000;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final BooleanSupplier outIsPipe;
    private BooleanSupplier errIsTerminal = () -> false;
    private int progressShown;

    Console(InputStream in, OutputStream out, OutputStream err, BooleanSupplier outIsPipe) {
        this.in = in;
        this.out = new BufferedOutputStream(out, BUFFER_BYTES);
        this.err = new PrintStream(err, true, UTF_8);
        this.outIsPipe = outIsPipe;
    }

    /** The process's own streams. {@code System.out} would hide a closed pipe, and 64 disks would print for ever. */
    public static Console standard() {
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        Console console = new Console(System.in, out, new FileOutputStream(FileDescriptor.err), () -> !canSeek(out));
        console.errIsTerminal = Console::isOnATerminal;
        return console;
    }

    /** Writes over the last such line on a terminal's standard error. An empty line wipes it. */
    void showProgress(String line) {
        if ((progressShown > 0 || !line.isEmpty()) && errIsTerminal.getAsBoolean()) {
            err.print("\r" + " ".repeat(progressShown) + "\r" + line);
            err.flush();
            progressShown = line.length();
        }
    }

    // Java only tells whether input and output both are one. Linux can be asked about standard error itself.
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isOnATerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            java.io.Console terminal = System.console();
            // These versions make a console even where there is no terminal.
            return terminal != null
                    && (Runtime.version().feature() < 22 || Runtime.version().feature() > 24);
        }
    }

    InputStream in() {
        return in;
    }

    OutputStream out() {
        return out;
    }

    void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    /** Says one line on standard error, even if what it quotes had several. */
    public void printError(String message) {
        err.print("hanoi: " + message.replaceAll("\\R|\\p{Cc}", " ") + "\n");
    }

    /** Asks for a line. The end of input is an empty answer. */
    String ask(String prompt) throws IOException {
        print(prompt);
        out.flush();
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        for (int b = in.read(); b >= 0 && b != '\n' && answer.size() < MAX_ANSWER_LENGTH; b = in.read()) {
            answer.write(b);
        }
        return new TextFile(answer.toByteArray(), TextFile.DEFAULT_ENCODING)
                .text()
                .strip();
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
