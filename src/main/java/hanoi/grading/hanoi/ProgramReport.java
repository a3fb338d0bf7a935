package hanoi.grading.hanoi;

import hanoi.fix.Fix;
import hanoi.grading.Findings;
import hanoi.grading.Grade;
import hanoi.grading.Report;
import hanoi.grading.RunFacts;
import hanoi.grading.RunSummary;
import hanoi.hints.BaseCaseHints;
import hanoi.hints.Diagnosis;
import hanoi.hints.DroppedResultHint;
import hanoi.hints.Hints;
import hanoi.moves.recorded.RecordedMoves;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.recorded.SolverMethod;
import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.source.syntax.CallEdit;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.table.Wording;
import hanoi.text.Assumption;
import hanoi.text.Message;
import hanoi.text.Numbers;
import hanoi.trace.Event;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the report on one run of a program: its grade, how it ended, the hints and the concerns. */
final class ProgramReport {
    private ProgramReport() {}

    /** With {@code findsTheLine}, it searches for a fix, which takes longer. */
    static Report of(Trials.Outcome trial, List<String> moreConcerns, boolean findsTheLine) throws IOException {
        ProgramSubject subject = trial.reported();
        RunOutcome outcome = subject.outcome();
        RecordedRun recorded = subject.recorded().orElse(null);
        Report ofMoves = recorded == null
                ? Report.unreadable(subject.submission().name(), Message.of(""))
                : judgeMoves(subject, recorded, trial.silentCount());
        boolean endsUnseen = subject.run().trace().whyItEnds().isPresent() && ofMoves.grade() != Grade.ILLEGAL;
        Optional<Message> ourFault = Optional.empty();
        if (trial.mayBeOurFault() && !ofMoves.passed()) {
            ourFault =
                    Optional.of(Message.of("It fails on input that Hanoi made up, so it may be right. Give it an input")
                            .flag("--input")
                            .then("."));
            ofMoves = Report.unreadable(ofMoves.name(), ourFault.get());
        } else if (endsUnseen && outcome.status() == Status.FINISHED && subject.isAboutHanoi()) {
            ourFault = Optional.of(Message.of("It is too long for Hanoi to check, so it may be right."));
            ofMoves = Report.unreadable(ofMoves.name(), RunSummary.of(subject));
        }
        boolean exitedEarly =
                recorded != null && recorded.recording().unfinishedCall() > 0 && ofMoves.grade() == Grade.UNFINISHED;
        boolean endedBadly = outcome.status() != Status.FINISHED || exitedEarly;
        boolean passed = ofMoves.passed() && !endedBadly;
        Hints hints = Hints.NONE;
        if (recorded != null && !passed && ourFault.isEmpty()) {
            RunHints run = new RunHints(trial, ofMoves, diagnose(recorded, outcome.status()));
            hints = findsTheLine ? run.withTheLine() : run.fromTheRunAlone();
        }
        Optional<SourceLine> suspect = hints.fix().map(Fix::line);
        // After a search has failed, the line of a crash would be taken for the mistake.
        if (hints.line().isEmpty() && endedBadly) {
            suspect = outcome.line().filter(line -> line.number() > 0);
        }
        Optional<OutputConcerns> output = passed ? Optional.of(new OutputConcerns(subject)) : Optional.empty();
        List<String> concerns = new ArrayList<>(trial.concerns());
        if (recorded != null) {
            concerns.addAll(
                    recorded.isContradicted()
                            ? List.of(recorded.whyNoMoves().text())
                            : recorded.moves().map(RecordedMoves::concerns).orElse(List.of()));
            output.ifPresent(found -> concerns.addAll(found.all()));
        }
        concerns.addAll(moreConcerns);
        OptionalInt calls = recorded == null || recorded.recording().allCalls() > Integer.MAX_VALUE
                ? OptionalInt.empty()
                : OptionalInt.of((int) recorded.recording().allCalls());
        List<String> stack = passed || endsUnseen ? List.of() : stackAtFault(subject.run());
        Set<Report.Trait> traits = EnumSet.noneOf(Report.Trait.class);
        if (!subject.isAboutHanoi()) {
            traits.add(Report.Trait.NO_EXERCISE);
        }
        if (output.filter(found -> found.isFixed).isPresent() || trial.ignoresCount()) {
            traits.add(Report.Trait.FIXED_OUTPUT);
        }
        if (trial.triedSeveralCounts()) {
            traits.add(Report.Trait.DISKS_CHOSEN_BY_US);
        }
        Report.Program program = new Report.Program(
                new RunFacts(
                        outcome.status(),
                        subject.recursive(),
                        calls,
                        subject.input(),
                        subject.options().arguments()),
                subject.sources(),
                new Findings(concerns, stack, suspect, hints),
                traits);
        Message summary = ofMoves.explanation();
        if (!subject.isAboutHanoi()) {
            summary = RunSummary.of(subject);
        } else if (endedBadly && !outcome.explanation().isEmpty()) {
            summary = outcome.explanation().then(endsUnseen ? "" : movesSoFar(ofMoves));
        }
        List<Assumption> assumptions = Stream.of(subject.assumptions(), trial.assumptions(), ofMoves.assumptions())
                .flatMap(List::stream)
                .toList();
        return Report.of(ofMoves.name(), ofMoves.grade(), summary, assumptions)
                .withMoves(ofMoves.moves())
                .with(program)
                .withDoubt(ourFault)
                .withDoubt(
                        hasFailedAnyway(outcome, ofMoves)
                                ? Optional.empty()
                                : outcome.doubt().map(Message::of));
    }

    /** A run that we stopped has failed by itself if its moves had gone wrong by then. */
    private static boolean hasFailedAnyway(RunOutcome outcome, Report ofMoves) {
        boolean isOnItsWay = ofMoves.grade() == Grade.UNFINISHED
                && ofMoves.moveCount() > 0
                && ofMoves.firstStrayMove().isEmpty();
        return ofMoves.grade() == Grade.ILLEGAL || (outcome.status() == Status.ENDLESS && !isOnItsWay);
    }

    private static Report judgeMoves(ProgramSubject subject, RecordedRun recorded, int silentCount) {
        String name = subject.submission().name();
        Recording recording = recorded.recording();
        if (recorded.moves().isPresent()) {
            RecordedMoves moves = recorded.moves().get();
            String verb = switch (moves.source()) {
                case DATA -> "made";
                case RESULT -> "returned";
                case TIED_LINES, OUTPUT -> "printed";
            };
            return MoveListJudge.report(name, moves.list(), moves.text(), move -> {
                int call = moves.callOf(move, recording);
                return verb + (call == 0 ? "" : " by call " + call) + " at "
                        + moves.lineOf(move, recording).describe(subject.sources());
            });
        }
        if (silentCount > 0) {
            Report.Moves none =
                    new Report.Moves(silentCount, 0, OptionalInt.empty(), OptionalInt.empty(), OptionalInt.empty(), "");
            String summary = "With " + HintPhrases.disks(silentCount) + " its solver is called, but makes no move.";
            return Report.of(name, Grade.UNFINISHED, Message.of(summary), List.of())
                    .withMoves(Optional.of(none));
        }
        int calls = recording.calls();
        if (calls == 0 || recorded.isContradicted()) {
            return Report.unreadable(name, recorded.whyNoMoves());
        }
        String traced = "Its " + Numbers.plural(calls, "call") + (calls == 1 ? " is" : " are") + " traced";
        return Report.unreadable(name, recorded.whyNoMoves().then(" " + traced + " anyway."));
    }

    static Optional<Hint> diagnose(RecordedRun recorded, Status status) {
        Trace trace = recorded.run().trace();
        Recording recording = recorded.recording();
        boolean endsUnseen = trace.whyItEnds().isPresent()
                && status != Status.ENDLESS
                && recorded.run().stepOfRefusal().isEmpty();
        if (endsUnseen || (recorded.finishesTheTower() && recording.callThatOverflowed() == 0)) {
            return Optional.empty();
        }
        if (recording.callThatOverflowed() > 0) {
            return BaseCaseHints.diagnose(recording).map(diagnosis -> withSmallerCount(diagnosis, recorded));
        }
        Optional<Hint> ofFirstCall = FirstCallHints.of(recorded, status);
        if (ofFirstCall.isPresent() || recorded.moves().isPresent()) {
            return ofFirstCall.or(
                    () -> recorded.analysis().get().flatMap(analysis -> HintFinder.inMoves(analysis, trace)));
        }
        return HintFinder.withoutMoves(recording, trace)
                .or(() -> BaseCaseHints.diagnose(recording))
                .or(() -> DroppedResultHint.diagnose(recording, trace))
                .map(Hint::of);
    }

    /** A solver whose call never stops may only need to pass one disk fewer there. */
    private static Hint withSmallerCount(Diagnosis diagnosis, RecordedRun recorded) {
        Recording recording = recorded.recording();
        SolverMethod solver =
                recorded.solver().filter(SolverMethod::movesATower).orElse(null);
        if (solver == null
                || !diagnosis.line().equals(recording.lineOfCall(recording.callThatOverflowed()))
                || !solver.method.structure().canStop()
                || !solver.method.structure().testsFirst()) {
            return Hint.of(diagnosis);
        }
        CallEdit edit = new CallEdit(
                CallEdit.Place.INSTEAD,
                diagnosis.line(),
                solver.method.method().name(),
                0,
                Map.of(solver.countIndex, solver.countName() + " - 1"));
        return new Hint(diagnosis, List.of(edit), true);
    }

    private static String movesSoFar(Report ofMoves) {
        return switch (ofMoves.grade()) {
            case UNREADABLE -> "";
            case UNFINISHED -> " By then it had made " + Numbers.plural(ofMoves.moveCount(), "legal move") + ".";
            default -> " Before that: " + ofMoves.summary();
        };
    }

    private static List<String> stackAtFault(Run run) {
        Step step = run.trace().stepAt(run.stepOfRefusal().orElse(run.trace().steps()));
        return step.depth() > 0 && step.event() != Event.RETURN ? Wording.stack(run.trace(), step) : List.of();
    }
}
