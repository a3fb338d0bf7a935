package hanoi.moves.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A submitted text. It stays in its bytes and is decoded a line at a time, which is what keeps a long list small. */
public final class MoveText {
    public static final int MAX_BYTES = 100 * 1024 * 1024;
    private static final int MAX_LINE_LENGTH = 40_000_000;

    private static final Pattern COLOUR_CODE = Pattern.compile("\u001b\\[[0-9;?]*+[A-Za-z]");

    /** Is given each line and its number, from 1, and answers whether to go on. */
    @FunctionalInterface
    interface LineVisitor {
        boolean visit(int number, String line);
    }

    private final byte[] bytes;
    private final Charset charset;

    private MoveText(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
    }

    public static MoveText of(String text) {
        refuseLarger(text.length());
        return of(text.getBytes(UTF_8));
    }

    public static MoveText of(byte[] bytes) {
        refuseLarger(bytes.length);
        Charset charset = Sniffer.charsetOf(bytes);
        Sniffer.refuseBinaryOrEmpty(bytes, charset);
        return new MoveText(bytes, charset);
    }

    public static MoveText read(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            refuseLarger(Files.size(file));
            return of(Files.readAllBytes(file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    public static MoveText read(InputStream in) throws IOException {
        List<byte[]> chunks = new ArrayList<>();
        long size = 0;
        for (byte[] chunk = in.readNBytes(1 << 16); chunk.length > 0; chunk = in.readNBytes(1 << 16)) {
            size += chunk.length;
            refuseLarger(size);
            chunks.add(chunk);
        }
        ByteBuffer all = ByteBuffer.allocate((int) size);
        chunks.forEach(all::put);
        return of(all.array());
    }

    /** A small file that is no list of moves, such as a source, in whichever encoding it was saved. */
    public static String decoded(String name, InputStream in, int maxBytes) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes + 1);
        if (bytes.length > maxBytes) {
            throw new UserError(name + " is larger than " + (maxBytes >> 20) + " MB, which is the limit.");
        }
        MoveText text = new MoveText(bytes, Sniffer.charsetOf(bytes));
        // DOS ended a text with Ctrl+Z.
        return text.whole().replaceFirst("\u001a\n$", "");
    }

    /** The whole text, with {@code \n} at the end of each line. */
    public String whole() {
        StringBuilder whole = new StringBuilder();
        forEachLine((number, line) -> {
            whole.append(line).append('\n');
            return true;
        });
        return whole.toString();
    }

    /** A line, shortened for quoting in a message. */
    public String quote(int wanted) {
        StringBuilder found = new StringBuilder();
        forEachLine((number, line) -> {
            if (number == wanted) {
                String text = line.strip().replaceAll("\\p{Cc}", " ");
                found.append(text.length() > 80 ? text.substring(0, 79) + "…" : text);
            }
            return number < wanted;
        });
        return "\"" + found + "\"";
    }

    void forEachLine(LineVisitor visitor) {
        int unit = charset.name().startsWith("UTF-16") ? 2 : 1;
        int end = bytes.length - bytes.length % unit;
        int number = 0;
        for (int start = 0; start < end; ) {
            int stop = start;
            while (stop < end && codeAt(stop, unit) != '\n' && codeAt(stop, unit) != '\r') {
                stop += unit;
            }
            if (stop - start > MAX_LINE_LENGTH) {
                throw new UserError("Line " + (number + 1) + " is longer than 40 MB, which is the limit for one line.");
            }
            if (!visitor.visit(++number, cleaned(new String(bytes, start, stop - start, charset)))) {
                return;
            }
            boolean pair = stop + unit < end && codeAt(stop, unit) == '\r' && codeAt(stop + unit, unit) == '\n';
            start = stop + (pair ? 2 : 1) * unit;
        }
    }

    private int codeAt(int index, int unit) {
        if (unit == 1) {
            return bytes[index];
        }
        int low = charset.equals(StandardCharsets.UTF_16LE) ? 0 : 1;
        return bytes[index + 1 - low] == 0 ? bytes[index + low] : -1;
    }

    private static String cleaned(String line) {
        String plain =
                line.indexOf('\u001b') < 0 ? line : COLOUR_CODE.matcher(line).replaceAll("");
        return plain.replace("\uFEFF", "");
    }

    private static void refuseLarger(long size) {
        if (size > MAX_BYTES) {
            throw new UserError("The text is larger than 100 MB, which is the limit. Try it with fewer disks.");
        }
    }
}
