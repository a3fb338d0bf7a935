package hanoi.submission;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** The names under which course platforms take feedback back. */
public final class FeedbackName {
    private FeedbackName() {}

    /** The name of a feedback page for Moodle or Brightspace, without its extension. Empty for any other platform. */
    public static Optional<String> ofPage(Submission submission, List<SubmittedFile> files) {
        List<String> paths = Stream.concat(
                        Stream.of(submission.name()), files.stream().map(SubmittedFile::path))
                .toList();
        for (String part :
                paths.stream().flatMap(path -> Stream.of(path.split("/", -1))).toList()) {
            Matcher moodle = PlatformNames.MOODLE.matcher(part);
            if (moodle.matches()) {
                return Optional.of(moodle.group(2) + "_" + moodle.group(3) + "_assignsubmission_file_/feedback");
            }
            Matcher brightspace = PlatformNames.BRIGHTSPACE.matcher(part);
            if (brightspace.matches()) {
                return Optional.of(brightspace.group(1) + " - feedback");
            }
        }
        return Optional.empty();
    }

    /**
     * The name, without its extension, of the feedback on one Canvas upload. Canvas shows it under the upload's name. Empty for a
     * typed answer, which has no file id.
     */
    public static Optional<String> ofCanvasUpload(SubmittedFile upload) {
        Matcher anonymous = PlatformNames.CANVAS_ANONYMOUS.matcher(upload.fileName());
        if (anonymous.matches()) {
            return Optional.ofNullable(anonymous.group(4))
                    .map(file -> "anon_" + anonymous.group(3) + "_" + file + "_feedback");
        }
        Matcher named = PlatformNames.CANVAS.matcher(upload.fileName());
        if (!named.matches() || named.group(4) == null) {
            return Optional.empty();
        }
        // Canvas takes the first two numbers between underscores for the ids, so a group's name must not hold one.
        String name = named.group(2).replace("_", "").replaceFirst("^(?=\\d+$)", "group");
        return Optional.of(
                name + named.group(1).substring(named.group(2).length()) + "_" + named.group(4) + "_feedback");
    }
}
