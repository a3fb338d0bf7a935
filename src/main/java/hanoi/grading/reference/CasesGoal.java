package hanoi.grading.reference;

import hanoi.fix.Goal;
import hanoi.grading.Decisions;
import hanoi.grading.Leeway;
import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.Effort;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseRun;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The goal of a fix for one method of an answer: that it passes its cases, and that no other method gets worse. */
final class CasesGoal implements Goal {
    /** A larger case is left to the last check of the winner. */
    static final long MAX_STEPS = 200_000;

    /** An edit that needs this many times the model's steps or depth, and the answer's own, is taken to be endless. */
    private static final int FAR_MORE = 5;

    private static final int SPARE_STEPS = 1000;
    private static final int SPARE_DEPTH = 60;

    /** These come of how an answer is built. An edit that removes them is no better a fix. */
    private static final Set<Leeway> BESIDE_THE_RESULT =
            EnumSet.of(Leeway.ARGUMENT, Leeway.NO_OUTPUT, Leeway.FIELD_NAMES);

    private final Attempt attempt;
    private final CaseRunner runner;
    private final MistakeFinder.Marked marked;
    private final Decisions decisions;
    private final List<Check> required = new ArrayList<>();
    private final List<Check> preferred = new ArrayList<>();

    CasesGoal(Attempt attempt, MistakeFinder.Marked marked, Decisions decisions) {
        this.attempt = attempt;
        this.marked = marked;
        this.decisions = decisions;
        runner = attempt.runner.orElseThrow();
        Effort most = Stream.concat(
                        attempt.found.part.cases().statedAndDerived().stream().map(Case::model),
                        attempt.statedRuns.stream().filter(run -> run.returned().isPresent()))
                .map(CaseRun::effort)
                .filter(effort -> effort.steps() <= MAX_STEPS)
                .max(Comparator.comparingLong(Effort::steps))
                .orElse(Effort.NONE);
        List<Case> stated = attempt.found.part.cases().stated();
        List<Check> passedNow = new ArrayList<>();
        for (int i = 0; i < stated.size(); i++) {
            CaseRun own = attempt.statedRuns.get(i);
            Effort effort = own.returned().isPresent()
                            && own.effort().steps()
                                    > stated.get(i).model().effort().steps()
                    ? own.effort()
                    : stated.get(i).model().effort();
            if (effort.steps() <= MAX_STEPS) {
                (isWrong(attempt.found.cases.get(i).differences()) ? required : passedNow)
                        .add(checkOf(stated.get(i), effort, most));
            }
        }
        if (!required.isEmpty()) {
            required.addAll(passedNow);
        }
        // The model's own base case may lie outside the task, if the teacher has stated no case as small.
        boolean statesABaseCase =
                stated.stream().anyMatch(each -> each.model().effort().calls() <= 1);
        attempt.found.part.cases().derived().stream()
                .filter(each -> statesABaseCase || each.model().effort().calls() > 1)
                .forEach(each -> preferred.add(checkOf(each, each.model().effort(), most)));
    }

    private boolean isWrong(List<Difference> differences) {
        return differences.stream()
                .anyMatch(difference -> difference
                        .leeway()
                        .map(kind -> !decisions.byKind().getOrDefault(kind, true))
                        .orElse(true));
    }

    private Check checkOf(Case each, Effort own, Effort most) {
        CaseRequest request = runner.request(each.index(), each.call(), CaseMode.PLAIN, 0);
        // With no model there is no measure of the work, if the answer never finishes.
        long steps = (most.steps() == 0 ? MAX_STEPS / 10 : SPARE_STEPS) + FAR_MORE * own.steps() + most.steps();
        int depth =
                (most.steps() == 0 ? SPARE_STEPS : SPARE_DEPTH) + FAR_MORE * Math.max(own.deepest(), most.deepest());
        return new Check(
                request.with(new CaseRequest.Limits(request.limits().millis(), steps, depth), List.of()), run -> {
                    List<Difference> differences = attempt.found
                            .part
                            .checker()
                            .differencesIn(each, run, marked.answer().words());
                    if (isWrong(differences) || run.outcome() instanceof CaseOutcome.Stopped) {
                        return Result.WRONG;
                    }
                    return differences.stream()
                                    .allMatch(difference -> BESIDE_THE_RESULT.contains(
                                            difference.leeway().orElseThrow()))
                            ? Result.RIGHT
                            : Result.NEARLY_RIGHT;
                });
    }

    @Override
    public List<Check> required() {
        return required;
    }

    @Override
    public List<Check> preferred() {
        return preferred;
    }

    @Override
    public boolean isMetBy(List<SourceFile> mended) throws IOException {
        return marked.isMendedBy(mended, List.of(attempt), decisions);
    }
}
