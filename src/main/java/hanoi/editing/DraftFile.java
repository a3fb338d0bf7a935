package hanoi.editing;

import hanoi.io.TextFile;
import hanoi.io.WholeFile;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads and writes the file of a draft. */
public final class DraftFile {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private DraftFile() {}

    /** What the file holds now, if that is no longer the draft's original. Empty too if it cannot be read. */
    public static Optional<String> changedText(Draft draft) {
        if (draft.file().isEmpty()) {
            return Optional.empty();
        }
        try {
            String text = read(draft.file().get(), draft.options().encoding()).text();
            return text.stripTrailing().equals(draft.original().stripTrailing()) ? Optional.empty() : Optional.of(text);
        } catch (IOException | UserError gone) {
            return Optional.empty();
        }
    }

    /** Whether the draft's file has been deleted or emptied, or cannot be read. */
    public static boolean isLost(Draft draft) {
        try {
            return draft.file().isPresent()
                    && read(draft.file().get(), draft.options().encoding())
                            .text()
                            .isBlank()
                    && !draft.original().isBlank();
        } catch (IOException | UserError gone) {
            return true;
        }
    }

    /**
     * Writes the draft, whole or not at all. Saving over its own file keeps the line ends, and also the encoding if
     * that can encode the text.
     */
    public static Draft save(Draft draft, Path file) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        boolean isItsOwn = draft.file().equals(Optional.of(file)) && Files.isRegularFile(file);
        byte[] bytes = isItsOwn ? encodedLike(file, draft) : draft.text().getBytes(StandardCharsets.UTF_8);
        WholeFile.write(file, true, out -> out.write(bytes));
        return draft.inFile(file, draft.text());
    }

    private static byte[] encodedLike(Path file, Draft draft) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Charset charset = new TextFile(bytes, draft.options().encoding()).charset();
        String old = new String(bytes, charset);
        String text = (old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "")
                + draft.text().replace("\n", old.contains("\r\n") ? "\r\n" : "\n");
        // Plain ASCII reads the same in most encodings, so it shows nothing about the user's own.
        boolean keepsCharset = !TextFile.isAscii(old)
                && charset.canEncode()
                && charset.newEncoder().canEncode(text);
        return text.getBytes(keepsCharset ? charset : StandardCharsets.UTF_8);
    }

    private static TextFile read(Path file, Charset encoding) throws IOException {
        return SubmittedFile.of(file, String.valueOf(file.getFileName())).readSmall(encoding);
    }
}
