package hanoi.grading;

import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A task that students are set. It says how good a piece of work is, and gives the hints. */
public interface Exercise {
    /** Grades one student's files, and runs them as often as that takes. It adds those that it reads to {@code used}. Any thread may call it. */
    Report mark(Submission submission, RunOptions options, List<SubmittedFile> used) throws IOException;

    /** What is marked, such as the name of a method. It tells one assignment from another. */
    String name();

    /** The default rubric, out of 10 points. */
    Rubric rubric();

    /** The rubric that this report is scored by. */
    default Rubric rubricFor(Report report) {
        return rubric();
    }

    /** Sentences for the teacher on the exercise itself, such as that its cases are weak. */
    default List<String> remarks() {
        return List.of();
    }

    /** The same exercise with another rubric, and with some differences from the model decided. */
    static Exercise scoredBy(Exercise exercise, Rubric rubric, Decisions decisions) {
        return new Adjusted(exercise, rubric, submission -> false, report -> report.decidedBy(decisions));
    }

    /** The same exercise, which runs some submissions with full trust. */
    static Exercise trusting(Exercise exercise, Predicate<Submission> isTrusted) {
        return new Adjusted(exercise, exercise.rubric(), isTrusted, report -> report);
    }

    /** An exercise with a teacher's changes to it. */
    record Adjusted(Exercise exercise, Rubric rubric, Predicate<Submission> isTrusted, UnaryOperator<Report> decide)
            implements Exercise {
        @Override
        public Report mark(Submission submission, RunOptions options, List<SubmittedFile> used) throws IOException {
            return decide.apply(
                    exercise.mark(submission, isTrusted.test(submission) ? options.withTrust() : options, used));
        }

        @Override
        public List<String> remarks() {
            return exercise.remarks();
        }

        @Override
        public String name() {
            return exercise.name();
        }
    }
}
