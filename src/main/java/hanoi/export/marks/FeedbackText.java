package hanoi.export.marks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hanoi.grading.MarkedWork;
import hanoi.grading.Report;
import hanoi.io.TextFile;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A student's own text file, with the feedback added as comments. They go at the end, so that no line number changes. */
final class FeedbackText {
    private static final int LINE_LENGTH = 100;

    private FeedbackText() {}

    /** The student's bytes stay as they are, unless their encoding lacks a letter of the feedback. Empty if the file is not text. */
    static Optional<byte[]> addedTo(SubmittedFile file, MarkedWork work) {
        try (InputStream in = file.content().get()) {
            TextFile text = file.readSmall(work.options().encoding());
            byte[] own = in.readAllBytes();
            String old = new String(own, text.charset());
            String comments = commentsOn(work.report()).replace("\n", old.contains("\r\n") ? "\r\n" : "\n");
            Charset charset = TextFile.isAscii(old) && own.length == old.length() ? UTF_8 : text.charset();
            if (!charset.newEncoder().canEncode(comments)) {
                return Optional.of((old + comments).getBytes(UTF_8));
            }
            ByteArrayOutputStream both = new ByteArrayOutputStream();
            both.writeBytes(own);
            both.writeBytes(comments.getBytes(charset));
            return Optional.of(both.toByteArray());
        } catch (IOException | UserError notText) {
            return Optional.empty();
        }
    }

    private static String commentsOn(Report report) {
        List<String> parts = new ArrayList<>(List.of(
                "FEEDBACK: " + report.verdict() + ", "
                        + report.mark().inWords().orElse("no score until your teacher has looked at it"),
                report.mark().comment(),
                report.summary()));
        parts.addAll(report.findings().concerns());
        for (int i = 0; i < report.hints().size(); i++) {
            parts.add("Hint " + (i + 1) + ": " + report.hints().get(i));
        }
        return parts.stream()
                .filter(part -> !part.isEmpty())
                .map(FeedbackText::asComment)
                .collect(joining("//\n", "\n\n", ""));
    }

    private static String asComment(String text) {
        // Java reads a backslash and a u as the start of a letter's number, even in a comment.
        return text.replace("\\" + "u", "\\ u")
                .replaceAll("(.{1," + LINE_LENGTH + "})(?:\\s+|$)", "$1\n")
                .lines()
                .map(line -> "// " + line + "\n")
                .collect(joining());
    }
}
