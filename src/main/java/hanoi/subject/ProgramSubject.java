package hanoi.subject;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedRun;
import hanoi.puzzle.Run;
import hanoi.recorder.Ending;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.SourceProblem;
import hanoi.source.compile.Compilation;
import hanoi.source.syntax.CaseComment;
import hanoi.submission.Submission;
import hanoi.text.Assumption;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.util.List;
import java.util.Optional;

/**
 * One run of a program, or the reason why it could not start.
 *
 * @param input the standard input that it was given
 * @param recorded empty if it did not start; the run then has no steps
 * @param recursive whether it made a recursive call or, if it did not start, has a recursive method
 */
public record ProgramSubject(
        Submission submission,
        RunOptions options,
        Compilation compiled,
        String input,
        List<Assumption> assumptions,
        RunOutcome outcome,
        Optional<RecordedRun> recorded,
        boolean recursive,
        Run run)
        implements Subject.Submitted {
    /** The sources, with our repairs applied. */
    public List<SourceFile> sources() {
        return compiled.sources();
    }

    /** What the call that started it returned, as a value is written. */
    public Optional<String> result() {
        return recorded.map(run -> run.recording().ending())
                .filter(ending -> ending.reason() == StopReason.FINISHED
                        && !ending.message().isEmpty())
                .map(Ending::message);
    }

    /** The program's first use of random numbers or of the clock. */
    public Optional<SourceProblem> randomOrClock() {
        return recorded.flatMap(run -> run.recording().randomOrClock());
    }

    /** Whether it makes moves, or was meant to. If not, nothing that we say about it may speak of towers. */
    public boolean isAboutHanoi() {
        return !options.constraints().equals(PuzzleConstraints.NONE)
                || recorded.filter(RecordedRun::isAboutHanoi).isPresent();
    }

    public int moves() {
        return run.trace().moves().intValue();
    }

    /** Whether its moves bring the whole tower to an allowed peg, however the run then ends. */
    public boolean finishesTheTower() {
        return recorded.filter(RecordedRun::finishesTheTower).isPresent();
    }

    /** Whether it finishes the tower, and comes to its end. */
    public boolean passes() {
        return status() == Status.FINISHED && finishesTheTower();
    }

    ProgramSubject with(RunOptions others) {
        return new ProgramSubject(submission, others, compiled, input, assumptions, outcome, recorded, recursive, run);
    }

    /** With only as much of its input as it has read. */
    public ProgramSubject withInput(String read) {
        return new ProgramSubject(
                submission, options.withInput(read), compiled, read, assumptions, outcome, recorded, recursive, run);
    }

    /** If it waits for input, the same program run on its first {@code //IN} line that students may see. It is slow. */
    public ProgramSubject withListedInput() {
        return status() == Status.NEEDS_INPUT
                        && input.isEmpty()
                        && !listedInputs().isEmpty()
                ? (ProgramSubject) Subject.open(
                        submission, options.withInput(listedInputs().get(0)))
                : this;
    }

    /** Those of its {@code //IN} lines that students may see. */
    public List<String> listedInputs() {
        return sources().stream()
                .flatMap(source -> CaseComment.allIn(source.text()).stream())
                .filter(comment -> comment.kind() == CaseComment.Kind.IN && !comment.hidden())
                .map(CaseComment::input)
                .toList();
    }

    /** A copy that counts as finished, for a program that has done its work and is only asking whether to go on. */
    public ProgramSubject asFinished() {
        RunOutcome finished = RunOutcome.of(Status.FINISHED, "");
        return new ProgramSubject(
                submission, options, compiled, input, assumptions, finished, recorded, recursive, run);
    }

    /** Empty unless its moves are known from other evidence than its text. */
    public List<Trace> tracesByTextAlone() {
        return recorded.filter(RecordedRun::needsEvidence)
                .map(found -> found.tracesByTextAlone().stream()
                        .map(Recording::forOldSheets)
                        .toList())
                .orElse(List.of());
    }

    /** The run in the form that worksheets of schemes 1 and 2 use. */
    public Run runForOldSheets() {
        return new Run(Recording.forOldSheets(run.trace()), run.game());
    }

    public Status status() {
        return outcome.status();
    }
}
