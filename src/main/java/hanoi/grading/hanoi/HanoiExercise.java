package hanoi.grading.hanoi;

import hanoi.grading.EncodingDoubt;
import hanoi.grading.Exercise;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.hints.Diagnosis;
import hanoi.moves.recorded.RecordedMoves;
import hanoi.moves.recorded.RecordedRun;
import hanoi.source.mend.SourceFix;
import hanoi.subject.LabChoice;
import hanoi.subject.ListSubject;
import hanoi.subject.ProgramRunner;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Assumption;
import hanoi.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The Tower of Hanoi as an exercise: a list of moves or a program must bring the tower to another peg. */
public final class HanoiExercise implements Exercise {
    private final boolean findsTheLine;

    /** Its hints say only what the run shows. */
    public HanoiExercise() {
        this(false);
    }

    private HanoiExercise(boolean findsTheLine) {
        this.findsTheLine = findsTheLine;
    }

    /** It also searches for a fix of each wrong program. That takes longer. */
    public static HanoiExercise withHints() {
        return new HanoiExercise(true);
    }

    /** What the key of a worksheet says about a program's mistake. */
    public static Optional<Diagnosis> diagnosisOf(ProgramSubject program) {
        boolean isWrong =
                new HanoiExercise().assess(program).findings().hints().inOrder().size() > 1;
        return program.recorded()
                .filter(any -> isWrong)
                .flatMap(recorded -> ProgramReport.diagnose(recorded, program.status()))
                .map(hint -> hint.triedOn(program));
    }

    /** Grades the one run that has been opened. */
    public Report assess(Subject.Submitted subject) {
        if (subject instanceof ListSubject list) {
            return MoveListJudge.report(
                    list.submission().name(),
                    list.moves(),
                    Optional.of(list.text()),
                    move -> "on line " + list.moves().moves().get(move).line());
        }
        return ReadErrors.explained(
                () -> ProgramReport.of(Trials.Outcome.of((ProgramSubject) subject), List.of(), findsTheLine));
    }

    @Override
    public String name() {
        return Subject.Lesson.TITLE;
    }

    @Override
    public Rubric rubric() {
        return Rubric.HANOI;
    }

    @Override
    public Report mark(Submission submission, RunOptions options, List<SubmittedFile> used) throws IOException {
        List<SubmittedFile> files = submission.files(options.encoding());
        if (files.stream().noneMatch(SubmittedFile::isJava)) {
            ListSubject list = ListSubject.read(submission, options, files);
            used.add(list.file());
            return EncodingDoubt.addTo(doubtingOneDisk(assess(list), options), used, options.encoding());
        }
        try (ProgramRunner program = ProgramRunner.compile(submission, options, files)) {
            used.addAll(program.filesUsed());
            Report report = program.givenInput().isPresent() ? mark(program) : doubtingOneDisk(mark(program), options);
            return EncodingDoubt.addTo(report, used, options.encoding());
        }
    }

    /** With one disk, any legal move solves the puzzle, so it shows nothing about the student. */
    private static Report doubtingOneDisk(Report report, RunOptions options) {
        if (report.disks().orElse(0) == 1
                && report.grade().isPass()
                && options.constraints().disks().isEmpty()
                && !report.has(Report.Trait.DISKS_CHOSEN_BY_US)) {
            return report.withDoubt(
                    Optional.of(Message.of("Its tower has only 1 disk. Give it a score, or set the number of disks")
                            .flag("--disks")
                            .then(".")));
        }
        return report;
    }

    /** If the teacher gave no input, find input that reaches the solver, and try several numbers of disks. */
    private Report mark(ProgramRunner program) throws IOException {
        ProgramSubject first = program.givenInput().isPresent()
                ? program.run()
                : program.run(program.options().withInput(""), 0);
        Trials.Outcome outcome = Trials.Outcome.of(first);
        boolean hasOwnCount = first.input().isEmpty();
        if (program.givenInput().isEmpty() && mayNeedInput(first, program)) {
            Optional<InputFinder.Found> found = new InputFinder(program).find(first);
            if (found.isPresent() || first.status() == Status.NEEDS_INPUT) {
                InputFinder.Found answers =
                        found.orElse(new InputFinder.Found(InputScript.NOTHING.then(InputScript.COUNT), false));
                outcome = new Trials(program, answers).run();
                hasOwnCount =
                        !answers.script().hasCount() && answers.script().pause().isEmpty();
            }
        }
        Optional<ProgramSubject> called = solverCalledByUs(program, outcome.reported());
        if (called.isPresent()) {
            boolean hasMain = first.status() == Status.FINISHED;
            String why = hasMain ? "Its main makes no move" : "It has no main method";
            String call = called.get().compiled().call().orElseThrow();
            return ProgramReport.of(
                    Trials.Outcome.of(called.get(), Assumption.of(why + ", so it was started with " + call + ".")),
                    hasMain ? List.of("Its main never calls its solver.") : List.of(),
                    findsTheLine);
        }
        List<String> concerns = new ArrayList<>();
        if (first.status() != Status.COMPILE_ERROR) {
            concerns.addAll(SourceFix.concernsAbout(first.compiled().repairs()));
        }
        RecordedRun recorded = outcome.reported().recorded().orElse(null);
        boolean isRight = outcome.reported().passes();
        if (recorded != null && isRight && hasOwnCount) {
            OtherCounts.concern(program, recorded).ifPresent(concerns::add);
        }
        if (recorded != null) {
            concerns.addAll(aboutOtherPrograms(program, first.submission(), isRight));
        }
        return ProgramReport.of(outcome, concerns, findsTheLine);
    }

    /** The arguments are our guess, so the run counts only if it solves the puzzle. */
    private static Optional<ProgramSubject> solverCalledByUs(ProgramRunner program, ProgramSubject own)
            throws IOException {
        boolean isIdle = own.status() == Status.NOT_STARTED
                || (own.status() == Status.FINISHED && InputFinder.stepsOf(own) == 0);
        if (!isIdle || program.options().call().isPresent()) {
            return Optional.empty();
        }
        return program.runSampleCall().filter(run -> run.recursive() && run.moves() > 1 && run.passes());
    }

    private static boolean mayNeedInput(ProgramSubject first, ProgramRunner program) {
        boolean hasDoneNothing = first.recorded().isPresent()
                && first.moves() == 0
                && !InputFinder.callsItsSolver(first)
                && first.status() != Status.ENDLESS;
        return first.status() == Status.NEEDS_INPUT
                || (hasDoneNothing && program.entryPoint().orElseThrow().readsArguments());
    }

    /** A second solver in another file, which would get the opposite verdict. */
    private static List<String> aboutOtherPrograms(ProgramRunner program, Submission submission, boolean isRight)
            throws IOException {
        List<String> concerns = new ArrayList<>();
        LabChoice.trialsOfOthers(program, submission).forEach((path, run) -> {
            RecordedMoves moves = run.recorded().flatMap(RecordedRun::moves).orElse(null);
            if (moves != null && run.status() != Status.NEEDS_INPUT && moves.finished() != isRight) {
                concerns.add(path + " is a second solver, and was not marked. Its moves "
                        + (moves.finished() ? "solve the puzzle" : moves.fault()) + ".");
            }
        });
        return concerns;
    }
}
