package hanoi.exercise;

import hanoi.drawing.FinalPicture;
import hanoi.source.syntax.CaseCall;
import hanoi.text.UserError;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** The comments at the end of a task file that hold what its cases should draw. The format is in docs/formats.md. */
public final class TaskPictures {
    public static final String HEADING = "// What the cases should draw. Do not change these lines.";

    private static final String START = "//PICTURE 1 ";
    /** About 600 lines. */
    private static final int MAX_BYTES = 20_000;

    private TaskPictures() {}

    /** Whether a task file can hold it. It cannot hold a text, since the student's computer may have other fonts. */
    public static boolean fits(FinalPicture picture) {
        return !picture.hasText() && picture.toBytes().length <= MAX_BYTES;
    }

    /** For a picture that {@link #fits}. */
    public static String lineFor(String method, CaseCall call, FinalPicture picture) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(picture.toBytes());
        }
        return startFor(method, call) + Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** The picture that a source has for a case. Throws a {@link UserError} if its line is damaged. */
    public static Optional<FinalPicture> in(String source, String method, CaseCall call) {
        Matcher line =
                Pattern.compile(Pattern.quote(startFor(method, call)) + "(.*)").matcher(source);
        if (!line.find()) {
            return Optional.empty();
        }
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(
                Base64.getDecoder().decode(line.group(1).strip())))) {
            return Optional.of(FinalPicture.fromBytes(in.readNBytes(MAX_BYTES)));
        } catch (IOException | RuntimeException damaged) {
            throw new UserError("A //PICTURE line at the end of the file has been changed."
                    + " Copy those lines again from the file that you were given.");
        }
    }

    /** A line names its case by a hash, so that a student may add or move cases. */
    private static String startFor(String method, CaseCall call) {
        int key = call.written(method).replaceAll("\\s", "").hashCode();
        return START + HexFormat.of().toHexDigits(key) + " ";
    }
}
