package hanoi.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.io.TextFile;
import hanoi.source.SourceTokens;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.util.Lazy;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * One file that was handed in, on the disk or in a zip.
 *
 * @param path within its submission or class, with slashes
 * @param file where it is, unless it is in a zip
 * @param holdsJava whether it is a source although its name does not say so
 */
public record SubmittedFile(String path, IOSupplier<InputStream> content, Optional<Path> file, boolean holdsJava) {
    static final int MAX_IN_A_SUBMISSION = 2_000;
    static final int MAX_IN_A_CLASS = 20_000;

    static final int MAX_SOURCE_MEGABYTES = 1;
    private static final Pattern JUNK = Pattern.compile(
            "(?is)(.*/)?(\\.[^./][^/]*|__MACOSX|Thumbs\\.db|desktop\\.ini|~\\$[^/]*|[^/]*(~|\\.(class|ctxt|iml)))(/.*)?");

    public SubmittedFile(String path, IOSupplier<InputStream> content, Optional<Path> file) {
        this(path, content, file, false);
    }

    public static SubmittedFile of(Path file, String path) {
        return new SubmittedFile(path, () -> Files.newInputStream(file), Optional.of(file));
    }

    public static SubmittedFile ofText(String path, String text) {
        return new SubmittedFile(path, () -> new ByteArrayInputStream(text.getBytes(UTF_8)), Optional.empty());
    }

    /**
     * Wraps a stream that cannot be reopened, such as standard input. Its bytes are cached, up to the size limit for a
     * source, so they can be read twice.
     */
    public static SubmittedFile ofStream(String path, Supplier<InputStream> stream) {
        Lazy<byte[]> start =
                new Lazy<>(() -> Uncheck.get(() -> stream.get().readNBytes((MAX_SOURCE_MEGABYTES << 20) + 1)));
        return new SubmittedFile(
                path,
                () -> start.get().length > MAX_SOURCE_MEGABYTES << 20
                        ? new SequenceInputStream(
                                new ByteArrayInputStream(start.get()), CloseShieldInputStream.wrap(stream.get()))
                        : new ByteArrayInputStream(start.get()),
                Optional.empty());
    }

    public String fileName() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The path of its folder, which is empty at the top. */
    String folder() {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    String stem() {
        return fileName().replaceFirst("\\.[^.]*$", "");
    }

    public boolean hasExtension(String extension) {
        return path.toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    public boolean isJava() {
        // Some platforms take only text files.
        return holdsJava || hasExtension("java") || hasExtension("java.txt");
    }

    /** Whether a system or an editor left it beside the student's own files. */
    public boolean isJunk() {
        return JUNK.matcher(path).matches();
    }

    public boolean isInput() {
        return fileName().equalsIgnoreCase("stdin.txt");
    }

    SubmittedFile withPath(String otherPath) {
        return new SubmittedFile(otherPath, content, file, holdsJava);
    }

    SourceTokens tokens(Charset encoding) throws IOException {
        return new SourceTokens(asSource(readSmall(encoding)));
    }

    public SourceFile asSource(TextFile text) {
        return new SourceFile(holdsJava ? stem() + ".java" : fileName().replaceFirst("(?i)\\.txt$", ""), text.text());
    }

    /** For a source, or a program's input. */
    public TextFile readSmall(Charset encoding) throws IOException {
        return read(MAX_SOURCE_MEGABYTES, encoding);
    }

    /** Throws a {@link UserError} if the file is too large, or is not text. */
    public TextFile read(int maxMegabytes, Charset encoding) throws IOException {
        int maxBytes = maxMegabytes << 20;
        try (InputStream in = content.get()) {
            // A file on the disk tells its size, so a huge one is refused unread.
            byte[] bytes = file.isPresent() && Files.size(file.get()) > maxBytes ? null : in.readNBytes(maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new UserError(fileName() + " is larger than " + maxMegabytes + " MB, which is the limit.");
            }
            TextFile text = new TextFile(bytes, encoding);
            text.checkIsText();
            return text;
        }
    }
}
