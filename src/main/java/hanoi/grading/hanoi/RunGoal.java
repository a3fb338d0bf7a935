package hanoi.grading.hanoi;

import hanoi.fix.Goal;
import hanoi.grading.Grade;
import hanoi.moves.MoveList;
import hanoi.moves.TextOrigin;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.text.MoveListReader;
import hanoi.moves.text.MoveText;
import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.launch.Recorder;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.ProgramFiles;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The goal of a fix with no model: that the program moves its tower, or, if it has none, that its recursion comes to an end. */
final class RunGoal implements Goal {
    private static final int MIN_STEPS = 20_000;
    private static final int STEPS_PER_MOVE = 100;
    private static final int MAX_DEPTH = 1000;
    private static final int MAX_DEPTH_OF_A_TOWER = 60;

    /** A taller tower would use up the search in a few runs. */
    private static final int MAX_DISKS = 12;

    final CaseProgram program;

    private final Trials.Outcome trial;
    private final OptionalInt disks;
    private final WarmJvm jvm;
    private final List<Check> required = new ArrayList<>();
    private final Map<List<Object>, Result> byOutput = new HashMap<>();
    private int leastDepth = 3;

    /** {@code disks} is empty if there is no tower, and 0 if any number will do. */
    RunGoal(Trials.Outcome trial, OptionalInt disks, WarmJvm jvm) {
        this.trial = trial;
        this.disks = disks;
        this.jvm = jvm;
        ProgramSubject wrong = trial.reported();
        program = CaseProgram.ofRun(ProgramFiles.of(wrong.sources()), optionsOf(wrong));
        Optional<CaseTarget> main = program.refusal(false).isPresent()
                ? Optional.empty()
                : program.metered().mainAsTarget();
        if (main.isPresent() && disks.orElse(0) <= MAX_DISKS) {
            runs().forEach(run -> required.add(checkOf(main.get(), run)));
        }
    }

    void letItStopAtOnce() {
        leastDepth = 1;
    }

    private List<ProgramSubject> runs() {
        boolean isOne =
                trial.tallest().input().strip().equals(trial.reported().input().strip())
                        && trial.tallest()
                                .options()
                                .arguments()
                                .equals(trial.reported().options().arguments());
        return isOne ? List.of(trial.reported()) : List.of(trial.reported(), trial.tallest());
    }

    private static RunOptions optionsOf(ProgramSubject run) {
        return run.options()
                .withoutTrust()
                .withInput(run.input())
                .withCall(run.compiled().call().orElse(""));
    }

    private Check checkOf(CaseTarget main, ProgramSubject run) {
        CaseRequest.Limits limits = new CaseRequest.Limits(
                run.options().timeLimit().toMillis(),
                disks.isEmpty()
                        ? MIN_STEPS
                        : (long) STEPS_PER_MOVE << Math.max(Trials.MAX_DISKS_TRIED, disks.getAsInt()),
                disks.isEmpty() ? MAX_DEPTH : MAX_DEPTH_OF_A_TOWER);
        CaseRequest.Input input = new CaseRequest.Input(
                Recorder.asTyped(run.input()), run.options().arguments());
        return new Check(
                new CaseRequest(main, 0, input, CaseMode.PLAIN, limits, List.of()), tried -> judge(tried, run));
    }

    private Result judge(CaseRun tried, ProgramSubject wrong) {
        String output =
                tried.outcome() instanceof CaseOutcome.Stopped stopped && stopped.reason() == StopReason.NEEDS_INPUT
                        ? stopped.output()
                        : tried.returned().map(CaseOutcome.Returned::output).orElse(null);
        if (output == null) {
            return Result.WRONG;
        }
        if (disks.isEmpty()) {
            // A run that ends because it no longer recurses has not been mended.
            return tried.effort().deepest()
                            >= Math.min(leastDepth, wrong.run().trace().greatestDepth() - 1)
                    ? Result.RIGHT
                    : Result.WRONG;
        }
        Result byText = byOutput.computeIfAbsent(List.of(output, wrong.input()), any -> judgeMoves(output, wrong));
        RecordedRun recorded = wrong.recorded().orElseThrow();
        if (byText == Result.RIGHT
                || !(recorded.needsEvidence()
                        || output.isBlank()
                        || recorded.solver().orElseThrow().outermostCalls().length > 1)) {
            return byText;
        }
        // Only a recording shows its moves, and few can be made. A right solver makes 3, 7 or 15 calls, or as many as
        // this one did.
        long calls = tried.effort().calls();
        return calls > 1
                        && (Long.bitCount(calls + 1) == 1
                                || calls == recorded.recording().allCalls())
                ? Result.NEARLY_RIGHT
                : Result.WRONG;
    }

    private Result judgeMoves(String output, ProgramSubject wrong) {
        try {
            MoveList list = MoveListReader.read(
                    MoveText.of(output, TextOrigin.OUTPUT), wrong.options().constraints());
            return MoveListJudge.gradeOf(list) == Grade.OPTIMAL && hasItsDisks(list.disks(), wrong)
                    ? Result.RIGHT
                    : Result.WRONG;
        } catch (UserError noMoves) {
            return Result.WRONG;
        }
    }

    /** An edit that makes the tower smaller has only changed the task. */
    private boolean hasItsDisks(int count, ProgramSubject wrong) {
        int wanted = wrong.input().equals(trial.reported().input()) ? disks.orElseThrow() : 0;
        return wanted == 0 ? count > 1 || !wrong.input().isEmpty() : count == wanted;
    }

    /** Other sources, run as {@code like} was. */
    ProgramSubject run(List<SourceFile> sources, ProgramSubject like) {
        return jvm.run(Submission.ofSources(sources), optionsOf(like));
    }

    @Override
    public List<Check> required() {
        return required;
    }

    @Override
    public List<Check> preferred() {
        return List.of();
    }

    @Override
    public boolean isMetBy(List<SourceFile> mended) {
        for (ProgramSubject wrong : runs()) {
            ProgramSubject run = run(mended, wrong);
            boolean ends = run.status() == Status.FINISHED || Trials.onlyAsksToGoOn(run);
            if (!ends
                    || (disks.isPresent()
                            && !(run.finishesTheTower()
                                    && hasItsDisks(
                                            run.recorded()
                                                    .flatMap(RecordedRun::moves)
                                                    .orElseThrow()
                                                    .list()
                                                    .disks(),
                                            wrong)))) {
                return false;
            }
        }
        return true;
    }
}
