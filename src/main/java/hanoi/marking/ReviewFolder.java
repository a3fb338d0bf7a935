package hanoi.marking;

import hanoi.grading.Exercise;
import hanoi.io.FailureReason;
import hanoi.io.TextFile;
import hanoi.submission.ClassFolder;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** All of a teacher's saved reviews. A review is found by the students' files that it was made for, not by their place on the disk. */
public final class ReviewFolder {
    private static final String EXTENSION = ".review";

    private final Optional<Path> folder;
    /** The reviews that are in use. They may hold changes that could not be saved. */
    private final Set<Review> inUse = new LinkedHashSet<>();

    /**
     * The review to use.
     *
     * @param remarks sentences on saved work that the teacher may expect, and that is not used
     */
    record Found(Review review, List<String> remarks) {}

    /** Without a folder, reviews last as long as this object. */
    public ReviewFolder(Optional<Path> folder) {
        this.folder = folder;
    }

    /** The fields of the task that this class was last marked with. Empty if it never was. It is slow, since it reads the class. */
    public synchronized Map<String, String> lastTaskOf(Path download) {
        Map<Charset, List<WorkIdentity>> byEncoding = new HashMap<>();
        for (Review review : all(new ArrayList<>())) {
            try {
                // The encoding decides how the names in a zip are read.
                Charset encoding = TextFile.encodingNamed(
                        review.task().getOrDefault("encoding", TextFile.DEFAULT_ENCODING.name()));
                if (review.isFor(
                        download,
                        byEncoding.computeIfAbsent(
                                encoding,
                                key -> WorkIdentity.ofAll(
                                        ClassFolder.in(download, key).submissions(), key)))) {
                    return review.task();
                }
            } catch (UserError unreadable) {
                // The class cannot be read. That is reported when it is marked.
            }
        }
        return Map.of();
    }

    /** Whether ending the program would lose a score or a comment. */
    public synchronized boolean hasUnsavedMarks() {
        return inUse.stream().anyMatch(review -> review.isOnlyInMemory() && review.hasMarks());
    }

    /** A class has a review for each exercise that it is marked on. */
    synchronized Found find(Path download, List<WorkIdentity> work, MarkingTask task, Exercise exercise) {
        List<String> remarks = new ArrayList<>();
        List<Review> all = all(remarks);
        List<Review> ofClass =
                all.stream().filter(each -> each.isFor(download, work)).toList();
        Optional<Review> marked = ofClass.stream()
                .filter(each -> each.hasMarks() && each.isFor(task, exercise))
                .findFirst();
        if (marked.isEmpty()) {
            for (Review other : all.stream().filter(Review::hasMarks).toList()) {
                if (ofClass.contains(other)) {
                    String name = other.modelName().isEmpty() ? "the Tower of Hanoi" : other.modelName();
                    remarks.add("Your saved scores and comments for this class are for another task, " + name
                            + ". They are not used.");
                } else if (other.wasAt(download)) {
                    remarks.add("You saved scores for an earlier " + download.getFileName()
                            + " that held other work. They are not used.");
                }
            }
        }
        Review review = marked.or(
                        () -> ofClass.stream().filter(each -> !each.hasMarks()).findFirst())
                .orElseGet(this::newReview);
        review.useFor(download, work, exercise);
        inUse.add(review);
        return new Found(review, remarks.stream().distinct().toList());
    }

    private Review newReview() {
        return new Review(folder.map(found -> found.resolve(UUID.randomUUID() + EXTENSION)), new Properties());
    }

    /** The newest first. A file that cannot be read is left as it is, and gets a remark. */
    private List<Review> all(List<String> remarks) {
        List<Review> reviews =
                new ArrayList<>(inUse.stream().filter(Review::isOnlyInMemory).toList());
        for (Path file : files(remarks)) {
            try {
                Properties values = Review.read(file);
                if (Review.FORMAT.equals(values.getProperty("format"))) {
                    reviews.add(new Review(Optional.of(file), values));
                } else {
                    remarks.add("The scores in " + file + ", for " + values.getProperty("class", "some class")
                            + ", are from a later version of Hanoi, or damaged. They are not used.");
                }
            } catch (IOException e) {
                remarks.add(
                        "The scores in " + file + " cannot be read: " + FailureReason.of(e) + ". They are not used.");
            }
        }
        return reviews;
    }

    private List<Path> files(List<String> remarks) {
        if (folder.isEmpty() || !Files.isDirectory(folder.get())) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder.get())) {
            return files.filter(file -> file.toString().endsWith(EXTENSION))
                    .sorted(Comparator.comparingLong(
                                    (Path file) -> file.toFile().lastModified())
                            .reversed())
                    .toList();
        } catch (IOException e) {
            remarks.add("Your saved scores in " + folder.get() + " cannot be read: " + FailureReason.of(e) + ".");
            return List.of();
        }
    }
}
