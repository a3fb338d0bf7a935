package hanoi.submission;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Knows how course platforms name what they export. It looks at all the names of a folder together. */
final class PlatformNames {
    private static final Pattern BLACKBOARD =
            Pattern.compile("((.+)_attempt_(\\d{4}(?:-\\d\\d){2,5}))(?:_(.+)|\\.txt)");
    static final Pattern BRIGHTSPACE = Pattern.compile("((\\d+)-\\d+ - (.+?) ?- ([^-]*\\d{4}[^-]*?))(?: - (.+))?");
    static final Pattern MOODLE = Pattern.compile("((.+)_(\\d+)_assignsubmission_[a-z]+)(?:_(.*))?");
    /**
     * Canvas writes the name in lower case, without spaces. So {@code Class_11_101_Lee.java} is not one of its names. A group's name may have
     * underscores, as in {@code team_red} or {@code team_1}.
     */
    static final Pattern CANVAS = Pattern.compile(
            "(([^_\\p{Lu}\\s]*(?:_(?!late_)\\p{Ll}+)*(?:_\\d\\d?(?=(?:_LATE)?_\\d{3,}_\\d{3,}_))?)(?:_LATE|_late)?_(\\d+))"
                    + "_(?:(\\d{3,18})_(.+)|text\\.html|link\\.html)");

    static final Pattern CANVAS_ANONYMOUS =
            Pattern.compile("((?:LATE_)?(anon)_([^_]+))_(?:(\\d{3,18})_(.+)|text\\.html|link\\.html)");
    private static final Pattern DASHED = Pattern.compile("(.+) - (.+?)(?: ?\\(\\d+\\))?((?:\\.java)?\\.[A-Za-z]+)");
    private static final DateTimeFormatter BRIGHTSPACE_TIME =
            DateTimeFormatter.ofPattern("MMM d, yyyy hmm a", Locale.US);

    private final Function<String, Set<String>> classes;
    private final String blackboardTitle;
    private final boolean studentComesFirst;

    /** {@code classes} maps a file's name to the classes that the file declares. */
    PlatformNames(Collection<String> names, Function<String, Set<String>> classes) {
        this.classes = classes;
        List<String> attempts =
                matches(BLACKBOARD, names).map(name -> name.group(2)).distinct().toList();
        blackboardTitle = sharedTitleOf(attempts);
        List<MatchResult> dashed = matches(DASHED, names).toList();
        // The student is the side that does not name a class, or else the side that varies. In a tie it is the right
        // one.
        long leftClasses = dashed.stream()
                .filter(name -> classes.apply(name.group()).contains(name.group(1)))
                .count();
        long rightClasses = dashed.stream()
                .filter(name -> classes.apply(name.group()).contains(name.group(2)))
                .count();
        boolean leftVaries =
                dashed.stream().map(name -> name.group(1)).distinct().count()
                        > dashed.stream().map(name -> name.group(2)).distinct().count();
        studentComesFirst = leftClasses == rightClasses ? leftVaries : leftClasses < rightClasses;
    }

    Optional<Upload> uploadOf(String name) {
        Matcher match = BLACKBOARD.matcher(name);
        if (match.matches()) {
            String user = match.group(2).substring(blackboardTitle.length());
            return upload(
                    Platform.BLACKBOARD,
                    match.group(1),
                    new Student(user, Optional.of(user)),
                    Long.parseLong(match.group(3).replace("-", "")),
                    match.group(4));
        }
        if (match.usePattern(MOODLE).matches()) {
            return upload(
                    Platform.MOODLE,
                    match.group(1),
                    new Student(match.group(2), Optional.of(match.group(3))),
                    0,
                    match.group(4));
        }
        if (match.usePattern(BRIGHTSPACE).matches()) {
            return upload(
                    Platform.BRIGHTSPACE,
                    match.group(1),
                    new Student(match.group(3), Optional.of(match.group(2))),
                    minutesOf(match.group(4)),
                    match.group(5));
        }
        if (match.usePattern(CANVAS_ANONYMOUS).matches()
                || match.usePattern(CANVAS).matches()) {
            long file = match.group(4) == null ? 0 : Long.parseLong(match.group(4));
            return upload(
                    Platform.CANVAS,
                    match.group(1),
                    new Student(
                            match.group(2).isEmpty() ? match.group(3) : match.group(2), Optional.of(match.group(3))),
                    file,
                    match.group(5));
        }
        if (match.usePattern(DASHED).matches() && !match.group(2).equalsIgnoreCase("Copy")) {
            // A side that names the file's class is no student, however few files there are to compare.
            boolean isFirst = !classes.apply(name).contains(match.group(1))
                    && (studentComesFirst || classes.apply(name).contains(match.group(2)));
            Student student = new Student(match.group(isFirst ? 1 : 2), Optional.empty());
            return Optional.of(new Upload(
                    Platform.DASHED,
                    student.name(),
                    student.name(),
                    student,
                    0,
                    match.group(isFirst ? 2 : 1) + match.group(3)));
        }
        return Optional.empty();
    }

    /** Whether a name can only have come from a platform. */
    static boolean isCertain(String name) {
        return Stream.of(BLACKBOARD, MOODLE, BRIGHTSPACE)
                .anyMatch(pattern -> pattern.matcher(name).matches());
    }

    private static Optional<Upload> upload(
            Platform platform, String groupName, Student student, long time, @Nullable String ownName) {
        return Optional.of(new Upload(
                platform,
                platform + " " + student.name() + " " + student.id().orElseThrow(),
                groupName,
                student,
                time,
                Objects.requireNonNullElse(ownName, "")));
    }

    /** Titles and user names can both hold "_", so the title is the part that all the names share. */
    private static String sharedTitleOf(List<String> names) {
        String title =
                names.isEmpty() ? "" : names.get(0).substring(0, names.get(0).lastIndexOf('_') + 1);
        for (String name : names) {
            while (!name.startsWith(title)) {
                title = title.substring(0, title.lastIndexOf('_', title.length() - 2) + 1);
            }
        }
        return title;
    }

    /** The time has no colon and no leading zero, so "926 AM" would come after "1149 AM" as text. */
    private static long minutesOf(String time) {
        try {
            return LocalDateTime.parse(time.replace(":", "").replace('\u202f', ' '), BRIGHTSPACE_TIME)
                            .toEpochSecond(ZoneOffset.UTC)
                    / 60;
        } catch (DateTimeParseException inAnotherLanguage) {
            return 0;
        }
    }

    private static Stream<MatchResult> matches(Pattern pattern, Collection<String> names) {
        return names.stream().map(pattern::matcher).filter(Matcher::matches).map(Matcher::toMatchResult);
    }
}
