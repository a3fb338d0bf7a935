package hanoi.marking;

import static java.util.Objects.requireNonNull;

import hanoi.grading.Exercise;
import hanoi.grading.Marker;
import hanoi.grading.OpenQuestion;
import hanoi.grading.Report;
import hanoi.submission.ClassFolder;
import hanoi.submission.Submission;
import hanoi.text.Numbers;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Marks one class on one task. The command and the window both use it, so they give the same marks. */
public final class ClassMarking {
    private static final int MAX_LINES_OFFERED = 3;

    private final MarkingTask task;
    private final ClassFolder folder;
    private final List<WorkIdentity> work;
    private final Exercise exercise;
    private final ReviewFolder.Found found;

    /**
     * Reads the class, runs the model and finds the teacher's review, which is slow. Throws a {@link UserError} if the class or the model cannot be used.
     *
     * @param download the class's folder or zip
     * @param teachersOwn files and empty folders that are no student's, even if they are in the class's folder
     */
    public ClassMarking(Path download, MarkingTask task, ReviewFolder reviews, List<Path> teachersOwn) {
        this.task = task;
        Charset encoding = task.options().encoding();
        folder = ClassFolder.in(
                download,
                encoding,
                Stream.concat(teachersOwn.stream(), task.modelFile().stream()).toList());
        work = WorkIdentity.ofAll(folder.submissions(), encoding);
        exercise = task.exercise();
        found = reviews.find(download, work, task, exercise);
    }

    /** Keeps the task's fields with the review, for the next time that the class is opened. */
    public void saveTask(Map<String, String> fields) throws IOException {
        found.review().setTask(fields);
    }

    /**
     * Returns a row for each submission, sorted by name.
     *
     * @param onRow receives each row as soon as it is ready, on any thread. Its score may still be taken away, once the whole class is known
     * @param progress receives the share that is done, from 0 to 1
     */
    public List<MarkedRow> mark(Consumer<MarkedRow> onRow, DoubleConsumer progress) {
        IdentityHashMap<Submission, WorkIdentity> identities = new IdentityHashMap<>();
        work.forEach(each -> identities.put(each.submission(), each));
        Function<Submission, WorkIdentity> identity = submission -> requireNonNull(identities.get(submission));
        AtomicInteger done = new AtomicInteger();
        Exercise trusting =
                Exercise.trusting(exercise, submission -> found.review().trusts(identity.apply(submission)));
        List<Report> reports = Marker.check(trusting, folder.submissions(), task.options(), (submission, report) -> {
            progress.accept(done.incrementAndGet() / (double) work.size());
            onRow.accept(rowOf(identity.apply(submission), report));
        });
        SmallTowers towers =
                new SmallTowers(task.options().constraints().disks().isPresent() ? List.of() : reports);
        List<MarkedRow> rows = new ArrayList<>();
        for (int i = 0; i < work.size(); i++) {
            Report report = reports.get(i).withDoubt(towers.doubtAbout(reports.get(i)));
            rows.add(rowOf(work.get(i), task.rubric().score(report)));
        }
        return rows;
    }

    private MarkedRow rowOf(WorkIdentity identity, Report report) {
        return new MarkedRow(identity, found.review(), task, report);
    }

    /** Sentences on which of the teacher's saved work was used for these rows, and on the files that are no student's. */
    public List<String> remarks(List<MarkedRow> rows) {
        List<String> used = new ArrayList<>();
        count(rows, row -> row.report().mark().isTeachers(), "score", used);
        count(rows, row -> !row.report().mark().comment().isEmpty(), "comment", used);
        count(rows, MarkedRow::isTrusted, "trusted program", used);
        long decisions = rows.stream()
                .flatMap(row -> row.report().questions().stream())
                .map(OpenQuestion::key)
                .distinct()
                .filter(found.review().decisions()::containsKey)
                .count();
        if (decisions > 0) {
            used.add(Numbers.plural(decisions, "decision"));
        }
        List<String> remarks = new ArrayList<>();
        if (!used.isEmpty()) {
            remarks.add("Your saved review was used: " + String.join(", ", used) + ".");
        }
        remarks.addAll(found.remarks());
        remarks.addAll(folder.remarks());
        remarks.addAll(exercise.remarks());
        remarkOnWeakCases(rows).ifPresent(remarks::add);
        return remarks;
    }

    /** Offers the lines that would catch the most answers. */
    private static Optional<String> remarkOnWeakCases(List<MarkedRow> rows) {
        List<List<String>> offered = rows.stream()
                .flatMap(row -> row.report().exercise().stream())
                .map(result -> result.forTeacher().callsToAdd())
                .filter(lines -> !lines.isEmpty())
                .toList();
        List<String> all = offered.stream().flatMap(List::stream).toList();
        String lines = all.stream()
                .distinct()
                .sorted(Comparator.comparingInt(line -> -Collections.frequency(all, line)))
                .limit(MAX_LINES_OFFERED)
                .collect(Collectors.joining("  "));
        if (offered.isEmpty()) {
            return Optional.empty();
        }
        String who = offered.size() == 1
                ? "1 answer passes them and differs"
                : offered.size() + " answers pass them and differ";
        return Optional.of("Your cases may be weak: " + who
                + " from the model in another call. If the task includes it, add: " + lines);
    }

    private static void count(List<MarkedRow> rows, Predicate<MarkedRow> test, String noun, List<String> phrases) {
        long count = rows.stream().filter(test).count();
        if (count > 0) {
            phrases.add(Numbers.plural(count, noun));
        }
    }
}
