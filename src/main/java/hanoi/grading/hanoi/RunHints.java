package hanoi.grading.hanoi;

import hanoi.fix.Fix;
import hanoi.fix.FixSearch;
import hanoi.fix.edits.Change;
import hanoi.fix.edits.Edit;
import hanoi.fix.edits.Edits;
import hanoi.fix.edits.MistakeKind;
import hanoi.fix.edits.ModelCode;
import hanoi.grading.Report;
import hanoi.hints.Diagnosis;
import hanoi.hints.EndlessRecursion;
import hanoi.hints.Hints;
import hanoi.hints.WrongCall;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.recorded.SolverMethod;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The hints for a program that has no model: a solver of the Tower, or any recursion that crashes or never ends. */
final class RunHints {
    /** The line that the run itself points to is tried as if its edits were this much cheaper. */
    private static final int HEAD_START = 2;

    /** The same for the Tower, where each call is checked against its job. */
    private static final int HEAD_START_IN_A_TOWER = 8;

    /** With no expected result, only these can be shown to let a crash happen. */
    private static final Set<MistakeKind> ENDS_A_RUN = EnumSet.of(
            MistakeKind.MISSING_BASE_CASE,
            MistakeKind.BASE_TEST,
            MistakeKind.FALLS_THROUGH,
            MistakeKind.ARGUMENT,
            MistakeKind.OLD_VALUE,
            MistakeKind.FIRST_CALL,
            MistakeKind.LOOP,
            MistakeKind.ORDER);

    /** So many of that line's edits are also tried two at a time. */
    private static final int MAX_PAIRED = 30;

    /** An edit that costs less only widens a comparison, as from == to <=. */
    private static final int NEAR_MISS = 8;

    /** A run that is stopped after this many calls may only be slow. */
    private static final int MANY_CALLS = 100_000;

    private final Trials.Outcome trial;
    private final ProgramSubject subject;
    private final RecordedRun recorded;
    private final Report ofMoves;
    private final Optional<Hint> lead;

    RunHints(Trials.Outcome trial, Report ofMoves, Optional<Hint> lead) {
        this.trial = trial;
        this.ofMoves = ofMoves;
        this.lead = lead;
        subject = trial.reported();
        recorded = subject.recorded().orElseThrow();
    }

    /** It runs nothing, and names no line. */
    Hints fromTheRunAlone() {
        Optional<Diagnosis> seen = lead.map(Hint::diagnosis);
        String call = seen.map(Diagnosis::whichCall).orElse("");
        if (call.isEmpty() && isATowerToMend()) {
            call = "It goes wrong "
                    + ofMoves.firstStrayMove().stream()
                            .mapToObj(move -> "at move " + move + ".")
                            .findFirst()
                            .orElse("before the tower is finished.");
        } else if (call.isEmpty() && breaksOffByMistake()) {
            call = EndlessRecursion.firstWrongCall(subject)
                    .map(WrongCall::inWords)
                    .orElseGet(() -> "It breaks off in "
                            + recorded.recording().written(recorded.recording().unfinishedCall()) + ".");
        }
        return new Hints(call, seen.map(Diagnosis::what).orElse(""), "", Optional.empty(), Hints.Place.NONE);
    }

    private boolean isATowerToMend() {
        return subject.isAboutHanoi()
                && recorded.callsItsSolver()
                && (recorded.moves().isPresent() ? !recorded.finishesTheTower() : lead.isPresent());
    }

    private boolean breaksOffByMistake() {
        Recording recording = recorded.recording();
        if (recording.callThatOverflowed() > 0) {
            return EndlessRecursion.isCertain(recording);
        }
        boolean throwsItself =
                subject.outcome().line().map(SourceLine::text).orElse("").contains("throw ");
        return recording.unfinishedCall() > 0
                && (subject.status() == Status.CRASHED
                        ? !throwsItself
                        : subject.status() == Status.ENDLESS && recording.allCalls() < MANY_CALLS);
    }

    Hints withTheLine() throws IOException {
        Hints seen = fromTheRunAlone();
        boolean isTower = isATowerToMend();
        if (!isTower && !breaksOffByMistake()) {
            return seen.call().isEmpty()
                    ? seen
                    : seen.then(
                            Hints.NOT_FOUND
                                    + (subject.isAboutHanoi()
                                            ? ""
                                            : " Say what you expect, with a line such as //CALL 5 => 120, and it will search."));
        }
        try (WarmJvm jvm = new WarmJvm()) {
            RunGoal goal = new RunGoal(trial, isTower ? OptionalInt.of(disks()) : OptionalInt.empty(), jvm);
            Fix fix = search(goal, isTower, jvm).orElse(null);
            return fix == null ? seen.then(Hints.NOT_FOUND) : hintsWith(fix, seen, isTower, goal);
        }
    }

    /** The number that a mended program must move, or 0 if its own number is the mistake. */
    private int disks() {
        SolverMethod solver = recorded.solver().orElseThrow();
        int count =
                subject.options().constraints().disks().orElse(ofMoves.disks().orElse(solver.disks()));
        return count >= FirstCallHints.MAX_DISKS_THAT_FINISH ? 0 : count;
    }

    private Optional<Fix> search(RunGoal goal, boolean isTower, WarmJvm jvm) throws IOException {
        if (goal.required().isEmpty()) {
            return Optional.empty();
        }
        Optional<SourceLine> likeliest = lead.map(hint -> hint.diagnosis().line());
        ModelCode ingredients = isTower
                ? new ModelCode(
                        List.of(new SourceFile("", "int disks() { return " + Math.max(disks(), 3) + "; }")), "disks")
                : ModelCode.NONE;
        List<Edit> edits = Edits.of(subject.sources(), any -> true, "", ingredients).stream()
                .filter(edit -> isTower || mayLetItHappen(edit, likeliest))
                .map(edit -> likeliest.equals(Optional.of(edit.line()))
                        ? edit.costing(edit.cost() - (isTower ? HEAD_START_IN_A_TOWER : HEAD_START))
                        : edit)
                // The pegs are what a solver most often has wrong.
                .map(edit -> isTower && edit.kind() == MistakeKind.EXCHANGED_ARGUMENTS
                        ? edit.costing(edit.cost() - HEAD_START)
                        : edit)
                .sorted(Comparator.comparingInt(Edit::cost))
                .toList();
        FixSearch search = new FixSearch(goal.program, goal, jvm);
        Optional<Fix> fix = search.amongTheFirstOf(edits);
        if (fix.isEmpty() && !isTower) {
            // The first call may itself be the case that the test misses, as factorial(-3) is.
            List<Edit> widened = edits.stream()
                    .filter(edit -> edit.kind() == MistakeKind.BASE_TEST
                            && likeliest.equals(Optional.of(edit.line()))
                            && edit.cost() < NEAR_MISS)
                    .toList();
            goal.letItStopAtOnce();
            return new FixSearch(goal.program, goal, jvm).amongTheFirstOf(widened);
        }
        return fix.isEmpty() && isTower
                ? search.amongPairsOf(edits.stream()
                        .filter(edit -> likeliest.equals(Optional.of(edit.line())))
                        .limit(MAX_PAIRED)
                        .toList())
                : fix;
    }

    /** Nearly any edit can end a run. So it must be of a test, or take one step in an argument, and be where the run points to. */
    private static boolean mayLetItHappen(Edit edit, Optional<SourceLine> likeliest) {
        Change change = edit.changes().get(0).narrowed();
        String difference = change.oldText() + change.text();
        if (edit.kind() == MistakeKind.BASE_TEST) {
            return difference.matches("[-+ \\d<>=!|&]*");
        }
        boolean isOneStep = difference.matches("[-+ 1<>=]*|\\.?\\w+\\.|\\.\\w+");
        boolean isOfAValue = Set.of(MistakeKind.ARGUMENT, MistakeKind.FIRST_CALL, MistakeKind.LOOP)
                .contains(edit.kind());
        return ENDS_A_RUN.contains(edit.kind())
                && (!isOfAValue
                        || (isOneStep && likeliest.map(edit.line()::equals).orElse(true)));
    }

    private Hints hintsWith(Fix fix, Hints seen, boolean isTower, RunGoal goal) {
        // Marking records no lines, and the hint needs their values. A second recording of a long run may not fit in
        // memory.
        boolean recordsAgain =
                subject.run().trace().detail().isEmpty() && recorded.recording().allCalls() < MANY_CALLS;
        Trace trace = (recordsAgain ? goal.run(subject.sources(), subject) : subject)
                .run()
                .trace();
        Optional<WrongCall> call = WrongCall.besideTheMended(
                trace, goal.run(fix.mended(), subject).run().trace());
        BigInteger step = call.map(WrongCall::step).orElse(BigInteger.ZERO);
        boolean agrees = lead.filter(hint -> fix.lines().stream()
                        .anyMatch(line -> line.place().equals(hint.diagnosis().line())))
                .isPresent();
        boolean overflows = recorded.recording().callThatOverflowed() > 0;
        int stepOfItsJob = lead.filter(any -> isTower && agrees).map(Hint::step).orElse(0);
        Optional<WrongCall> withValues =
                stepOfItsJob == 0 ? call : Optional.of(WrongCall.at(trace, BigInteger.valueOf(stepOfItsJob)));
        Hints hints = new Hints(
                isTower && agrees && !overflows
                        ? seen.call()
                        : call.map(WrongCall::inWords).orElse(seen.call()),
                agrees && (isTower || fix.kind() == MistakeKind.BASE_TEST)
                        ? seen.kind()
                        : (isTower ? "" : "A likely cause: ") + fix.kindInWords(),
                Hints.about(fix, Optional.of(trace), withValues, subject.sources()),
                Optional.of(isTower ? fix : fix.onlyEndingTheRun()),
                overflows ? new Hints.Place(UnaryOperator.identity(), step) : Hints.Place.NONE);
        return isTower
                ? hints
                : hints.then("A change there lets the run end. Hanoi does not know whether its result is right then.");
    }
}
