package hanoi.subject;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedRun;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the Hanoi program in a folder of several labs, by running them. The others need not even compile. */
public final class LabChoice {
    private static final int MAX_TRIED = 8;
    private static final Duration MAX_TRIAL_TIME = Duration.ofSeconds(2);

    /** An input that leads most solvers to their first moves. */
    private static final String TRIAL_INPUT = "3";

    private LabChoice() {}

    /** All the files together if they make the program that is wanted, or if no lab is about Hanoi. */
    static ProgramRunner compile(Submission submission, RunOptions options, List<SubmittedFile> all, DetailLevel level)
            throws IOException {
        ProgramRunner whole = ProgramRunner.open(submission, options, all, level);
        if (whole.isOneProgram() || options.call().isPresent()) {
            return whole;
        }
        try {
            List<Lab> labs = Lab.allIn(all, options.encoding());
            Lab chosen =
                    labs.isEmpty() || isAboutHanoi(trial(whole, options)) ? null : choose(labs, submission, options);
            if (chosen == null) {
                return whole;
            }
            whole.close();
            return ProgramRunner.open(submission, options, chosen.files(), level);
        } catch (IOException | RuntimeException e) {
            whole.close();
            throw e;
        }
    }

    /**
     * Picks the first lab whose trial run is about Hanoi. Failing that, picks one that looks like a solver but made no
     * recursive call, or returns null.
     */
    private static @Nullable Lab choose(List<Lab> labs, Submission submission, RunOptions options) throws IOException {
        Lab undecided = null;
        for (Lab lab : labs.subList(0, Math.min(labs.size(), MAX_TRIED))) {
            ProgramSubject run = trial(lab, submission, options);
            if (isAboutHanoi(run)) {
                return lab;
            }
            if (undecided == null
                    && lab.looksLikeASolver()
                    && run.run().trace().calls().signum() == 0) {
                undecided = lab;
            }
        }
        return undecided;
    }

    /** A short run of each program but this one, by its path. */
    public static Map<String, ProgramSubject> trialsOfOthers(ProgramRunner chosen, Submission submission)
            throws IOException {
        RunOptions options = chosen.options();
        SourceFile main = chosen.entryPoint().orElseThrow().header().file();
        List<Lab> labs = options.call().isPresent()
                ? List.of()
                : Lab.allIn(submission.files(options.encoding()), options.encoding());
        Map<String, ProgramSubject> runs = new LinkedHashMap<>();
        for (Lab lab : labs.size() < 2 ? List.<Lab>of() : labs.subList(0, Math.min(labs.size(), MAX_TRIED))) {
            if (!lab.main().asSource(lab.main().readSmall(options.encoding())).equals(main)) {
                runs.put(lab.main().path(), trial(lab, submission, options));
            }
        }
        return runs;
    }

    private static ProgramSubject trial(Lab lab, Submission submission, RunOptions options) throws IOException {
        try (ProgramRunner runner = ProgramRunner.open(submission, options, lab.files(), DetailLevel.CALLS)) {
            return trial(runner, options);
        }
    }

    private static ProgramSubject trial(ProgramRunner runner, RunOptions options) throws IOException {
        return runner.run(
                options.withConstraints(PuzzleConstraints.NONE)
                        .withInput(runner.givenInput().orElse(TRIAL_INPUT))
                        .within(MAX_TRIAL_TIME),
                0);
    }

    private static boolean isAboutHanoi(ProgramSubject run) {
        return run.recorded().filter(RecordedRun::isAboutHanoi).isPresent();
    }
}
