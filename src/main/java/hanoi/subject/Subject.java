package hanoi.subject;

import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Anything that can be opened as a run: the lesson, a list of moves, or a program. It holds no verdict. */
public sealed interface Subject {
    Run run();

    /** What the window and the hand-outs call it. */
    default String title() {
        if (this instanceof Submitted submitted) {
            Optional<Example> example =
                    this instanceof ProgramSubject program ? Example.of(program.sources()) : Optional.empty();
            return example.map(Example::title).orElse(submitted.submission().name());
        }
        return Lesson.TITLE;
    }

    record Lesson(Puzzle puzzle) implements Subject {
        public static final String TITLE = "Tower of Hanoi";

        @Override
        public Run run() {
            return Run.solving(puzzle);
        }
    }

    /** Something that a student handed in. Its submission and options are enough to open it again. */
    sealed interface Submitted extends Subject permits ListSubject, ProgramSubject {
        Submission submission();

        RunOptions options();

        /** The step of the first illegal move, or else the step where the run failed, or else 0. */
        default BigInteger stepOfFault() {
            Trace trace = run().trace();
            return run().stepOfRefusal().orElse(trace.call(ZERO).finished() ? ZERO : trace.steps());
        }
    }

    /**
     * Opens a program if any of the files is a Java source, and else a list of moves. It is slow: keep it off the event thread.
     *
     * @throws UserError if the submission cannot be read
     */
    static Submitted open(Submission submission, RunOptions options) {
        return ReadErrors.named(submission.name(), () -> {
            List<SubmittedFile> files = submission.files(options.encoding());
            if (files.stream().noneMatch(SubmittedFile::isJava)) {
                return ListSubject.read(submission, options, files);
            }
            try (ProgramRunner runner = LabChoice.compile(submission, options, files, DetailLevel.LINES)) {
                return runner.runToShow();
            }
        });
    }
}
