package hanoi.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.io.TextFile;
import hanoi.io.WindowsConsole;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The three standard streams. Results are buffered, and all text is UTF-8, except on a {@link WindowsConsole}. */
public final class Console {
    // Half of what a pipe holds, so that its reader empties one half while we fill the other.
    private static final int BUFFER_BYTES = 32 * 1024;
    private static final int MAX_ANSWER_LENGTH = 1000;

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final BooleanSupplier outIsPipe;
    private BooleanSupplier errIsTerminal = () -> false;
    /** The encoding in which a typed answer is read if it is not UTF-8. */
    private Charset typedEncoding = TextFile.DEFAULT_ENCODING;

    private int progressShown;

    public Console(InputStream in, OutputStream out, OutputStream err, BooleanSupplier outIsPipe) {
        this.in = in;
        this.out = new BufferedOutputStream(out, BUFFER_BYTES);
        this.err = new PrintStream(err, true, UTF_8);
        this.outIsPipe = outIsPipe;
    }

    /** The process's own streams. {@code System.out} would hide a closed pipe, and 64 disks would print for ever. */
    public static Console standard() {
        FileOutputStream out = new FileOutputStream(FileDescriptor.out);
        Optional<Charset> codePage = WindowsConsole.charsetOf("stdout", System.getProperties());
        OutputStream err = WindowsConsole.adapted(
                new FileOutputStream(FileDescriptor.err), WindowsConsole.charsetOf("stderr", System.getProperties()));
        Console console = new Console(System.in, WindowsConsole.adapted(out, codePage), err, () -> !canSeek(out));
        console.typedEncoding = codePage.orElse(TextFile.DEFAULT_ENCODING);
        console.errIsTerminal = Console::isOnATerminal;
        return console;
    }

    /** Overwrites the last progress line on standard error, if that is a terminal. An empty line clears it. */
    void showProgress(String line) {
        if ((progressShown > 0 || !line.isEmpty()) && errIsTerminal.getAsBoolean()) {
            err.print("\r" + " ".repeat(progressShown) + "\r" + line);
            err.flush();
            progressShown = line.length();
        }
    }

    // Java only knows if both input and output are a terminal. On Linux we can ask about standard error itself.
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

    public InputStream in() {
        return in;
    }

    public OutputStream out() {
        return out;
    }

    public void print(String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }

    /** Prints the message on standard error as one line, even if it quotes several lines. */
    public void printError(String message) {
        err.print("hanoi: " + message.replaceAll("\\R|\\p{Cc}", " ") + "\n");
    }

    /** Reads one line from the user. At the end of input it returns an empty string. */
    public String ask(String prompt) throws IOException {
        print(prompt);
        out.flush();
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        for (int b = in.read(); b >= 0 && b != '\n' && answer.size() < MAX_ANSWER_LENGTH; b = in.read()) {
            answer.write(b);
        }
        return new TextFile(answer.toByteArray(), typedEncoding).text().strip();
    }

    /** Whether a write failed only because the reader closed the pipe, as {@code head} does. */
    public boolean isClosedPipe(IOException failure) {
        // The message is in the system's language, so also check whether standard output is a pipe.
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
