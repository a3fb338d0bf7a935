package hanoi.moves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A submitted text. It stays in its bytes and is decoded a line at a time, which is what keeps a long list small. */
public final class Text {
    public static final int MOST_BYTES = 100 * 1024 * 1024;
    private static final int LONGEST_LINE = 40_000_000;
    private static final int SNIFFED = 4096;
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001b\\[[0-9;?]*+[A-Za-z]");

    /** Is given each line and its number, from 1, and answers whether to go on. */
    @FunctionalInterface
    interface LineVisitor {
        boolean visit(int number, String line);
    }

    private final byte[] bytes;
    private final Charset charset;

    private Text(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
    }

    public static Text of(String text) {
        refuseLarger(text.length());
        return of(text.getBytes(UTF_8));
    }

    public static Text of(byte[] bytes) {
        refuseLarger(bytes.length);
        String start = startOf(bytes);
        refuseDocuments(start);
        Text text = new Text(bytes, charsetOf(bytes, start));
        String decoded = new String(bytes, 0, start.length(), text.charset);
        if (decoded.chars()
                                .filter(c -> c < ' ' && "\t\n\r\f\b\u001b\u001a".indexOf(c) < 0)
                                .count()
                        * 50
                > decoded.length()) {
            throw new Unreadable("This is a binary file, not text. Hand in the moves as plain text.");
        }
        if (bytes.length <= SNIFFED && decoded.replace("\uFEFF", "").isBlank()) {
            throw new Unreadable("The file is empty.");
        }
        return text;
    }

    public static Text read(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            refuseLarger(Files.size(file));
            return of(Files.readAllBytes(file));
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    public static Text read(InputStream in) throws IOException {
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
    public static String decoded(String name, InputStream in, int mostBytes) throws IOException {
        byte[] bytes = in.readNBytes(mostBytes + 1);
        if (bytes.length > mostBytes) {
            throw new Unreadable(name + " is larger than " + (mostBytes >> 20) + " MB, which is the limit.");
        }
        Text text = new Text(bytes, charsetOf(bytes, startOf(bytes)));
        refuseDocuments(startOf(bytes));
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
            if (stop - start > LONGEST_LINE) {
                throw new Unreadable(
                        "Line " + (number + 1) + " is longer than 40 MB, which is the limit for one line.");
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

    /** One character for each byte, to look for signatures in. */
    private static String startOf(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SNIFFED), StandardCharsets.ISO_8859_1);
    }

    private static void refuseLarger(long size) {
        if (size > MOST_BYTES) {
            throw new Unreadable("The text is larger than 100 MB, which is the limit. Try it with fewer disks.");
        }
    }

    private static void refuseDocuments(String start) {
        String kind = start.startsWith("%PDF-")
                ? "a PDF file"
                : start.startsWith("{\\rtf")
                        ? "a word processor's RTF file"
                        : start.startsWith("\u00d0\u00cf\u0011\u00e0")
                                ? "a Word or Excel file"
                                : start.startsWith("PK\u0003\u0004")
                                        ? "a Word, Excel or other zipped file"
                                        : start.startsWith("\u0089PNG") || start.startsWith("\u00ff\u00d8\u00ff")
                                                ? "a picture, a binary file"
                                                : "";
        if (!kind.isEmpty()) {
            throw new Unreadable("This is " + kind + ", not plain text. Save it as a text file.");
        }
    }

    private static Charset charsetOf(byte[] bytes, String start) {
        // Without a byte order mark, UTF-16 shows by the zero half of each Latin letter.
        long evenZeros = IntStream.range(0, start.length())
                .filter(i -> i % 2 == 0 && start.charAt(i) == 0)
                .count();
        long oddZeros = start.chars().filter(c -> c == 0).count() - evenZeros;
        if (start.startsWith("\u00ff\u00fe") || (evenZeros == 0 && oddZeros * 4 > start.length())) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.startsWith("\u00fe\u00ff") || (oddZeros == 0 && evenZeros * 4 > start.length())) {
            return StandardCharsets.UTF_16BE;
        }
        return start.startsWith("\u00ef\u00bb\u00bf") || isUtf8(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }

    private static boolean isUtf8(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(SNIFFED);
        CoderResult result = CoderResult.OVERFLOW;
        while (result.isOverflow()) {
            result = decoder.decode(in, out.clear(), false);
        }
        return !result.isError();
    }
}
