package hanoi.marking;

import hanoi.grading.Exercise;
import hanoi.grading.Mark;
import hanoi.grading.OpenQuestion;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.io.WholeFile;
import hanoi.text.UserError;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The teacher's own work on one assignment of one class: the task, changed scores, comments, decisions and trust. The format is in docs/formats.md. */
final class Review {
    static final String FORMAT = "1";
    private static final String TASK = "task.";
    private static final String DECISION = "decision.";
    private static final String ACCEPTED = "accepted";
    private static final String REJECTED = "rejected";

    private final Optional<Path> file;
    private final Properties values;
    /** Written with the next change. */
    private final Map<String, String> unsaved = new HashMap<>(Map.of("format", FORMAT));

    /** Each row asks for them, so they are kept until the next change. */
    private @Nullable Map<String, Boolean> decisions;

    private boolean isOnlyInMemory;
    private Optional<String> doubt = Optional.empty();

    /** Without a file, it lasts as long as the program. */
    Review(Optional<Path> file, Properties values) {
        this.file = file;
        this.values = values;
    }

    static Properties read(Path file) throws IOException {
        Properties values = new Properties();
        try (InputStream in = Files.newInputStream(file)) {
            values.load(in);
        } catch (IllegalArgumentException badEscape) {
            throw new IOException("it is damaged", badEscape);
        }
        return values;
    }

    /** Whether it was made for this download, or for another download of the same assignment. The path cannot tell, since next week's download may have the same one. */
    boolean isFor(Path download, List<WorkIdentity> all) {
        int same = 0;
        int changed = 0;
        for (WorkIdentity work : all.stream().filter(WorkIdentity::hasFiles).toList()) {
            Optional<Boolean> isSameUpload = compare("upload", work, work.upload());
            if (isSameUpload.orElse(false)
                    && work.submission().origin().platform().namesEachUpload()) {
                return true;
            }
            Optional<Boolean> isSame = isSameUpload
                    .or(() -> compare("files", work, work.content()))
                    .or(() -> compare("trust", work, work.content()));
            same += isSame.orElse(false) ? 1 : 0;
            changed += isSame.orElse(true) ? 0 : 1;
        }
        if (same > 0) {
            return same >= changed;
        }
        return changed == 0 && wasAt(download);
    }

    /** Empty if the review has no such entry for the student. */
    private Optional<Boolean> compare(String what, WorkIdentity work, String hash) {
        List<String> saved = work.names().stream()
                .map(who -> values.getProperty(what + "." + who))
                .filter(Objects::nonNull)
                .toList();
        return saved.isEmpty() ? Optional.empty() : Optional.of(saved.contains(hash));
    }

    /**
     * Why it may be another assignment's after all. A review that knows only the students who were scored can fit because one of them handed in the
     * same file twice.
     */
    private Optional<String> doubtAbout(Path download, List<WorkIdentity> all) {
        if (values.containsKey("exercise") || !hasMarks()) {
            return Optional.empty();
        }
        List<Boolean> areSame = all.stream()
                .filter(WorkIdentity::hasFiles)
                .flatMap(work -> compare("files", work, work.content()).stream())
                .toList();
        if (!areSame.contains(false) && (areSame.size() > 1 || wasAt(download))) {
            return Optional.empty();
        }
        return Optional.of("You gave this score or comment to the same files in " + get("class")
                + ". Check that it is the same assignment.");
    }

    boolean wasAt(Path download) {
        return download.toAbsolutePath()
                .normalize()
                .toString()
                .equals(FilenameUtils.normalizeNoEndSeparator(get("class")));
    }

    /** Whether its scores were given for this exercise. One that does not name its exercise goes by the name of the model's file. */
    boolean isFor(MarkingTask task, Exercise exercise) {
        if (values.containsKey("exercise")) {
            return exercise.name().equals(values.getProperty("exercise"));
        }
        return modelName().equals(new File(task.model()).getName());
    }

    /** Empty for the Tower of Hanoi. */
    String modelName() {
        return new File(task().getOrDefault("exercise", "")).getName();
    }

    boolean hasMarks() {
        return values.stringPropertyNames().stream()
                .anyMatch(key -> key.matches("(?s)(score|comment|trust|decision)\\..*") && !get(key).isEmpty());
    }

    /** Notes what it is for, so that it is found again. That is saved with the next change. */
    synchronized void useFor(Path download, List<WorkIdentity> all, Exercise exercise) {
        doubt = doubtAbout(download, all);
        unsaved.put("class", download.toAbsolutePath().toString());
        unsaved.put("exercise", exercise.name());
        all.forEach(work -> unsaved.put("upload." + work.who(), work.upload()));
    }

    /** The fields that say what the task is, as they were typed. */
    Map<String, String> task() {
        return values.stringPropertyNames().stream()
                .filter(key -> key.startsWith(TASK))
                .collect(Collectors.toMap(key -> key.substring(TASK.length()), this::get));
    }

    void setTask(Map<String, String> fields) throws IOException {
        save(fields.keySet().stream().collect(Collectors.toMap(field -> TASK + field, fields::get)));
    }

    /** Whether each difference from the model is accepted, by its question's key. */
    synchronized Map<String, Boolean> decisions() {
        if (decisions == null) {
            decisions = values.stringPropertyNames().stream()
                    .filter(key -> key.startsWith(DECISION)
                            && Set.of(ACCEPTED, REJECTED).contains(get(key)))
                    .collect(Collectors.toMap(
                            key -> key.substring(DECISION.length()), key -> get(key).equals(ACCEPTED)));
        }
        return decisions;
    }

    void decide(OpenQuestion question, Optional<Boolean> isAccepted) throws IOException {
        save(Map.of(
                DECISION + question.key(),
                isAccepted.map(accepts -> accepts ? ACCEPTED : REJECTED).orElse("")));
    }

    /** Trust holds only for the very files that it was given to. */
    boolean trusts(WorkIdentity work) {
        return work.hasFiles() && compare("trust", work, work.content()).orElse(false);
    }

    void trust(WorkIdentity work) throws IOException {
        save(Map.of("trust." + work.who(), work.content()));
    }

    /** A blank score restores Hanoi's own. Throws a {@link UserError} if it is no number from 0 to {@code outOf}. */
    void set(WorkIdentity work, String score, BigDecimal outOf, String comment) throws IOException {
        if (!score.isBlank() && Rubric.numberOf(score, "The score").compareTo(outOf) > 0) {
            throw new UserError("The score can be at most " + Mark.textOf(outOf) + ".");
        }
        String who = work.who();
        save(Map.of(
                "score." + who,
                score.strip(),
                "outOf." + who,
                Mark.textOf(outOf),
                "comment." + who,
                comment,
                "files." + who,
                work.content()));
    }

    /** The report with the teacher's score and comment. They hold only for the very files that they were given to. */
    Report applyTo(Report ours, WorkIdentity work) {
        for (String who : work.names()) {
            if (work.content().equals(values.getProperty("files." + who))) {
                Report marked = withMarkOf(who, ours);
                return marked.mark().equals(ours.mark())
                        ? marked
                        : doubt.map(marked::withConcern).orElse(marked);
            }
        }
        String score = get("score." + work.who());
        String comment = get("comment." + work.who());
        if (score.isEmpty() && comment.isEmpty()) {
            return ours;
        }
        List<String> given = new ArrayList<>();
        if (!score.isEmpty()) {
            given.add("the score " + score);
        }
        if (!comment.isEmpty()) {
            given.add("the comment \"" + comment + "\"");
        }
        return ours.withConcern("It has changed since you gave it " + String.join(" and ", given)
                + ". That is not used for the new files.");
    }

    private Report withMarkOf(String who, Report ours) {
        String typed = get("score." + who);
        String comment = get("comment." + who);
        BigDecimal outOf = ours.mark().outOf();
        Report commented = ours.with(new Mark(ours.mark().score(), outOf, comment, false));
        if (typed.isEmpty()) {
            return commented;
        }
        try {
            BigDecimal score = Rubric.numberOf(typed, "Your saved score");
            BigDecimal then = Rubric.CASES.withPoints(get("outOf." + who)).points();
            Report scored = ours.with(new Mark(Optional.of(Mark.scaled(score, then, outOf)), outOf, comment, true));
            if (then.compareTo(outOf) == 0) {
                return scored;
            }
            return scored.withConcern(
                    "You gave it " + typed + " of " + Mark.textOf(then) + ". The points have changed, so that is now "
                            + scored.mark().inWords().orElseThrow() + ".");
        } catch (UserError damaged) {
            return commented.withConcern("Your saved score for it is damaged, and is not used.");
        }
    }

    /** Whether it has changes that its file lacks. */
    synchronized boolean isOnlyInMemory() {
        return isOnlyInMemory;
    }

    private String get(String key) {
        return values.getProperty(key, "");
    }

    /** It reads the file again first, so that it keeps what another window has saved. A change that cannot be written is tried again with the next. */
    private synchronized void save(Map<String, String> changes) throws IOException {
        decisions = null;
        unsaved.putAll(changes);
        values.putAll(unsaved);
        isOnlyInMemory = true;
        if (file.isPresent()) {
            if (Files.exists(file.get())) {
                values.putAll(read(file.get()));
                values.putAll(unsaved);
            }
            Files.createDirectories(file.get().toAbsolutePath().resolveSibling(""));
            WholeFile.write(
                    file.get(), true, out -> values.store(out, "A teacher's scores and comments for one class."));
            isOnlyInMemory = false;
        }
        unsaved.clear();
    }
}
