package hanoi.marking;

import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Identifies a submission in a review, even after the class's download has moved.
 *
 * @param who the platform's id for the student, or else the submission's name
 * @param content the SHA-256 of its files. Empty if they cannot be read
 * @param upload the SHA-256 of its files and their names, which on most platforms tell one assignment from another
 */
record WorkIdentity(Submission submission, String who, String content, String upload) {
    private static final String OF_NO_FILES = DigestUtils.sha256Hex("");

    /** In the order of the submissions. */
    static List<WorkIdentity> ofAll(List<Submission> submissions, Charset encoding) {
        Map<Optional<String>, Long> rowsById = submissions.stream()
                .collect(Collectors.groupingBy(each -> each.origin().student().id(), Collectors.counting()));
        List<WorkIdentity> all = new ArrayList<>();
        for (Submission submission : submissions) {
            Optional<String> id = submission.origin().student().id();
            // An id stays the same when a student hands in again, but it cannot tell two rows of one student apart.
            String who = id.isPresent() && rowsById.getOrDefault(id, 0L) == 1 ? id.get() : submission.name();
            all.add(of(submission, who, encoding));
        }
        return all;
    }

    private static WorkIdentity of(Submission submission, String who, Charset encoding) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        StringBuilder names = new StringBuilder(submission.name().replaceFirst(".*/", ""));
        try {
            for (SubmittedFile file : submission.files(encoding)) {
                names.append('/').append(file.fileName());
                try (InputStream in = file.content().get()) {
                    DigestUtils.updateDigest(digest, in);
                }
            }
        } catch (IOException | UserError unreadable) {
            return new WorkIdentity(submission, who, "", "");
        }
        String content = HexFormat.of().formatHex(digest.digest());
        // Canvas drops its LATE when the due date is moved, and macOS stores é as two characters.
        String plainNames = Normalizer.normalize(names.toString().replace("LATE_", ""), Normalizer.Form.NFC);
        return new WorkIdentity(submission, who, content, DigestUtils.sha256Hex(plainNames + content));
    }

    /** Work that is missing or damaged looks the same in every assignment. */
    boolean hasFiles() {
        return !content.isEmpty() && !content.equals(OF_NO_FILES);
    }

    /** The names that a review may have it under. A student can have one row in one download, and two in the next. */
    List<String> names() {
        return Stream.concat(Stream.of(who, submission.name()), submission.origin().student().id().stream())
                .distinct()
                .toList();
    }
}
