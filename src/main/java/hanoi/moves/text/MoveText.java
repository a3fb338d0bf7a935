package hanoi.moves.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hanoi.io.TextFile;
import hanoi.moves.TextOrigin;
import hanoi.text.UserError;
import java.util.Iterator;
import java.util.regex.Pattern;

/** A text that may list moves. It is read a line at a time, as often as needed, and its lines are not kept. */
public final class MoveText {
    public static final int MAX_MEGABYTES = 100;
    private static final int MAX_LINE_LENGTH = 40_000_000;
    private static final Pattern COLOUR_CODE = Pattern.compile("\u001b\\[[0-9;?]*+[A-Za-z]");

    /** Takes each line and its number, from 1. It returns false to stop. */
    @FunctionalInterface
    interface LineVisitor {
        boolean visit(int number, String line);
    }

    final TextOrigin origin;
    private final TextFile file;

    /** Throws a {@link UserError} if it is empty, or is not text. */
    public MoveText(TextFile file, TextOrigin origin) {
        this.file = file;
        this.origin = origin;
        file.checkIsText();
        if (file.lines().allMatch(String::isBlank)) {
            throw new UserError(
                    origin == TextOrigin.FILE
                            ? "The file is empty."
                            : "The program prints nothing on standard output.");
        }
    }

    public static MoveText of(String text, TextOrigin origin) {
        return new MoveText(new TextFile(text.getBytes(UTF_8), UTF_8), origin);
    }

    /** The whole text, with {@code \n} at the end of each line. */
    public String whole() {
        return withoutColours(file.text());
    }

    /** Its first lines, or of a very long line its first part. */
    public String start() {
        return file.lines()
                .limit(200)
                .map(line -> line.substring(0, Math.min(line.length(), 200)))
                .collect(joining("\n"));
    }

    public String line(int number) {
        return withoutColours(file.lines().skip(number - 1L).findFirst().orElse(""));
    }

    /** A line in quotation marks, shortened for a message. */
    public String quote(int number) {
        String text = line(number).strip().replaceAll("\\p{Cc}", " ");
        return "\"" + (text.length() > 80 ? text.substring(0, 79) + "…" : text) + "\"";
    }

    void forEachLine(LineVisitor visitor) {
        Iterator<String> lines = file.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (line.length() > MAX_LINE_LENGTH) {
                throw new UserError(
                        origin.capitalLine(number) + " is longer than 40 MB, which is the limit for one line.");
            }
            if (!visitor.visit(number, withoutColours(line))) {
                return;
            }
        }
    }

    private static String withoutColours(String text) {
        return text.indexOf('\u001b') < 0 ? text : COLOUR_CODE.matcher(text).replaceAll("");
    }
}
