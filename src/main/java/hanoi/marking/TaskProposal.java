package hanoi.marking;

import hanoi.exercise.ExerciseSpec;
import hanoi.grading.Marker;
import hanoi.grading.hanoi.HanoiExercise;
import hanoi.io.TextFile;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.source.syntax.JavaSource;
import hanoi.subject.Example;
import hanoi.subject.RunOptions;
import hanoi.submission.ClassFolder;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.text.Words;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The task that a class seems to have been set, for a class that has never been marked.
 *
 * @param model as a {@link MarkingTask} has it
 * @param remark a sentence for the teacher, or empty
 */
public record TaskProposal(String model, String remark) {
    /** So many submissions are looked at. */
    private static final int SAMPLE = 12;

    private static final int MAX_RUN = 5;
    private static final Duration TIME_LIMIT = Duration.ofSeconds(2);

    /** Empty if the answers fit no example, and none of them is a Tower of Hanoi. It is slow, since it may run a few. */
    public static Optional<TaskProposal> of(Path download) {
        List<Submission> all =
                ClassFolder.in(download, TextFile.DEFAULT_ENCODING).submissions();
        int count = Math.min(SAMPLE, all.size());
        List<Submission> sample = IntStream.range(0, count)
                .mapToObj(i -> all.get(i * all.size() / count))
                .toList();
        List<List<Signature>> programs = sample.stream()
                .map(TaskProposal::methodsOf)
                .filter(methods -> !methods.isEmpty())
                .toList();
        Optional<Example> fitting = programs.isEmpty() ? Optional.empty() : exampleFor(programs);
        if (fitting.isPresent()) {
            return Optional.of(new TaskProposal(
                    MarkingTask.EXAMPLE + Words.of(fitting.get()),
                    "The answers' methods fit the example " + fitting.get().title()
                            + ", so that is the task. If you set another, choose it above."));
        }
        // Without a program there can be no model to ask for.
        boolean isHanoi = programs.isEmpty()
                || sample.stream()
                        .sorted(Comparator.comparing(each -> !mayBeSolver(each)))
                        .limit(MAX_RUN)
                        .anyMatch(TaskProposal::isAboutHanoi);
        return isHanoi ? Optional.of(new TaskProposal("", "")) : Optional.empty();
    }

    /** The example that the most programs fit, if that is half of them or more. */
    private static Optional<Example> exampleFor(List<List<Signature>> programs) {
        Example best = null;
        long most = (programs.size() - 1L) / 2;
        for (Example example : Example.values()) {
            if (example.group() != Example.Group.HANOI && example.group() != Example.Group.BUGS) {
                Signature wanted =
                        ExerciseSpec.casesIn(example.source()).get(0).method().orElseThrow();
                long fits = programs.stream()
                        .filter(methods -> methods.stream()
                                .anyMatch(own -> own.parameterTypes().equals(wanted.parameterTypes())
                                        && MethodFinder.isLike(own.name(), wanted.name())))
                        .count();
                if (fits > most) {
                    best = example;
                    most = fits;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static List<Signature> methodsOf(Submission submission) {
        try {
            return ReadErrors.explained(() -> {
                List<Signature> methods = new ArrayList<>();
                for (SubmittedFile file : submission.files(TextFile.DEFAULT_ENCODING)) {
                    if (file.isJava()) {
                        new JavaSource(file.asSource(file.readSmall(TextFile.DEFAULT_ENCODING)))
                                .methods()
                                .forEach(method -> methods.add(Signature.of(method)));
                    }
                }
                return methods;
            });
        } catch (UserError isReportedWhenMarked) {
            return List.of();
        }
    }

    /** A solver takes the disks and some pegs. */
    private static boolean mayBeSolver(Submission submission) {
        return methodsOf(submission).stream()
                .anyMatch(method -> method.parameterTypes().size() > 2);
    }

    private static boolean isAboutHanoi(Submission submission) {
        return Marker.check(new HanoiExercise(), submission, RunOptions.DEFAULT.within(TIME_LIMIT))
                        .moveCount()
                > 0;
    }
}
