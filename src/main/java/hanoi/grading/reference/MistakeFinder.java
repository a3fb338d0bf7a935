package hanoi.grading.reference;

import hanoi.fix.Fix;
import hanoi.fix.FixSearch;
import hanoi.fix.edits.Edit;
import hanoi.fix.edits.Edits;
import hanoi.grading.Decisions;
import hanoi.grading.Grade;
import hanoi.grading.Leeway;
import hanoi.hints.BaseCaseHints;
import hanoi.hints.Diagnosis;
import hanoi.hints.DroppedResultHint;
import hanoi.hints.EndlessRecursion;
import hanoi.hints.Hints;
import hanoi.hints.WrongCall;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.io.IOException;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Searches for a fix of each wrong method of an answer, and writes its hints. */
final class MistakeFinder {
    /** With fewer cases, a large edit that passes them is more likely luck. */
    private static final int CASES_FOR_LARGE_EDITS = 3;

    /** These differences are for the teacher to decide, but one small edit often removes them. */
    private static final Set<Leeway> MAY_BE_A_BUG = EnumSet.of(Leeway.ORDER, Leeway.INNER_ORDER, Leeway.TIME);

    /** An answer after its cases have been run. */
    record Marked(Answer answer, Model model, List<Attempt> attempts, WarmJvm jvm, RunOptions options) {
        /** Whether these methods pass with these sources, and those that passed before still do. */
        boolean isMendedBy(List<SourceFile> sources, List<Attempt> wrong, Decisions decisions) throws IOException {
            Answer mended = answer.with(sources, model);
            for (Attempt attempt : attempts) {
                if (wrong.contains(attempt) || passes(attempt.found, decisions)) {
                    Evidence found = new Attempt(attempt.found.part, mended, jvm, options).run();
                    boolean losesItsRecursion = attempt.found.recursion == Probes.Recursion.DOES_THE_WORK
                            && found.calls <= found.cases.size()
                            && attempt.found.calls > found.cases.size();
                    if (!passes(found, decisions) || losesItsRecursion) {
                        return false;
                    }
                }
            }
            return true;
        }

        private static boolean passes(Evidence found, Decisions decisions) {
            return Set.of(Grade.CORRECT, Grade.UNDECIDED).contains(new PartVerdict(found, decisions).grade);
        }
    }

    private final Marked marked;
    private final Answer answer;
    private final Decisions decisions;

    MistakeFinder(Marked marked, Decisions decisions) {
        this.marked = marked;
        this.decisions = decisions;
        answer = marked.answer();
    }

    /** Gives each wrong method's evidence its hints. */
    void explainAll() throws IOException {
        for (Attempt attempt : marked.attempts()) {
            Evidence found = attempt.found;
            if (attempt.runner.isEmpty() || found.obstacle.isPresent() || found.isConstant) {
                continue;
            }
            // The teacher may yet reject the difference, and nothing is run again then.
            boolean isOpen = new PartVerdict(found, decisions)
                            .open().stream().anyMatch(question -> MAY_BE_A_BUG.contains(question.kind()))
                    && found.cases.stream().noneMatch(TriedCase::isWrong);
            Decisions strict = isOpen ? Decisions.REJECT_ALL : decisions;
            PartVerdict verdict = new PartVerdict(found, strict);
            if (verdict.firstMistake().isPresent()) {
                Optional<Fix> fix = search(attempt, strict, isOpen);
                found.hints = verdict.firstVisibleMistake()
                        .map(failure -> hintsFor(attempt, failure, fix))
                        .orElse(Hints.NONE.with(fix));
            }
        }
        joinFixes();
    }

    /** Each method's fix takes in the others, if they work together. Then it mends the whole answer. */
    private void joinFixes() throws IOException {
        List<Attempt> mended = marked.attempts().stream()
                .filter(attempt -> attempt.found.hints.fix().isPresent()
                        && new PartVerdict(attempt.found, decisions).grade == Grade.WRONG)
                .toList();
        List<Fix> fixes = mended.stream()
                .flatMap(attempt -> attempt.found.hints.fix().stream())
                .toList();
        List<SourceFile> sources = answer.program().compiled().sources();
        Optional<Fix> all = fixes.size() < 2 ? Optional.empty() : fixes.get(0).with(fixes, sources);
        if (all.isPresent() && marked.isMendedBy(all.get().mended(), mended, decisions)) {
            mended.forEach(attempt -> attempt.found.hints =
                    attempt.found.hints.with(attempt.found.hints.fix().flatMap(own -> own.with(fixes, sources))));
        }
    }

    private Optional<Fix> search(Attempt attempt, Decisions strict, boolean isBrief) throws IOException {
        CaseProgram program = answer.program();
        ModelPart part = attempt.found.part;
        CasesGoal goal = new CasesGoal(attempt, marked, strict);
        // A fix of a text that we had to mend would not mend the student's own.
        if (goal.required().isEmpty() || answer.salvage().isPresent()) {
            return Optional.empty();
        }
        List<Edit> edits = Edits.of(
                program.compiled().sources(), answer.shown()::contains, attempt.found.names.method(), part.code());
        FixSearch search = new FixSearch(program, goal, marked.jvm());
        boolean hasFewCases = part.cases().statedAndDerived().size() < CASES_FOR_LARGE_EDITS;
        return isBrief || hasFewCases ? search.amongTheFirstOf(edits) : search.among(edits);
    }

    private Hints hintsFor(Attempt attempt, TriedCase failure, Optional<Fix> fix) {
        Evidence found = attempt.found;
        CaseRun run = attempt.statedRuns.get(found.cases.indexOf(failure));
        boolean canBeRecorded = run.stoppedAt(StopReason.STACK_OVERFLOW)
                || (!(run.outcome() instanceof CaseOutcome.Stopped)
                        && run.effort().steps() <= CasesGoal.MAX_STEPS);
        UnaryOperator<RunOptions> atTheCase = found.names.opening(failure.call(), found.helpers);
        RunOptions opening = atTheCase.apply(marked.options());
        Optional<ProgramSubject> wrong =
                canBeRecorded ? Optional.of(marked.jvm().run(answer.asRun(), opening)) : Optional.empty();
        Optional<Trace> trace = wrong.map(subject -> subject.run().trace());
        Optional<WrongCall> call = trace.flatMap(
                        own -> WrongCall.byResults(own, found.names.method(), found.part.results()))
                .or(() -> wrong.filter(any -> fix.isPresent())
                        .flatMap(own -> WrongCall.besideTheMended(
                                own.run().trace(),
                                marked.jvm()
                                        .run(
                                                Submission.ofSources(
                                                        fix.orElseThrow().mended()),
                                                opening)
                                        .run()
                                        .trace())))
                .or(() -> wrong.flatMap(EndlessRecursion::firstWrongCall));
        Hints.Place place = new Hints.Place(atTheCase, call.map(WrongCall::step).orElse(BigInteger.ZERO));
        String smallest = call.map(WrongCall::inWords)
                .orElse(
                        found.cases.size() == 1
                                ? ""
                                : "The smallest case that goes wrong is " + found.names.written(failure.call()) + ".");
        if (fix.isPresent()) {
            return new Hints(
                    smallest, fix.get().kindInWords(), Hints.about(fix.get(), trace, call, answer.shown()), fix, place);
        }
        String seen = wrong.flatMap(ProgramSubject::recorded)
                .flatMap(recorded -> BaseCaseHints.diagnose(recorded.recording())
                        .or(() -> DroppedResultHint.diagnose(
                                recorded.recording(), recorded.run().trace())))
                .map(Diagnosis::what)
                .orElse("");
        return new Hints(smallest, seen, Hints.NOT_FOUND, fix, place);
    }
}
