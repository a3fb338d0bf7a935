package hanoi.io;

import static java.util.stream.Collectors.joining;

import com.glaforge.i18n.io.CharsetToolkit;
import hanoi.text.Message;
import hanoi.text.UserError;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;

/** The bytes of a user's text file, and the encoding that they are read in. All users' text is decoded here. */
public final class TextFile {
    /** For a file that is not Unicode, unless the user names another. */
    public static final Charset DEFAULT_ENCODING = Charset.forName("windows-1252");

    private static final int BYTES_CHECKED = 4096;
    /** The first bytes of the kinds of file that people hand in by mistake. */
    private static final Map<String, String> SIGNATURES = Map.of(
            "%PDF-", "a PDF file",
            "{\\rtf", "a word processor's RTF file",
            "\u00d0\u00cf\u0011\u00e0", "a Word or Excel file",
            "PK\u0003\u0004", "a Word, Excel or other zipped file",
            "\u0089PNG", "a picture, a binary file",
            "\u00ff\u00d8\u00ff", "a picture, a binary file");

    private final byte[] bytes;
    private final Charset charset;

    /** Reads UTF-16 that starts with a byte order mark, and UTF-8. Anything else is read in {@code encoding}. */
    public TextFile(byte[] bytes, Charset encoding) {
        this.bytes = bytes;
        // The library does not look at the last six bytes of what it is given.
        CharsetToolkit toolkit = new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + 6), encoding);
        toolkit.setEnforce8Bit(true);
        charset = toolkit.guessEncoding();
    }

    /** Throws a {@link UserError} if no encoding has this name. */
    public static Charset encodingNamed(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException unknown) {
            throw new UserError("There is no encoding named \"" + name + "\". Try Shift_JIS, GBK or windows-1251.");
        }
    }

    public static boolean isAscii(String text) {
        return text.chars().allMatch(c -> c < 128);
    }

    public Charset charset() {
        return charset;
    }

    /** Whether its bytes do not say which encoding they are in, so that some letters may be misread. */
    public boolean mayBeMisread() {
        return !charset.name().startsWith("UTF-") && !isAscii(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    /** The lines, without byte order marks. They are decoded one at a time, so a long file takes little memory. */
    public Stream<String> lines() {
        Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes), charset);
        return new BufferedReader(reader).lines().map(line -> line.replace("\uFEFF", ""));
    }

    /** The whole text, with {@code \n} after each line, and without the Ctrl+Z that DOS put at the end. */
    public String text() {
        return lines().map(line -> line + "\n").collect(joining()).replaceFirst("\u001a\n$", "");
    }

    /** Throws a {@link UserError} if this is a document, a picture or some other binary file. */
    public void checkIsText() {
        int length = Math.min(bytes.length, BYTES_CHECKED);
        SIGNATURES.forEach((signature, kind) -> {
            if (new String(bytes, 0, length, StandardCharsets.ISO_8859_1).startsWith(signature)) {
                throw new UserError("This is " + kind + ", not plain text. Save it as a text file.");
            }
        });
        String start = new String(bytes, 0, length, charset);
        long controls = start.chars()
                .filter(c -> c < ' ' && "\t\n\r\f\b\u001b\u001a".indexOf(c) < 0)
                .count();
        if (controls * 50 > start.length()) {
            throw new UserError(
                    Message.of("This is a binary file, not text. If it is text, save it as UTF-8, or name its encoding")
                            .flag("--encoding")
                            .then("."));
        }
    }
}
