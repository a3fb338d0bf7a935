package hanoi.moves.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.text.UserError;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;

/** Tells from a file's bytes whether it is text, and in which encoding it was saved. */
final class Sniffer {
    private static final int SNIFFED = 4096;

    private Sniffer() {}

    /** Refuses a document or a picture. */
    static Charset charsetOf(byte[] bytes) {
        String start = startOf(bytes);
        refuseDocuments(start);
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

    static void refuseBinaryOrEmpty(byte[] bytes, Charset charset) {
        String start = new String(bytes, 0, Math.min(bytes.length, SNIFFED), charset);
        long controls = start.chars()
                .filter(c -> c < ' ' && "\t\n\r\f\b\u001b\u001a".indexOf(c) < 0)
                .count();
        if (controls * 50 > start.length()) {
            throw new UserError("This is a binary file, not text. Hand in the moves as plain text.");
        }
        if (bytes.length <= SNIFFED && start.replace("\uFEFF", "").isBlank()) {
            throw new UserError("The file is empty.");
        }
    }

    /** One character for each byte, to look for signatures in. */
    private static String startOf(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SNIFFED), StandardCharsets.ISO_8859_1);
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
            throw new UserError("This is " + kind + ", not plain text. Save it as a text file.");
        }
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
